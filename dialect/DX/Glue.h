// Ops that exist only between stages.

#ifndef DXIL_DIALECT_DX_GLUE_H
#define DXIL_DIALECT_DX_GLUE_H

#include "dialect/DX/Dialect.h"

#define GET_OP_CLASSES
#include "dialect/DX/Glue.h.inc"

namespace mlir::dx {

constexpr StringLiteral kVolatileAttrName = "dx.volatile";

/// The types of the fields of a struct or of the elements of an array.
SmallVector<Type> getFieldTypes(Type aggregate);

} // namespace mlir::dx

#endif // DXIL_DIALECT_DX_GLUE_H
