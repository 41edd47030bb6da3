// Finding the ops that a step rewrites, and building loops in their place.

#ifndef DXIL_LIB_LEGALIZE_CONTROLFLOW_H
#define DXIL_LIB_LEGALIZE_CONTROLFLOW_H

#include "lib/Legalize/RuleSupport.h"

namespace mlir::dxil {

/// The ops of a module that `wanted` picks, from last to first. Splitting a
/// block moves all that follows, so this order keeps many splits linear.
SmallVector<Operation *>
collectBackwards(ModuleOp module, function_ref<bool(Operation *)> wanted);

/// Lets a step skip the cost of its analyses.
template <typename... Ops>
bool containsOp(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return isa<Ops...>(op) ? WalkResult::interrupt()
                               : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Makes one turn of a loop: replaces `carried` by the values for the next
/// turn, and returns whether there is one.
using LoopBody = function_ref<Value(SmallVectorImpl<Value> &carried)>;

/// Builds a do-while loop at the insertion point, which then follows the loop.
/// If `enter` is given and false, no turn is taken. Returns the last values.
SmallVector<Value> buildLoop(RewriterBase &rewriter, Location loc,
                             ValueRange initial, LoopBody body,
                             Value enter = nullptr);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_CONTROLFLOW_H
