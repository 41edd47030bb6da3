// `fneg` and `fabs` change one bit and no other, also in a NaN. A subtraction and
// DXIL's FAbs may give any NaN, so they serve only where no user could tell.

include "patterns/prelude/Floats.td"
include "patterns/prelude/Lanes.td"

def OneWordEach : AnyTypeOf<[Real, FixedVectorOfRankAndType<[1], [F16, F32]>]>;

// fneg x => x ^ sign
def FlipSignBit : Rule<(LLVM_FNegOp:$r OneWordEach:$x),
  (WithTopWord $x, (Xor (TopWord:$top $x), (SignBit $top, $top))), [(ShowsBitsOfNaN $r)], 1>;
// fabs x => x & ~sign
def ClearSignBit : Rule<(LLVM_FAbsOp:$r OneWordEach:$x),
  (WithTopWord $x, (BitAnd (TopWord:$top $x), (SizeMask $top, $top))), [(ShowsBitsOfNaN $r)], 1>;

// op doubles => lanes(op doubles[0], op doubles[1], ...)
foreach op = [LLVM_FNegOp, LLVM_FAbsOp] in
  def SplitDoublesOf # Short<op>.text : Rule<(op:$r FixedVectorOfRankAndType<[1], [F64]>:$x),
    (EachLane $r, (Again $r, (OneLaneType $r), (Part $x))), [(ShowsBitsOfNaN $r)], 1>;
