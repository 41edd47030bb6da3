// What guards and builders take, from C++, DRR and PDLL alike.

#ifndef DXIL_LIB_PRELUDE_ARGUMENTS_H
#define DXIL_LIB_PRELUDE_ARGUMENTS_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::dxil {

/// A type, or the type of a value.
struct TypeLike : Type {
  TypeLike(Type type) : Type(type) {}
  TypeLike(TypeAttr type) : Type(type.getValue()) {}
  template <typename T>
    requires std::is_convertible_v<T, Value>
  TypeLike(T value) : Type(Value(value).getType()) {}
};

/// An op, or the op that gives a value.
struct OpLike {
  OpLike(Operation *op) : op(op) {}
  OpLike(OpState op) : op(op) {}
  OpLike(Value result) : op(result.getDefiningOp()) {}

  operator Operation *() const { return op; }
  Operation *operator->() const { return op; }

  Operation *op;
};

/// An integer that is known while a rule runs.
struct Number {
  Number(int64_t value) : value(value) {}
  Number(IntegerAttr value) : value(value.getValue().getSExtValue()) {}

  operator int64_t() const { return value; }

  int64_t value;
};

/// Values and runs of values, one after the other.
struct Values : SmallVector<Value> {
  template <typename... Groups>
  Values(const Groups &...groups) {
    (add(groups), ...);
  }

private:
  template <typename Group>
  void add(const Group &group) {
    if constexpr (std::is_convertible_v<Group, Value>)
      push_back(group);
    else
      llvm::append_range(*this, group);
  }
};

/// The function or the global that holds a value.
inline Operation *getScope(Value value) {
  return value.getParentRegion()->getParentOp();
}

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_ARGUMENTS_H
