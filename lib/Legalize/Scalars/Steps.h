// What the stages on scalars need beyond their rule files.

#ifndef DXIL_LIB_LEGALIZE_SCALARS_STEPS_H
#define DXIL_LIB_LEGALIZE_SCALARS_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const NativeRule foldConstants;

extern const Step shareEqualValues;
extern const Step dropDeadValues;
extern const Step dropFreezes;
extern const Step addExits;

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SCALARS_STEPS_H
