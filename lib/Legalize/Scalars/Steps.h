// What the stages on scalars need beyond their rule files.

#ifndef DXIL_LIB_LEGALIZE_SCALARS_STEPS_H
#define DXIL_LIB_LEGALIZE_SCALARS_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const NativeRule kFoldConstants;

extern const Step kShareEqualValues;
extern const Step kDropDeadValues;
extern const Step kDropFreezes;
extern const Step kAddExits;

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SCALARS_STEPS_H
