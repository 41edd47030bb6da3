// LLVM 3.7 has no `fneg`.

include "patterns/Prelude.td"

// Only the sign of a NaN can differ, and all NaNs are alike.
// -x => -0.0 - x
def SubtractFromNegativeZero : Pat<(LLVM_FNegOp $x, $flags),
  (Fast<LLVM_FSubOp> $flags, (Float<"-0.0"> $x), $x)>;
