// Rounding to an integer, as a float or as an integer.

include "dialect/DXIL/Operations.td"
include "patterns/Prelude.td"

def ToEven : New<LLVM_RoundEvenOp>;
def TowardZero : New<LLVM_FTruncOp>;

class MapRounding<Op op, Op native> : Rule<(op HalfOrFloat:$x), (New<native> $x)>;
// roundeven x => Round_ne x
def MapRoundEven : MapRounding<LLVM_RoundEvenOp, DXIL_RoundNeOp>;
// floor x => Round_ni x
def MapFloor : MapRounding<LLVM_FFloorOp, DXIL_RoundNiOp>;
// ceil x => Round_pi x
def MapCeil : MapRounding<LLVM_FCeilOp, DXIL_RoundPiOp>;
// trunc x => Round_z x
def MapTrunc : MapRounding<LLVM_FTruncOp, DXIL_RoundZOp>;

// rint x => roundeven x
foreach op = [LLVM_RintOp, LLVM_NearbyintOp] in
  def Expand # Short<op>.text : Rule<(op Real:$x), (ToEven $x)>;

// round x => trunc x + copysign(|x - trunc x| >= 0.5 ? 1 : 0, x)
def ExpandRound : Rule<(LLVM_RoundOp Real:$x),
  (FAdd (TowardZero:$whole $x),
        (CopySign (Select (FCmp<"oge"> (FAbs (FSub $x, $whole)), (Float<"0.5"> $x)),
                          (Float<"1.0"> $x), (Float<"0.0"> $x)), $x))>;

//===- Doubles, which DXIL cannot round -----------------------------------===//

// From 2^52 on, a double has no digit after the point.
// roundeven x => |x| < 2^52 ? copysign(|x| + 2^52 - 2^52, x) : x
def ExpandDoubleRoundEven : Rule<(LLVM_RoundEvenOp F64:$x),
  (Select (FCmp<"olt"> (FAbs:$size $x), (Float<"0x1p52">:$big $x)),
          (CopySign (FSub (FAdd $size, $big), $big), $x), $x)>;

class StepBack<Op op, string passed, string step> : Rule<(op F64:$x),
  (Select (FCmp<passed> (ToEven:$near $x), $x),
          (CopySign (FAdd $near, (Float<step> $x)), $x), $near)>;
// floor x => roundeven x, less 1 if that is above x
def ExpandDoubleFloor : StepBack<LLVM_FFloorOp, "ogt", "-1.0">;
// ceil x => roundeven x, plus 1 if that is below x
def ExpandDoubleCeil : StepBack<LLVM_FCeilOp, "olt", "1.0">;
// trunc x => copysign(floor |x|, x)
def ExpandDoubleTrunc : Rule<(LLVM_FTruncOp F64:$x), (CopySign (New<LLVM_FFloorOp> (FAbs $x)), $x)>;

//===- To integers --------------------------------------------------------===//

// Out of range, these give some value but no poison.
class RoundToInteger<Op op, Op round>
    : Rule<(op:$r Real:$x), (Freeze (NewAs<LLVM_FPToSIOp> $r, (New<round> $x)))>;
// lround x => fptosi(round x)
foreach op = [LLVM_LroundOp, LLVM_LlroundOp] in
  def Expand # Short<op>.text : RoundToInteger<op, LLVM_RoundOp>;
// lrint x => fptosi(roundeven x)
foreach op = [LLVM_LrintOp, LLVM_LlrintOp] in
  def Expand # Short<op>.text : RoundToInteger<op, LLVM_RoundEvenOp>;

// 2^(width + plus) as a float, which is infinite if it does not fit.
class Bound<int plus> : Build<
  "buildFloat($_builder, $_loc, $0, std::ldexp(1.0, getWidth($1) + (" # plus # ")))">;

// fptoui.sat x => x >= 2^width ? -1 : x > 0 ? fptoui x : 0
def ExpandFPToUISat : Rule<(LLVM_CallIntrinsicOp:$r $name, (variadic $x)),
  (Select (FCmp<"oge"> $x, (Bound<0> $x, $r)), (Int<-1> $r),
    (Select (FCmp<"ogt"> $x, (Float<"0.0"> $x)), (NewAs<LLVM_FPToUIOp> $r, $x), (Int<0> $r))),
  [(Call<"llvm.fptoui.sat"> $name), (Is<Real> $x)]>;
// fptosi.sat x => x >= 2^(width-1) ? max : x <= -2^(width-1) ? min : x is NaN ? 0 : fptosi x
def ExpandFPToSISat : Rule<(LLVM_CallIntrinsicOp:$r $name, (variadic $x)),
  (Select (FCmp<"oge"> $x, (Bound<-1>:$bound $x, $r)), (Sub (SignBit:$min $r, $r), (Int<1> $r)),
    (Select (FCmp<"ole"> $x, (FNeg $bound)), $min,
      (Select (FCmp<"uno"> $x, $x), (Int<0> $r), (NewAs<LLVM_FPToSIOp> $r, $x)))),
  [(Call<"llvm.fptosi.sat"> $name), (Is<Real> $x)]>;

// modf x => {copysign(x is infinite ? 0 : x - trunc x, x), trunc x}
def ExpandModf : Rule<(LLVM_CallIntrinsicOp:$r $name, (variadic $x)),
  (Fields $r, (CopySign (Select (FCmp<"oeq"> (TowardZero:$whole $x), $x),
                                (Float<"0.0"> $x), (FSub $x, $whole)), $x), $whole),
  [(Call<"llvm.modf"> $name), (Is<Real> $x)]>;
