// Long division, a bit at each turn. The dividend leaves `digits` at the top as the
// quotient enters at the bottom.

include "patterns/prelude/Control.td"

defvar digits = (Carried<0>);
defvar rest = (Carried<1>);
defvar turns = (Carried<2>);

class LongDivision<Op op, dag result> : RuleInSteps<(op Over64:$a, $b), [
  (Repeat $a, (Zero:$zero $a), (Width<> $a, (TypeOf<I32>))),
  // `rest` has taken in fewer bits than it holds, so this loses none.
  (BitOr:$more (Shl rest, (Int<1>:$one $a)), (LShr digits, (Width<-1> $a, $a))),
  (ICmp<"uge">:$fits $more, $b),
  (BitOr:$nextDigits (Shl digits, $one), (ZExt $fits, $a)),
  (Sub:$nextRest $more, (Select $fits, $b, $zero)),
  (Sub:$left turns, (Int32<1>)),
  (While:$quotient (ICmp<"ne"> $left, (Int32<0>)), $nextDigits, $nextRest, $left),
  result]>;

// a udiv b => a loop of long division
def ExpandWideUDiv : LongDivision<LLVM_UDivOp, (replaceWithValue $quotient)>;
// a urem b => what a loop of long division leaves
def ExpandWideURem : LongDivision<LLVM_URemOp, (Outcome<1> $quotient)>;
