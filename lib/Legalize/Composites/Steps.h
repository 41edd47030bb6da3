// The rules that loop over the lanes of vectors and the fields of aggregates.

#ifndef DXIL_LIB_LEGALIZE_COMPOSITES_STEPS_H
#define DXIL_LIB_LEGALIZE_COMPOSITES_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const NativeRule splitByLane;
extern const NativeRule splitPointerLanes;
extern const NativeRule moveLanes;
extern const NativeRule reduceLanes;
extern const NativeRule takePart;
extern const NativeRule splitByField;
extern const NativeRule rebuildWhole;

extern const Step promoteVectorAllocas;
extern const Step splitDebugValues;
extern const Step splitAggregateArguments;
extern const Step splitVectorArguments;

/// A vector that the target has: from shader model 6.9, of a legal scalar.
bool isNativeVector(Type type, Operation *op);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_COMPOSITES_STEPS_H
