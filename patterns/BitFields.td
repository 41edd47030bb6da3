// DXIL takes a field out of a word, or puts one in, with one operation. Each
// rule applies only if the ops that it stands for can all go. The operations
// read their width modulo 32, so no field may be the whole word.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Shortening.td"

def Ubfe : New<DXIL_UbfeOp>;
def Ibfe : New<DXIL_IbfeOp>;
def Bfi : New<DXIL_BfiOp>;

// x >> n & (2^w - 1) => Ubfe(w, n, x)
def ExtractUnsignedField : Rule<(LLVM_AndOp (LLVM_LShrOp:$shifted I32:$x, $n, $_), $mask),
  (Ubfe (CountOfOnes $mask), $n, $x), [(IsLowMask $mask), (IsUsedOnce $shifted)]>;
// x << n >> m => Ibfe(32 - m, m - n, x)
def ExtractSignedField : Rule<(LLVM_AShrOp (LLVM_ShlOp:$shifted I32:$x, $n, $_), $m),
  (Ibfe (Sub (Int32<32>), $m), (Sub $m, $n), $x), [(IsPositive $m), (IsAtLeast $m, $n), (IsUsedOnce $shifted)]>;

multiclass Insert<dag placed, dag result, list<dag> guards> {
  defvar rest = (LLVM_AndOp:$rest I32:$x, $keep);
  defvar all = guards # [(IsUsedOnce $rest), (IsUsedOnce $placed)];
  // x & ~mask | y << n & mask => Bfi(the ones of mask, n, y, x)
  def NAME # OnRight : Rule<(LLVM_OrOp rest, placed), result, all>;
  // y << n & mask | x & ~mask => Bfi(the ones of mask, n, y, x)
  def NAME # OnLeft : Rule<(LLVM_OrOp placed, rest), result, all>;
}

defm InsertField : Insert<(LLVM_AndOp:$placed (LLVM_ShlOp $y, $n, $_), $mask),
  (Bfi (CountOfOnes $mask), $n, $y, $x), [(IsMaskFrom $mask, $n), (IsComplement $keep, $mask)]>;
defm InsertLowField : Insert<(LLVM_AndOp:$placed $y, $mask),
  (Bfi (CountOfOnes $mask), (Int32<0>), $y, $x), [(IsLowMask $mask), (IsComplement $keep, $mask)]>;
defm InsertHighField : Insert<(LLVM_ShlOp:$placed $y, $n, $_),
  (Bfi (Sub (Int32<32>), $n), $n, $y, $x), [(IsLowMask $keep), (HasOnes $keep, $n)]>;
