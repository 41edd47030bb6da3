// What patterns/InputsAndOutputs.td asks of a `dx.load.input.row` or a
// `dx.store.output.row`.

#ifndef DXIL_LIB_PRELUDE_VARYINGS_H
#define DXIL_LIB_PRELUDE_VARYINGS_H

#include "dialect/DXIL/Dialect.h"
#include "lib/Prelude/Arguments.h"

namespace mlir::dxil {

/// Null unless the op names an element that its function declares.
ElementAttr findElement(OpLike access);

/// Why the op is no access to one scalar of its element; empty if it is.
std::string explainCell(OpLike access);

bool isSystemValue(OpLike access, SystemValue value);
bool isSignedElement(OpLike access);
/// Whether an operation of its own reads the element.
bool isQueried(OpLike access);
/// Whether DXIL's signature has an element for each of several rows.
bool isTargetArray(OpLike access);

/// A vector with a lane for each row of the element.
Type getRowsType(OpLike access);
/// The position in DXIL's signature.
IntegerAttr getElementPosition(OpLike access);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_VARYINGS_H
