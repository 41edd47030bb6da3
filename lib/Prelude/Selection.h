// Guards and builders for the rules that make dxil instructions.

#ifndef DXIL_LIB_PRELUDE_SELECTION_H
#define DXIL_LIB_PRELUDE_SELECTION_H

#include "dialect/DXIL/Instructions.h"
#include "lib/Analysis/FastMath.h"
#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

/// The `dxil` spelling of a type in memory, or null if DXIL has none.
Type toMemoryType(Type type);
/// A pointer to that, in the address space of the opaque `pointer`.
Type toTypedPointer(TypeLike pointee, Value pointer);
inline bool isInMemory(TypeAttr type) {
  return toMemoryType(type.getValue()) != nullptr;
}
inline bool isPointerTo(Value typed, Value value) {
  return getPointeeOrSelf(typed.getType()) == value.getType();
}
inline bool isUnitCount(Value count) { return matchPattern(count, m_One()); }
inline bool isRelaxed(LLVM::AtomicOrderingAttr ordering) {
  return ordering.getValue() <= LLVM::AtomicOrdering::monotonic;
}
inline bool isSubtraction(LLVM::AtomicBinOpAttr kind) {
  return kind.getValue() == LLVM::AtomicBinOp::sub;
}
bool isSelected(Value value);

/// A constant's value with exactly this type, or null if it is no plain number
/// or list of them. An array's value is a tensor.
TypedAttr toConstant(Attribute value, Type type);
inline TypedAttr toConstantLike(Attribute value, Value like) {
  return toConstant(value, like.getType());
}
inline bool isConstantOf(Attribute value, Value like) {
  return toConstantLike(value, like) != nullptr;
}

/// Whether the address computation starts from the type that `base` points to.
bool canSelectAddress(Value address, Value base);
Value buildAddress(OpBuilder &builder, Location loc, Value address, Value base);

// Of a handle that names its resource.
bool hasResource(Value handle);
bool hasOneRegister(Value handle);
Value buildFirstRegister(OpBuilder &builder, Location loc, Value handle);
/// `index` less the first register, as a constant if it is one.
Value buildFromFirstRegister(OpBuilder &builder, Location loc, Value handle,
                             Value index);

/// A shuffle's mask with some lane in place of each poison lane.
DenseI32ArrayAttr withoutPoisonLanes(DenseI32ArrayAttr mask);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_SELECTION_H
