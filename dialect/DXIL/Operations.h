// The ops that are calls of `dx.op` functions.

#ifndef DXIL_DIALECT_DXIL_OPERATIONS_H
#define DXIL_DIALECT_DXIL_OPERATIONS_H

#include "dialect/DXIL/Dialect.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#define GET_OP_CLASSES
#include "dialect/DXIL/Operations.h.inc"

#endif // DXIL_DIALECT_DXIL_OPERATIONS_H
