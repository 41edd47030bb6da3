// Minimum, maximum, absolute value and three-way comparison of integers.

include "dialect/DXIL/Operations.td"
include "patterns/Prelude.td"

multiclass Extreme<Op op, Op native, string wins> {
  // max(a, b) => IMax(a, b)
  def Map # NAME : Rule<(op LegalInt:$a, $b), (New<native> $a, $b)>;
  // max(a, b) => a > b ? a : b
  def Expand # NAME : Rule<(op IllegalInt:$a, $b), (Select (ICmp<wins> $a, $b), $a, $b)>;
}
defm SMax : Extreme<LLVM_SMaxOp, DXIL_IMaxOp, "sgt">;
defm SMin : Extreme<LLVM_SMinOp, DXIL_IMinOp, "slt">;
defm UMax : Extreme<LLVM_UMaxOp, DXIL_UMaxOp, "ugt">;
defm UMin : Extreme<LLVM_UMinOp, DXIL_UMinOp, "ult">;

// abs a => smax(a, -a)
def ExpandAbs : Rule<(LLVM_AbsOp AnySignlessInteger:$a), (SMax $a, (Sub (Int<0> $a), $a))>;

class ThreeWay<Op op, string above, string below> : Rule<(op:$r AnySignlessInteger:$a, $b),
  (Sub (ZExt (ICmp<above> $a, $b), $r), (ZExt (ICmp<below> $a, $b), $r))>;
// scmp(a, b) => (a > b) - (a < b)
def ExpandSCmp : ThreeWay<LLVM_SCmpOp, "sgt", "slt">;
// ucmp(a, b) => (a > b) - (a < b)
def ExpandUCmp : ThreeWay<LLVM_UCmpOp, "ugt", "ult">;
