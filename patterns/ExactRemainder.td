// A driver computes DXIL's `frem` from a rounded quotient, but LLVM's is exact.
// The loops freeze their operands, since a branch on poison is undefined.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Control.td"
include "patterns/prelude/Floats.td"
include "patterns/prelude/Lanes.td"

defvar isStrict = (Not<HasFlag<"afn">> $flags);
defvar rest = (Carried<0>);

// frem(a, b) => lanes(frem(a[0], b[0]), frem(a[1], b[1]), ...)
def SplitLanesOfExactFRem : Rule<(LLVM_FRemOp:$r FixedVector:$a, $b, $flags),
  (EachLane $r, (Again $r, (OneLaneType $r), (Part $a), (Part $b))), [isStrict]>;

// frem(a, b) => fptrunc(frem(fpext a, fpext b))
def WidenExactHalfFRem : Rule<(LLVM_FRemOp F16:$a, $b, $flags),
  (FPTrunc (New<LLVM_FRemOp> (FPExt:$wide $a, (TypeOf<F32>)), (FPExt $b, $wide)), $a), [isStrict]>;

// With |a| = m 2^e and |b| = n 2^f, the remainder is (m 2^(e - f) mod n) 2^f. Since n has
// 24 bits, each turn can take in 8 of those zeros. Integers keep subnormals from being flushed.
// frem(a, b) => a loop of integer remainders
def ExpandExactFRem : RuleInSteps<(LLVM_FRemOp F32:$a, $b, $flags), [
  (BitAnd:$sizeOfA (Freeze:$bits (Bits $a)), (Int32<0x7FFFFFFF>:$noSign)),
  (BitAnd:$sizeOfB (Freeze (Bits $b)), $noSign),
  // These exponents count from that of the subnormals.
  (New<LLVM_USubSat>:$e (LShr $sizeOfA, (Int32<23>:$fraction)), (Int32<1>:$one)),
  (New<LLVM_USubSat>:$f (LShr $sizeOfB, $fraction), $one),
  (SMax:$n (Sub $sizeOfB, (Shl $f, $fraction)), $one),
  (Repeat (Sub $sizeOfA, (Shl $e, $fraction)), (New<LLVM_USubSat> $e, $f)),
  (UMin:$zeros (Carried<1>), (Int32<8>)),
  (Sub:$left (Carried<1>), $zeros),
  (While:$digits (ICmp<"ne"> $left, (Int32<0>)), (New<LLVM_URemOp> (Shl rest, $zeros), $n), $left),
  (UMin:$shift (Sub (LeadingZeros $digits), (Int32<8>)), $f),
  (Select:$size (ICmp<"eq"> $digits, (Int32<0>)), $digits,
                (Add (Shl $digits, $shift), (Shl (Sub $f, $shift), $fraction))),
  (Bitcast (Select
    (BitAnd (ICmp<"ult"> $sizeOfA, (Int32<0x7F800000>:$infinity)),
            (ICmp<"ult"> (Sub $sizeOfB, $one), $infinity)),
    (Select (ICmp<"ult"> $sizeOfA, $sizeOfB), $bits, (BitOr (Xor $bits, $sizeOfA), $size)),
    (Int32<0x7FC00000>)), $a)],
  [isStrict]>;

defvar step = (Carried<1>);
// The step is |b| times a power of two. It grows until it is over half of the rest, and then
// shrinks. A difference of two numbers within a factor of two is exact, and DXIL keeps
// the subnormals of doubles. This needs neither 64-bit integers nor a division.
// frem(a, b) => a loop of subtractions
def ExpandExactDoubleFRem : RuleInSteps<(LLVM_FRemOp F64:$a, $b, $flags), [
  (MarkPrecise:$sizeOfA (New<DXIL_FAbsOp> (Freeze $a))),
  (MarkPrecise:$sizeOfB (New<DXIL_FAbsOp> (Freeze $b))),
  (BitAnd:$exists (FCmp<"olt"> $sizeOfA, (Float<"INFINITY"> $a)), (FCmp<"ogt"> $sizeOfB, (Float<"0.0"> $a))),
  (RepeatIf (BitAnd $exists, (FCmp<"oge"> $sizeOfA, $sizeOfB)), $sizeOfA, $sizeOfB),
  (FCmp<"ole">:$grows (FAdd:$twice step, step), rest),
  (Select:$less (BitOr $grows, (FCmp<"ogt"> step, rest)), rest, (FSub rest, step)),
  (While:$size (FCmp<"oge"> $less, $sizeOfB), $less, (Select $grows, $twice, (FMul step, (Float<"0.5"> $a)))),
  (Select $exists, (CopySign $size, $a), (Float<"NAN"> $a))],
  [isStrict]>;
