// Opens and closes the bodies of loops and branches, by moving the builder.

#ifndef DXIL_LIB_PRELUDE_CONTROL_H
#define DXIL_LIB_PRELUDE_CONTROL_H

#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

template <typename Op>
bool isBuildingIn(OpBuilder &builder) {
  Block *block = builder.getInsertionBlock();
  return block && isa<Op>(block->getParentOp());
}

void openLoopIf(OpBuilder &builder, Location loc, Value enter,
                const Values &initial);
void openLoop(OpBuilder &builder, Location loc, const Values &initial);
bool isCarried(OpBuilder &builder, Number index);
Value getCarried(OpBuilder &builder, Location loc, Number index);
/// Gives the loop's first result.
Value closeLoop(OpBuilder &builder, Location loc, Value again, Value first,
                const Values &others);
Value closeCountedLoop(OpBuilder &builder, Location loc, Value next, Value end);
bool isOutcomeOfLoop(Value first, Number index);
inline Value getOutcome(Value first, Number index) {
  return first.getDefiningOp()->getResult(index);
}

void openBranch(OpBuilder &builder, Location loc, Value condition,
                const Values &otherwise);
Operation *closeBranch(OpBuilder &builder, Location loc);
Value closeBranchWith(OpBuilder &builder, Location loc, Value value);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_CONTROL_H
