#include "lib/Analysis/Layout.h"
#include "lib/Legalize/Composites/Steps.h"
#include "lib/Legalize/SplitArguments.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;

static StepResult splitAggregates(ModuleOp module, RewriterBase &rewriter) {
  // Pointers must come out of vectors before the memory stage looks for them.
  bool changed = splitBlockArguments(module, rewriter, [](Type type) {
    return isAggregate(type) ||
           (isFixedVector(type) &&
            isa<LLVM::LLVMPointerType>(getElementTypeOrSelf(type)));
  });
  // A library's function may take and return a vector of a legal scalar.
  changed |= splitSignatures(module, rewriter, [&](Type type) {
    return isAggregate(type) ||
           (isFixedVector(type) &&
            !isLegalScalar(getElementTypeOrSelf(type), module));
  });
  return changedIf(changed);
}

constexpr Step dxil::splitAggregateArguments{
    "SplitAggregateArguments", splitAggregates,
    "an aggregate in a phi or a signature => its fields"};

static StepResult splitVectors(ModuleOp module, RewriterBase &rewriter) {
  return changedIf(splitBlockArguments(module, rewriter, [&](Type type) {
    return isAggregate(type) ||
           (isFixedVector(type) && !isNativeVector(type, module));
  }));
}

constexpr Step dxil::splitVectorArguments{
    "SplitVectorArguments", splitVectors,
    "a phi of vectors => a phi for each lane"};
