// Builds the arithmetic of an address.

#ifndef DXIL_LIB_LEGALIZE_RESOURCES_ADDRESSSUPPORT_H
#define DXIL_LIB_LEGALIZE_RESOURCES_ADDRESSSUPPORT_H

#include "lib/Analysis/Address.h"
#include "mlir/IR/Builders.h"

namespace mlir::dxil {

/// `base`, moved as far as `address` is from its root.
Value buildPointer(OpBuilder &builder, Location loc, Value base,
                   const Address &address);

/// That distance as an i32, in units that divide every stride, rounded down.
Value buildDistance(OpBuilder &builder, Location loc, const Address &address,
                    int64_t unit = 1);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_RESOURCES_ADDRESSSUPPORT_H
