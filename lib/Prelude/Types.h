// Classes of types, and the types that rules derive from others.

#ifndef DXIL_LIB_PRELUDE_TYPES_H
#define DXIL_LIB_PRELUDE_TYPES_H

#include "dialect/DXIL/Target.h"
#include "lib/Analysis/Layout.h"
#include "lib/Prelude/Arguments.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::dxil {

//===- Classes of types, for the target of `op` ---------------------------===//

/// i32, i64, and i16 when 16-bit types are native.
bool isLegalArithmetic(Type type, Operation *op);
/// Those, i1, float, double, and half when 16-bit types are native.
bool isLegalScalar(Type type, Operation *op);
/// An illegal integer that is carried in the next width: 32 or a power of two.
bool isNarrow(Type type, Operation *op);
/// An integer of over 64 bits whose width is a power of two.
bool isWide(Type type);
bool isOver64(Type type);
bool isEmulatedHalf(Type type, Operation *op);
/// A vector that the target has: from shader model 6.9, of a legal scalar.
bool isNativeVector(Type type, Operation *op);

inline bool isFromShaderModel(Value value, Number minor) {
  return std::cmp_greater_equal(getTarget(getScope(value)).minor, minor.value);
}
inline bool isInLibrary(Value value) {
  return getTarget(getScope(value)).isLibrary();
}

//===- Any target ---------------------------------------------------------===//

/// The bits of a scalar, or of one lane.
unsigned getWidth(TypeLike type);
/// The stored bits of a float's significand, and the bias of its exponent.
unsigned getFractionWidth(TypeLike type);
int getBias(TypeLike type);
Type getBitsType(TypeLike type);
Type getCarrierType(TypeLike type);
Type getScaledType(TypeLike type, unsigned numerator, unsigned denominator);
/// `scalar`, with as many lanes as `shape` has.
Type withScalar(Type shape, Type scalar);
inline Type getLaneType(TypeLike type) {
  return getElementTypeOrSelf(Type(type));
}
/// A struct of two such fields.
inline Type getPairType(Type field) {
  return LLVM::LLVMStructType::getLiteral(field.getContext(), {field, field});
}

inline bool haveSameType(Value a, Value b) {
  return a.getType() == b.getType();
}
inline bool isCarrierOf(Value value, Value narrow) {
  return value.getType() == getCarrierType(narrow);
}

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_TYPES_H
