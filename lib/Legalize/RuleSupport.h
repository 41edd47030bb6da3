// The C++ behind patterns/Prelude.td, which structural steps use too.

#ifndef DXIL_LIB_LEGALIZE_RULESUPPORT_H
#define DXIL_LIB_LEGALIZE_RULESUPPORT_H

#include "dialect/DX/Glue.h"
#include "dialect/DXIL/Target.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::dxil {

/// A type, or the type of a value.
struct TypeLike : Type {
  TypeLike(Type type) : Type(type) {}
  template <typename T>
    requires std::is_convertible_v<T, Value>
  TypeLike(T value) : Type(Value(value).getType()) {}
};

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

std::optional<APInt> getIntConstant(Value value);
bool isIntEqual(Value value, int64_t expected);

//===- Builders -----------------------------------------------------------===//

Value buildOp(OpBuilder &builder, Location loc, StringRef name, TypeLike type,
              ArrayRef<Value> operands);
Value buildFastOp(OpBuilder &builder, Location loc, StringRef name,
                  LLVM::FastmathFlagsAttr flags, ArrayRef<Value> operands);
Value buildCast(OpBuilder &builder, Location loc, StringRef name, Value value,
                TypeLike type);
Value buildResize(OpBuilder &builder, Location loc, Value value, TypeLike type,
                  bool isSigned);
Value buildCompare(OpBuilder &builder, Location loc,
                   LLVM::ICmpPredicate predicate, Value lhs, Value rhs);
Value buildCompare(OpBuilder &builder, Location loc,
                   LLVM::FCmpPredicate predicate, Value lhs, Value rhs);

Value buildInt(OpBuilder &builder, Location loc, TypeLike type, int64_t value);
Value buildInt(OpBuilder &builder, Location loc, TypeLike type,
               const APInt &value);
Value buildFloat(OpBuilder &builder, Location loc, TypeLike type, double value);
Value buildZero(OpBuilder &builder, Location loc, TypeLike type);

Value buildLanes(OpBuilder &builder, Location loc, ArrayRef<Value> lanes);
/// A vector or an aggregate, as glue over its parts.
Value buildWhole(OpBuilder &builder, Location loc, Type type,
                 ArrayRef<Value> parts);
/// A lane of a vector or a field of an aggregate.
Value buildPart(OpBuilder &builder, Location loc, Value whole, int64_t index);
SmallVector<Value> buildParts(OpBuilder &builder, Location loc, Value whole);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_RULESUPPORT_H
