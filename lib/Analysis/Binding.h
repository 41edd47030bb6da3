// The registers that a handle's creation names.

#ifndef DXIL_LIB_ANALYSIS_BINDING_H
#define DXIL_LIB_ANALYSIS_BINDING_H

#include "dialect/DX/HandleType.h"
#include "mlir/IR/SymbolTable.h"

#include <tuple>

namespace mlir::dxil {

struct Binding {
  static constexpr uint32_t kUnbounded = UINT32_MAX;

  dx::HandleType type;
  bool isImplicit;
  uint32_t space;
  /// The first register, or the place in the order of implicit bindings.
  uint32_t position;
  uint32_t size;
  /// The global that holds the resource's name, or null.
  StringAttr label;

  /// The text of the label, or an empty one.
  StringAttr getName(SymbolTable &symbols) const;

  using Key = std::tuple<Type, int, uint32_t, uint32_t, uint32_t, StringAttr>;
  Key getKey() const {
    return {type, isImplicit, space, position, size, label};
  }
};

/// Whether `op` makes a handle from an explicit or an implicit binding.
bool isCreation(Operation *op);
/// Nothing, if the creation's registers are no constants.
std::optional<Binding> getBinding(Operation *creation);
/// The same, but reports why.
FailureOr<Binding> requireBinding(Operation *creation);
/// Whether it has a binding and a constant index, and so can be made anywhere.
bool isConstantCreation(Value handle);
/// The index into the array of resources.
Value getArrayIndex(Operation *creation);

/// Whether two handles are known to be of one element of one resource.
bool isSameHandle(Value first, Value second);

/// Repeats a creation that has a binding, anywhere. Without an `index`, its own
/// must be a constant.
Value cloneCreation(OpBuilder &builder, Operation *creation, Value index = {});

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_BINDING_H
