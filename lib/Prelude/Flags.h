// Guards on an op's flags, predicate, callee and uses.

#ifndef DXIL_LIB_PRELUDE_FLAGS_H
#define DXIL_LIB_PRELUDE_FLAGS_H

#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

inline bool isSameValue(Value a, Value b) { return a == b; }
inline bool hasOneUse(Value value) { return value.hasOneUse(); }
bool isUnused(Value value);
inline bool hasOneResult(OpLike op) { return op->getNumResults() == 1; }
inline bool hasNth(ValueRange values, Number index) {
  return index >= 0 && std::cmp_less(index.value, values.size());
}
inline Value getNth(ValueRange values, Number index) { return values[index]; }

bool hasNoSignedWrap(Value value);
bool hasNoUnsignedWrap(Value value);
inline bool hasFlag(LLVM::FastmathFlagsAttr flags, LLVM::FastmathFlags flag) {
  return bitEnumContainsAll(flags.getValue(), flag);
}
/// Whether `names` is a string such as "nnan, ninf".
bool areFastmathFlags(Attribute names);
bool hasFlags(OpLike op, StringAttr names);
LLVM::FastmathFlagsAttr getFastmathFlagsOrNone(OpLike op);

LLVM::ICmpPredicate getUnsigned(LLVM::ICmpPredicate predicate);
bool isSigned(LLVM::ICmpPredicateAttr predicate);
bool isUnsigned(LLVM::ICmpPredicateAttr predicate);
bool isEquality(LLVM::ICmpPredicateAttr predicate);
inline bool isNotEqual(LLVM::ICmpPredicateAttr predicate) {
  return predicate.getValue() == LLVM::ICmpPredicate::ne;
}
inline bool isPredicateFor(Attribute predicate, Value operand) {
  return isa<FloatType>(getLaneType(operand))
             ? isa<LLVM::FCmpPredicateAttr>(predicate)
             : isa<LLVM::ICmpPredicateAttr>(predicate);
}
bool namesPredicate(StringAttr name, Value operand);
Value buildNamedCompare(OpBuilder &builder, Location loc, StringAttr predicate,
                        Value lhs, Value rhs);

/// Whether an attribute of `op` is that text, or that case of its enumeration.
bool isNamed(OpLike op, StringAttr attribute, StringAttr name);
/// `attribute` may be null.
inline bool hasText(StringAttr attribute, StringRef text) {
  return attribute && attribute.getValue() == text;
}

/// Whether the mangled name `callee` is an overload of the intrinsic `name`.
bool isIntrinsic(StringAttr callee, StringRef name);
bool callsIntrinsic(OpLike op, StringRef name);
bool callsMarker(OpLike op);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_FLAGS_H
