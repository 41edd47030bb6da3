#include "lib/Legalize/Carriers/Steps.h"

#include "lib/Analysis/LongUse.h"
#include "lib/Legalize/Carriers/Carriers.h"

using namespace mlir;
using namespace mlir::dxil;

static constexpr Step carry(StringLiteral alias,
                            StepResult (*run)(ModuleOp, RewriterBase &)) {
  return {"CarryValues", run,
          "a phi, signature, switch or debug value of a type that goes away => "
          "its carriers",
          alias};
}

constexpr Step dxil::kCarryAggregates = carry(
    "SplitAggregateArguments", [](ModuleOp module, RewriterBase &rewriter) {
      // Pointers must come out of vectors before the memory stage seeks them.
      bool changed = carryBlockArguments(module, rewriter, [](Type type) {
        return isAggregate(type) ||
               (isFixedVector(type) &&
                isa<LLVM::LLVMPointerType>(getLaneType(type)));
      });
      // A library's function may take and return a vector of a legal scalar.
      changed |= carrySignatures(module, rewriter, [&](Type type) {
        return isAggregate(type) || (isFixedVector(type) &&
                                     !isLegalScalar(getLaneType(type), module));
      });
      return changedIf(changed);
    });

constexpr Step dxil::kCarryPointers =
    carry("PassAddresses", [](ModuleOp module, RewriterBase &rewriter) {
      return changedIf(carryBlockArguments(
          module, rewriter, llvm::IsaPred<LLVM::LLVMPointerType>));
    });

static auto isSplitIn(ModuleOp module) {
  return [module](Type type) {
    return isComposite(type) && !isNativeVector(type, module);
  };
}

constexpr Step dxil::kCarryVectors =
    carry("SplitVectorArguments", [](ModuleOp module, RewriterBase &rewriter) {
      return changedIf(
          carryBlockArguments(module, rewriter, isSplitIn(module)));
    });

constexpr Step dxil::kCarryVectorsForDebuggers =
    carry("SplitDebugValues", [](ModuleOp module, RewriterBase &rewriter) {
      return changedIf(carryDebugValues(module, rewriter, isSplitIn(module)));
    });

constexpr Step dxil::kCarryIntegers = carry(
    "LegalizeIntegerArguments", [](ModuleOp module, RewriterBase &rewriter) {
      bool splitsLongs =
          hasLongArguments(module) && LongUse(module).onlyMoves();
      auto isIllegal = [&](Type type) {
        return isNarrow(type, module) || isWide(type) ||
               isEmulatedHalf(type, module) ||
               (splitsLongs && type.isInteger(64));
      };
      bool changed = carrySwitches(module, rewriter, [&](Type type) {
        return !isLegalArithmetic(type, module);
      });
      changed |= carryBlockArguments(module, rewriter, isIllegal);
      changed |= carrySignatures(module, rewriter, isIllegal);
      return changedIf(changed);
    });
