// Guards and constants for the rules on integers and floats.

#ifndef DXIL_LIB_LEGALIZE_SCALARS_SUPPORT_H
#define DXIL_LIB_LEGALIZE_SCALARS_SUPPORT_H

#include "lib/Legalize/RuleSupport.h"
#include "llvm/IR/ConstantRange.h"
#include <cmath>

namespace mlir::dxil {

bool isSigned(LLVM::ICmpPredicate predicate);
bool isUnsigned(LLVM::ICmpPredicate predicate);
bool isEquality(LLVM::ICmpPredicate predicate);
LLVM::ICmpPredicate getUnsigned(LLVM::ICmpPredicate predicate);

/// Whether `mask` is a constant and `value & mask` is `value`.
bool keepsAllBits(Value value, Value mask);
/// Whether `mask` is a constant and `value & mask` is zero.
bool keepsNoBits(Value value, Value mask);
/// Whether `shift` is a constant, and `value << shift` loses only sign bits.
bool hasSpareSignBits(Value value, Value shift);

bool isFloatEqual(Value value, double expected);
/// Whether the mangled name `callee` is an overload of the intrinsic `name`.
bool isIntrinsic(StringAttr callee, StringRef name);

/// The bit patterns of one class of `llvm.is.fpclass`; positive ones for NaNs.
llvm::ConstantRange getClassBits(TypeLike type, uint64_t classBit);

/// `exponent`, held within the range of the normal numbers of `type`.
Value buildClampedExponent(OpBuilder &builder, Location loc, Value exponent,
                           TypeLike type);
/// Two to the power of such an exponent.
Value buildPowerOfTwo(OpBuilder &builder, Location loc, Value exponent,
                      TypeLike type);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SCALARS_SUPPORT_H
