// When a vector times a scalar times a scalar is split, each lane multiplies by
// both scalars. These rules multiply the scalars first, and sharing then leaves
// one such product.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Shortening.td"

multiclass Regroup<dag operands> {
  defvar guards = [(IsFast $r), (IsFast $inner), (IsBestPair $r, $s, $t)];
  // (x * s) * t => x * (s * t)
  def NAME # InFMul : Rule<!setdagopname(!con((LLVM_FMulOp), operands), "r"),
    (FastMul $x, (FastMul $s, $t)), guards>;
  // FMad(x * s, t, y) => FMad(x, s * t, y)
  def NAME # InFMad : Rule<!setdagopname(!con((DXIL_FMadOp), operands, (? $y)), "r"),
    (New<DXIL_FMadOp> $x, (FastMul $s, $t), $y), guards>;
}

// Named after the order of the factors.
defm RegroupXST : Regroup<(? (LLVM_FMulOp:$inner $x, $s, $_), $t)>;
defm RegroupSXT : Regroup<(? (LLVM_FMulOp:$inner $s, $x, $_), $t)>;
defm RegroupTXS : Regroup<(? $t, (LLVM_FMulOp:$inner $x, $s, $_))>;
defm RegroupTSX : Regroup<(? $t, (LLVM_FMulOp:$inner $s, $x, $_))>;
