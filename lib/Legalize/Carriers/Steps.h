// The step that carries values where no rule can: once for each stage.

#ifndef DXIL_LIB_LEGALIZE_CARRIERS_STEPS_H
#define DXIL_LIB_LEGALIZE_CARRIERS_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step carryAggregates;
extern const Step carryPointers;
extern const Step carryVectors;
extern const Step carryVectorsForDebuggers;
extern const Step carryIntegers;

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_CARRIERS_STEPS_H
