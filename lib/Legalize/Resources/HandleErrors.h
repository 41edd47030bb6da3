// The three ways in which a handle fails to reach a load. Each error names the
// input's values and has a note at the other place.

#ifndef DXIL_LIB_LEGALIZE_RESOURCES_HANDLEERRORS_H
#define DXIL_LIB_LEGALIZE_RESOURCES_HANDLEERRORS_H

#include "mlir/IR/Operation.h"

namespace mlir::dxil {

LogicalResult reportOverwrittenHandle(Value later, Value earlier);
/// `origin` is where the place that `load` reads is defined.
LogicalResult reportUnsetHandle(Operation *load, Location origin);
LogicalResult reportUndominatedLoad(Value load, Value creation);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_RESOURCES_HANDLEERRORS_H
