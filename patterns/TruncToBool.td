// DXC never truncates to i1, and drivers read such a cast as a test for zero.

include "patterns/Prelude.td"

def Bools : Type<CPred<"getWidth($_self) == 1">, "i1 or a vector of it">;
// trunc x to i1 => x & 1 != 0
def TestLowBit : Rule<(LLVM_TruncOp:$r $x), (ICmp<"ne"> (BitAnd $x, (Int<1> $x)), (Zero $x)),
  [(Is<Bools> $r)]>;
