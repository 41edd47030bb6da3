// Guards and builders on the constants that pick a field of bits.

#ifndef DXIL_LIB_PRELUDE_MASKS_H
#define DXIL_LIB_PRELUDE_MASKS_H

#include "lib/Analysis/Uses.h"
#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

/// Whether the mask is one run of ones from the bit `start`, and not all ones.
bool isMaskFrom(Value mask, Value start);
bool isLowMask(Value mask);
bool isComplement(Value a, Value b);
bool hasOnes(Value mask, Value count);
/// Unsigned.
bool isAtLeast(Value a, Value b);
/// `mask` is an integer constant.
Value buildCountOfOnes(OpBuilder &builder, Location loc, Value mask);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_MASKS_H
