// Guards and builders for the rules that treat fast floats as real numbers.

#ifndef DXIL_LIB_PRELUDE_ALGEBRA_H
#define DXIL_LIB_PRELUDE_ALGEBRA_H

#include "lib/Analysis/FastMath.h"
#include "lib/Analysis/SharedFactors.h"
#include "lib/Prelude/Numbers.h"

namespace mlir::dxil {

inline bool isFastOp(OpLike op) { return isFast(op); }
/// Of either sign.
inline bool isFloatZero(Value value) {
  return isFloatEqual(value, 0.0) || isFloatEqual(value, -0.0);
}

inline bool isBestPair(OpLike product, Value inner, Value outer) {
  return ask<SharedFactors>().isBestPair(product, inner, outer);
}

inline LLVM::FastmathFlagsAttr getFastFlags(OpBuilder &builder) {
  return builder.getAttr<LLVM::FastmathFlagsAttr>(kFastFlags);
}

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_ALGEBRA_H
