// What the stages on memory need beyond their rule files.

#ifndef DXIL_LIB_LEGALIZE_MEMORY_STEPS_H
#define DXIL_LIB_LEGALIZE_MEMORY_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step forwardLoads;
extern const Step initializeGroupShared;
extern const Step expandTransfers;
extern const Step splitAccesses;
extern const Step passAddresses;
extern const Step resolveAddresses;
extern const Step expandAtomics;
extern const Step flattenObjects;

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_MEMORY_STEPS_H
