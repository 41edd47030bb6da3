// Finds the ops that a step rewrites, and makes changes that several steps do.

#ifndef DXIL_LIB_LEGALIZE_CHANGES_H
#define DXIL_LIB_LEGALIZE_CHANGES_H

#include "lib/Prelude/Parts.h"

namespace mlir::dxil {

/// The ops of a module that `wanted` picks, from last to first. Splitting a
/// block moves all that follows, so this order keeps many splits linear.
SmallVector<Operation *>
collectBackwards(ModuleOp module, function_ref<bool(Operation *)> wanted);

template <typename... Ops>
bool containsOpIn(Region &region) {
  for (Block &block : region)
    for (Operation &op : block)
      if (isa<Ops...>(op) ||
          (op.getNumRegions() != 0 &&
           llvm::any_of(op.getRegions(), containsOpIn<Ops...>)))
        return true;
  return false;
}

/// Lets a step skip the cost of its analyses.
template <typename... Ops>
bool containsOp(ModuleOp module) {
  return containsOpIn<Ops...>(module.getBodyRegion());
}

/// Erases ops that may use each other, but that nothing else uses.
void eraseTogether(ArrayRef<Operation *> ops, RewriterBase &rewriter);
/// Removes an access to no object. As in groupshared memory, a load gives zero.
void eraseUndefinedAccess(Operation *op, RewriterBase &rewriter);
/// Changes what a branch passes along one of its edges.
void changeEdge(BlockOperand &edge, RewriterBase &rewriter,
                function_ref<void(SuccessorOperands)> change);
/// Runs a utility of MLIR's that tells no listener what it does inside `scope`,
/// and tells the rewriter's. `doomed` are the ops that it will erase.
void runUnheard(Operation *scope, ArrayRef<Operation *> doomed,
                RewriterBase &rewriter, function_ref<void()> utility);
/// Erases each symbol that `mayGo` picks, unless one that stays uses it.
bool eraseUnusedSymbols(ModuleOp module, RewriterBase &rewriter,
                        function_ref<bool(Operation *)> mayGo);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_CHANGES_H
