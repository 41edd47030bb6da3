// What the stages on scalars need beyond their rule files.

#ifndef DXIL_LIB_LEGALIZE_SCALARS_STEPS_H
#define DXIL_LIB_LEGALIZE_SCALARS_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const NativeRule kFoldConstants;
extern const NativeRule kFoldFastFloats;
bool mayStartWithConstant(Operation *op);

extern const Step kShareEqualValues;
extern const Step kDropDeadValues;
/// Such a load would widen its neighbours, or stand in for a later one.
extern const Step kDropWatchedLoads;
/// The same as `kDropDeadValues`, where only debug information could need it.
extern const Step kDropWatchedValues;
extern const Step kDropFreezes;
extern const Step kAddExits;

/// Tells MLIR that debug ops write nothing, so that loads are shared past them.
void registerDebugEffects(DialectRegistry &registry);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SCALARS_STEPS_H
