// The strictness of float ops, and a float's words.

#ifndef DXIL_PRELUDE_FLOATS_TD
#define DXIL_PRELUDE_FLOATS_TD

include "patterns/prelude/Values.td"

def LacksPreciseMark : Ask<"lacksPreciseMark", (ins AnOp:$op), "the op is neither fast nor marked precise">;
def ShowsBitsOfNaN : Ask<"showsBitsOfNaN", (ins AnyType:$x), "a user could tell one NaN from another">;
// These mark the op that the rule has just made, or take away the mark that it inherited.
def MarkPrecise : Get<"markPrecise", (ins AnyType:$made)>;
def MarkImprecise : Get<"markImprecise", (ins AnyType:$made)>;

// The bits of a half or a float, or the high word of a double, so that no i64 is needed.
def TopWord : Make<"buildTopWord", (ins AnyFloats:$x), AnyIntegers>;
def LowWord : Make<"buildLowWord", (ins F64:$x), I32>;
def TopWordFits : Guard<"$1.getType() == ($0.getType().isF64() ? "
  # "::mlir::IntegerType::get($0.getContext(), 32) : getBitsType($0))",
  "the integer has the type of the float's top word", (ins AnyFloats:$x, AnyIntegers:$top)>;
def WithTopWord : Make<"buildWithTopWord", (ins AnyFloats:$x, AnyIntegers:$top), AnyFloats, [TopWordFits]>;
// All bits but the sign.
def SizeMask : Measure<"::llvm::APInt::getSignedMaxValue(getWidth($0))">;

#endif // DXIL_PRELUDE_FLOATS_TD
