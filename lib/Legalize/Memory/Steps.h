// What the stages on memory need beyond their rule files.

#ifndef DXIL_LIB_LEGALIZE_MEMORY_STEPS_H
#define DXIL_LIB_LEGALIZE_MEMORY_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step initializeGroupShared;
extern const Step resolveAddresses;
extern const Step flattenObjects;
extern const Step promoteVectorAllocas;

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_MEMORY_STEPS_H
