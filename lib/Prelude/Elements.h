// Pointers that step from one element of a buffer to another.

#ifndef DXIL_LIB_PRELUDE_ELEMENTS_H
#define DXIL_LIB_PRELUDE_ELEMENTS_H

#include "lib/Analysis/ResourceOffsets.h"

namespace mlir::dxil {

/// The same pointer, from the start of the element that it is in.
Value buildInOwnElement(OpBuilder &builder, Location loc, Value pointer);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_ELEMENTS_H
