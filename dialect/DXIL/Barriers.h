// What the flags of a barrier ask of the stage that runs it.

#ifndef DXIL_DIALECT_DXIL_BARRIERS_H
#define DXIL_DIALECT_DXIL_BARRIERS_H

#include "dialect/DXIL/Dialect.h"

namespace mlir::dxil {

struct BarrierNeeds {
  bool group = false;
  bool node = false;
  bool reordering = false;
  /// The x of the first shader model 6.x for which a linker can write it.
  unsigned minor = 0;
  bool hasUnknownFlags = false;
};

/// Any other op needs nothing.
BarrierNeeds getBarrierNeeds(Operation *op);

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_BARRIERS_H
