// A handle's errors name the input's values, and have a note at the other
// place.

#ifndef DXIL_LIB_LEGALIZE_RESOURCES_HANDLEERRORS_H
#define DXIL_LIB_LEGALIZE_RESOURCES_HANDLEERRORS_H

#include "mlir/IR/Operation.h"

namespace mlir::dxil {

/// `origin` is where the place at `address` is defined.
LogicalResult reportUnsetHandle(Operation *load, Value address,
                                Location origin);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_RESOURCES_HANDLEERRORS_H
