// Guards and builders on constants and known bits.

#ifndef DXIL_LIB_PRELUDE_NUMBERS_H
#define DXIL_LIB_PRELUDE_NUMBERS_H

#include "lib/Prelude/Builders.h"
#include "llvm/IR/ConstantRange.h"

#include <cmath>

namespace mlir::dxil {

inline bool isConstant(Value value) {
  return matchPattern(value, m_Constant());
}
inline bool isLiteral(Value value) {
  return static_cast<bool>(value.getDefiningOp<LLVM::ConstantOp>());
}
bool isFloatEqual(Value value, double expected);
/// `expected` is an integer or a float attribute.
bool isEqualTo(Value value, Attribute expected);
bool isNull(Value value);
bool isInfinite(Value value);
bool isPowerOfTwo(Value value);
bool isOdd(Value value);
bool isPositive(Value value);
bool isNegatable(Value value);
Value buildLog2(OpBuilder &builder, Location loc, Value power);

/// An index: unsigned, and zero for undef or poison.
bool isKnownNumber(Value value);
int64_t getKnownNumber(Value value);
bool isSameNumber(Value a, Value b);
bool isOtherNumber(Value a, Value b);
inline bool isOne(Number number) { return number == 1; }
inline int64_t getSum(Number a, Number b) {
  return static_cast<int64_t>(static_cast<uint64_t>(a.value) + b.value);
}

/// Whether `mask` is a constant and `value & mask` is `value`.
bool keepsAllBits(Value value, Value mask);
/// Whether `mask` is a constant and `value & mask` is zero.
bool keepsNoBits(Value value, Value mask);
/// Whether `shift` is a constant, and `value << shift` loses only sign bits.
bool hasSpareSignBits(Value value, Value shift);

/// The bit patterns of one class of `llvm.is.fpclass`; positive ones for NaNs.
llvm::ConstantRange getClassBits(TypeLike type, uint64_t classBit);

/// `exponent`, held within the range of the normal numbers of `type`.
Value buildClampedExponent(OpBuilder &builder, Location loc, Value exponent,
                           TypeLike type);
/// Two to the power of such an exponent.
Value buildPowerOfTwo(OpBuilder &builder, Location loc, Value exponent,
                      TypeLike type);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_NUMBERS_H
