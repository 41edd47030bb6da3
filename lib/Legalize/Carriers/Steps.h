// The step that carries values where no rule can: once for each stage.

#ifndef DXIL_LIB_LEGALIZE_CARRIERS_STEPS_H
#define DXIL_LIB_LEGALIZE_CARRIERS_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step kCarryAggregates;
extern const Step kCarryPointers;
extern const Step kCarryVectors;
extern const Step kCarryVectorsForDebuggers;
extern const Step kCarryIntegers;

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_CARRIERS_STEPS_H
