#include "lib/Compiler/Patch.h"

#include "dialect/DXIL/Verifier.h"
#include "lib/Legalize/Changes.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::holdsOnlyDXIL(ModuleOp module) {
  return hasTarget(module) && llvm::all_of(module.getOps(), [](Operation &op) {
           return isa_and_nonnull<DXILDialect>(op.getDialect());
         });
}

/// Erases the ops that make sense only beside one that is gone.
static void eraseOrphans(FuncOp function, RewriterBase &rewriter) {
  Region &body = function.getBody();
  for (auto again : llvm::to_vector(body.getOps<ExtractValueOp>())) {
    Operation *source = again.getField().getDefiningOp();
    if (!source || source->getNumResults() < 2)
      rewriter.replaceOp(again, again.getField());
  }
  for (auto address : llvm::to_vector(body.getOps<AddressOfOp>())) {
    if (verifier::isReallyUsed(address))
      continue;
    while (!address->use_empty())
      rewriter.eraseOp(*address->user_begin());
    rewriter.eraseOp(address);
  }
}

/// A shader keeps its resources, which the application still binds.
static bool mustBeUsed(Operation *symbol, bool isLibrary) {
  if (auto function = dyn_cast<FuncOp>(symbol))
    return function.isExternal();
  if (auto global = dyn_cast<GlobalOp>(symbol))
    return global.getLinkage() != Linkage::Exported;
  return isLibrary && isa<ResourceOp>(symbol);
}

LogicalResult dxil::finishPatch(ModuleOp module, ModuleOp original) {
  if (OperationEquivalence::isEquivalentTo(
          module, original, OperationEquivalence::IgnoreLocations))
    return success();
  IRRewriter rewriter(module.getContext());
  for (EntryOp entry : module.getOps<EntryOp>())
    entry.removeViewIdStateAttr();
  for (FuncOp function : module.getOps<FuncOp>())
    eraseOrphans(function, rewriter);
  bool isLibrary = getTarget(module).isLibrary();
  eraseUnusedSymbols(module, rewriter, [&](Operation *symbol) {
    return mustBeUsed(symbol, isLibrary);
  });
  return verifyLegal(module);
}
