// The one type that each opaque pointer points to, as typed pointers need.

#ifndef DXIL_LIB_ANALYSIS_POINTERTYPES_H
#define DXIL_LIB_ANALYSIS_POINTERTYPES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir::dxil {

class PointerTypes {
public:
  explicit PointerTypes(ModuleOp module) : symbols(module) {}

  /// The type from the pointer's definition or else from its uses: i8 if they
  /// conflict, and null if none tells. Later changes to the uses do not count.
  Type getPointee(Value pointer);

private:
  Type getDefinedPointee(Value pointer) const;

  SymbolTable symbols;
  DenseMap<Value, Type> inferred;
};

/// The type that this use loads, stores or indexes at its address, or null if
/// the operand is no such address.
Type getAccessedType(OpOperand &use);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_POINTERTYPES_H
