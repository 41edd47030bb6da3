// Guards and builders on the strictness of float ops, and on a float's words.

#ifndef DXIL_LIB_PRELUDE_FLOATS_H
#define DXIL_LIB_PRELUDE_FLOATS_H

#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

bool lacksPreciseMark(OpLike op);
/// Whether the value may be a NaN, and a user could tell one NaN from another.
bool showsBitsOfNaN(Value value);
Value markPrecise(Value made);
Value markImprecise(Value made);

/// The bits of a half or a float, or the high word of a double. No 64-bit
/// integer is involved, which a device with doubles may lack.
Value buildTopWord(OpBuilder &builder, Location loc, Value real);
Value buildLowWord(OpBuilder &builder, Location loc, Value real);
Value buildWithTopWord(OpBuilder &builder, Location loc, Value real, Value top);
/// How many bits of the fraction are in the top word.
unsigned getTopFractionWidth(TypeLike type);
/// A double's top word, made odd if the low one is not zero. Other bits stay.
APInt squeezeToWord(const APInt &bits);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_FLOATS_H
