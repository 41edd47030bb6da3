// What the stages on memory need beyond their rule files.

#ifndef DXIL_LIB_LEGALIZE_MEMORY_STEPS_H
#define DXIL_LIB_LEGALIZE_MEMORY_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step kInitializeGroupShared;
extern const Step kResolveAddresses;
extern const Step kFlattenObjects;
extern const Step kPromoteVectorAllocas;

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_MEMORY_STEPS_H
