// The dx dialect and its traits. Its ops are in the headers beside this one.

#ifndef DXIL_DIALECT_DX_DIALECT_H
#define DXIL_DIALECT_DX_DIALECT_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "dialect/DX/Dialect.h.inc"

namespace mlir::dx {

/// The op `dx.a.b` is a call of `llvm.dx.a.b`.
template <typename ConcreteOp>
class Intrinsic : public OpTrait::TraitBase<ConcreteOp, Intrinsic> {};

/// The op is meant to cancel against other glue.
template <typename ConcreteOp>
class Glue : public OpTrait::TraitBase<ConcreteOp, Glue> {};

} // namespace mlir::dx

#endif // DXIL_DIALECT_DX_DIALECT_H
