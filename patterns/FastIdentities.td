// What is true of real numbers is true of fast floats. These rules remove what
// is left when a vector, a matrix or a function with constant lanes is expanded.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Shortening.td"

class FastRule<dag source, dag result, list<dag> guards = []>
    : Rule<!setdagopname(source, "r"), result, [(IsFast $r)] # guards>;
class IsFloatOf<string value> : Guard<"isFloatEqual($0, " # value # ")", "the value is " # value>;

// The operands of a commutative op, with the one that a rule is about on either side.
class Side<string side, dag first, dag second> {
  string name = side;
  dag operands = !con(first, second);
}
class Sides<dag other> { list<Side> both = [Side<"Left", other, (? $x)>, Side<"Right", (? $x), other>]; }

//===- Zeros and ones -----------------------------------------------------===//

foreach side = Sides<(? $c)>.both in {
  defvar product = !con((LLVM_FMulOp), side.operands);
  defvar mad = !con((DXIL_FMadOp), side.operands, (? $y));
  // x + 0 => x
  def FAddZeroOn # side.name : FastRule<!con((LLVM_FAddOp), side.operands), (replaceWithValue $x),
    [(IsFloatZero $c)]>;
  // x * 0 => 0
  def FMulByZeroOn # side.name : FastRule<product, (replaceWithValue $c), [(IsFloatZero $c)]>;
  // x * 1 => x
  def FMulByOneOn # side.name : FastRule<product, (replaceWithValue $x), [(IsFloatOf<"1"> $c)]>;
  // FMad(x, 0, y) => y
  def FMadByZeroOn # side.name : FastRule<mad, (replaceWithValue $y), [(IsFloatZero $c)]>;
  // FMad(x, 1, y) => x + y
  def FMadByOneOn # side.name : FastRule<mad, (FastAdd $x, $y), [(IsFloatOf<"1"> $c)]>;
  // FMad(x, -1, y) => y - x
  def FMadByMinusOneOn # side.name : FastRule<mad, (FastSub $y, $x), [(IsFloatOf<"-1"> $c)]>;
}
// x - 0 => x
def FSubZero : FastRule<(LLVM_FSubOp $x, $c), (replaceWithValue $x), [(IsFloatZero $c)]>;
// x / 1 => x
def FDivByOne : FastRule<(LLVM_FDivOp $x, $c), (replaceWithValue $x), [(IsFloatOf<"1"> $c)]>;
// FMad(x, y, 0) => x * y
def FMadOfZero : FastRule<(DXIL_FMadOp $x, $y, $c), (FastMul $x, $y), [(IsFloatZero $c)]>;
// FMad(c, d, x) => c * d + x
def FMadOfConstants : FastRule<(DXIL_FMadOp $c, $d, $x), (FastAdd (FastMul $c, $d), $x),
  [(IsLiteral $c), (IsLiteral $d)]>;

//===- Negation -----------------------------------------------------------===//

defvar negated = (? (LLVM_FNegOp:$negation $y, $_));
foreach side = Sides<negated>.both in
  // x + -y => x - y
  def FAddNegatedOn # side.name : FastRule<!con((LLVM_FAddOp), side.operands), (FastSub $x, $y),
    [(IsFast $negation)]>;
// x - -y => x + y
def FSubNegated : FastRule<!con((LLVM_FSubOp $x), negated), (FastAdd $x, $y), [(IsFast $negation)]>;

//===- Dot products -------------------------------------------------------===//

// The dot product of the lanes below `count`, but for the lane `without`.
class Dot<int count, int without = -1> {
  list<int> lanes = !filter(i, !range(count), !ne(i, without));
  list<string> names = !foreach(i, lanes, "x" # i) # !foreach(i, lanes, "y" # i);
  dag operands = !dag(?, ?, names);
  dag source = !con((!cast<Op>("DXIL_Dot" # count # "Op")), operands);
  dag made = !con(!cond(!eq(!size(lanes), 1): (FastMul), !eq(!size(lanes), 2): (New<DXIL_Dot2Op>),
                        true: (New<DXIL_Dot3Op>)), operands);
}

foreach count = 2...4 in {
  foreach lane = !range(count) in
    foreach vector = ["x", "y"] in
      // Dot(x, y) => the same without a lane that is 0
      def Dot # count # WithZero # !toupper(vector) # lane : FastRule<Dot<count>.source, Dot<count, lane>.made,
        [!dag(IsFloatZero, ?, [vector # lane])]>;
  // Dot(constants) => the first lanes' product + the Dot of the others
  def Dot # count # OfConstants : FastRule<Dot<count>.source, (FastAdd (FastMul $x0, $y0), Dot<count, 0>.made),
    !foreach(name, Dot<count>.names, !dag(IsLiteral, ?, [name]))>;
}
