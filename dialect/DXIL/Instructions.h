// The ops that are LLVM instructions, and those at the level of the module.

#ifndef DXIL_DIALECT_DXIL_INSTRUCTIONS_H
#define DXIL_DIALECT_DXIL_INSTRUCTIONS_H

#include "dialect/DXIL/Dialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#define GET_OP_CLASSES
#include "dialect/DXIL/Instructions.h.inc"

namespace mlir::dxil {

/// The resource whose handle this is, or null.
ResourceOp getResourceOf(Value handle, const SymbolTable &symbols);

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_INSTRUCTIONS_H
