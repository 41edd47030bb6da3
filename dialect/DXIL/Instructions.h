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

/// The resource whose handle this is. Null for one from a descriptor heap, from
/// a caller or from a choice.
ResourceOp getResourceOf(Value handle, const SymbolTable &symbols);

/// What a handle of this resource is annotated with.
ResourcePropertiesAttr getProperties(ResourceOp resource);
/// The same for a handle; null if nothing is known.
ResourcePropertiesAttr getPropertiesOf(Value handle,
                                       const SymbolTable &symbols);

/// Whether the writer makes the container's part of this name from the ops.
bool isComputedPart(StringRef name);

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_INSTRUCTIONS_H
