// Identities that remove what the other rules leave behind.

include "patterns/prelude/Values.td"

// op(constant, x) => op(x, constant)
foreach op = [LLVM_AddOp, LLVM_MulOp, LLVM_AndOp, LLVM_OrOp, LLVM_XOrOp] in
  def Commute # Short<op>.text : Rule<(op AnySignlessInteger:$c, $x), (New<op> $x, $c),
    [(IsConstant $c), (Not<IsConstant> $x)]>;

// op(x, 0) => x
foreach op = [LLVM_AddOp, LLVM_SubOp, LLVM_OrOp, LLVM_XOrOp, LLVM_ShlOp, LLVM_LShrOp,
              LLVM_AShrOp] in
  def Drop # Short<op>.text # Zero : Rule<(op $x, $c), (replaceWithValue $x), [(Equals<0> $c)]>;
// umax(x, 0) => x
def DropUMaxZero : Rule<(LLVM_UMaxOp $x, $c), (replaceWithValue $x), [(Equals<0> $c)]>;
// x * 1 => x
def DropMulOne : Rule<(LLVM_MulOp $x, $c), (replaceWithValue $x), [(Equals<1> $c)]>;
// x * 0 => 0
def MulByZero : Rule<(LLVM_MulOp $x, $c), (replaceWithValue $c), [(Equals<0> $c)]>;
// op(0, n) => 0
foreach op = [LLVM_ShlOp, LLVM_LShrOp] in
  def Short<op>.text # OfZero : Rule<(op $c, $n), (replaceWithValue $c), [(Equals<0> $c)]>;

// (x op c) op d => x op (c op d)
class MergeConstants<Op op, dag inner> : Rule<(op inner, AnySignlessInteger:$d),
  (New<op> $x, (New<op> $c, $d)), [(IsConstant $c), (IsConstant $d), (Not<IsConstant> $x)]>;
// (x + c) + d => x + (c + d)
def MergeAddends : MergeConstants<LLVM_AddOp, (LLVM_AddOp $x, $c, $_)>;
// (x & c) & d => x & (c & d)
def MergeMasks : MergeConstants<LLVM_AndOp, (LLVM_AndOp $x, $c)>;
// (x + y) - y => x
def SubOfAdd : Rule<(LLVM_SubOp (LLVM_AddOp $x, $y, $_), $z), (replaceWithValue $x),
  [(Same $y, $z)]>;

// x & mask => x
def DropNeedlessMask : Rule<(LLVM_AndOp $x, $mask), (replaceWithValue $x),
  [(KeepsAllBits $x, $mask)]>;
// x & mask => 0
def MaskOfNothing : Rule<(LLVM_AndOp $x, $mask), (Int<0> $x),
  [(KeepsNoBits $x, $mask), (Not<KeepsAllBits> $x, $mask)]>;
// x << n >> n => x
def DropNeedlessSignExtension : Rule<(LLVM_AShrOp (LLVM_ShlOp $x, $n, $_), $m),
  (replaceWithValue $x), [(Same $n, $m), (HasSpareSignBits $x, $n)]>;

// x urem 2^n => x & (2^n - 1)
def URemByPowerOfTwo : Rule<(LLVM_URemOp $x, $c), (BitAnd $x, (Sub $c, (Int<1> $c))),
  [(IsPowerOfTwo $c)]>;
// x udiv 2^n => x >> n
def UDivByPowerOfTwo : Rule<(LLVM_UDivOp $x, $c), (LShr $x, (Log2 $c)), [(IsPowerOfTwo $c)]>;

// select(true, a, b) => a
def SelectOnTrue : Rule<(LLVM_SelectOp $c, $a, $b), (replaceWithValue $a), [(Equals<1> $c)]>;
// select(false, a, b) => b
def SelectOnFalse : Rule<(LLVM_SelectOp $c, $a, $b), (replaceWithValue $b), [(Equals<0> $c)]>;
// select(c, a, a) => a
def SelectOfSame : Rule<(LLVM_SelectOp $c, $a, $b), (replaceWithValue $a), [(Same $a, $b)]>;

// freeze literal => literal
def FreezeOfLiteral : Rule<(LLVM_FreezeOp $x), (replaceWithValue $x), [(IsLiteral $x)]>;

// trunc(zext x) => x
def TruncOfZExt : Rule<(LLVM_TruncOp:$r (LLVM_ZExtOp $x, $_)), (replaceWithValue $x),
  [(SameType $r, $x)]>;
// trunc(sext x) => x
def TruncOfSExt : Rule<(LLVM_TruncOp:$r (LLVM_SExtOp $x)), (replaceWithValue $x),
  [(SameType $r, $x)]>;

// bitcast x to its own type => x
def DropBitcast : Rule<(LLVM_BitcastOp:$r $x), (replaceWithValue $x), [(SameType $r, $x)]>;
// bitcast(bitcast x) => bitcast x
def MergeBitcasts : Rule<(LLVM_BitcastOp:$r (LLVM_BitcastOp $x)), (Bitcast $x, $r)>;

// zext b != 0 => b
def TestOfExtendedBool : Rule<(LLVM_ICmpOp $p, (LLVM_ZExtOp I1:$b, $_), $zero),
  (replaceWithValue $b), [(IsNotEqual $p), (Equals<0> $zero)]>;
