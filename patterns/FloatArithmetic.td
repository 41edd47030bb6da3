// Float intrinsics whose result LLVM defines to the last bit.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Floats.td"

def Fma : New<LLVM_FMAOp>;

// fabs x => FAbs x
def MapFAbs : Rule<(LLVM_FAbsOp Real:$x), (New<DXIL_FAbsOp> $x)>;
// maxnum(a, b) => FMax(a, b)
def MapMaxNum : Rule<(LLVM_MaxNumOp Real:$a, $b), (New<DXIL_FMaxOp> $a, $b)>;
// minnum(a, b) => FMin(a, b)
def MapMinNum : Rule<(LLVM_MinNumOp Real:$a, $b), (New<DXIL_FMinOp> $a, $b)>;

// Two equal numbers differ at most in the sign of a zero, which `zeros` decides.
class Ordered<Op native, Build zeros> {
  dag value = (Select (FCmp<"oeq"> $a, $b), (WithTopWord $a, (zeros (TopWord $a), (TopWord $b))),
                      (New<native> $a, $b));
}
defvar larger = Ordered<DXIL_FMaxOp, BitAnd>.value;
defvar smaller = Ordered<DXIL_FMinOp, BitOr>.value;

class KeepNaN<Op op, dag number>
    : Rule<(op Real:$a, $b), (Select (FCmp<"uno"> $a, $b), (Float<"NAN"> $a), number)>;
// maximum(a, b) => either is NaN ? NaN : FMax(a, b), with -0 below 0
def ExpandMaximum : KeepNaN<LLVM_MaximumOp, larger>;
// minimum(a, b) => either is NaN ? NaN : FMin(a, b), with -0 below 0
def ExpandMinimum : KeepNaN<LLVM_MinimumOp, smaller>;

class DropNaN<string callee, dag number> : Rule<
  (LLVM_CallIntrinsicOp $name, (variadic $a, $b)), number, [(Call<callee> $name), (Is<Real> $a)]>;
// maximumnum(a, b) => FMax(a, b), with -0 below 0
def ExpandMaximumNum : DropNaN<"llvm.maximumnum", larger>;
// minimumnum(a, b) => FMin(a, b), with -0 below 0
def ExpandMinimumNum : DropNaN<"llvm.minimumnum", smaller>;

// canonicalize x => x * 1
def ExpandCanonicalize : Rule<(LLVM_CallIntrinsicOp $name, (variadic $x)),
  (FMul $x, (Float<"1.0"> $x)), [(Call<"llvm.canonicalize"> $name), (Is<Real> $x)]>;

//===- Multiply and add ---------------------------------------------------===//

// fmuladd(a, b, c) => FMad(a, b, c)
def MapFMulAdd : Rule<(LLVM_FMulAddOp Real:$a, $b, $c), (New<DXIL_FMadOp> $a, $b, $c)>;
// fma(a, b, c) => Fma(a, b, c)
def MapDoubleFma : Rule<(LLVM_FMAOp F64:$a, $b, $c), (New<DXIL_FmaOp> $a, $b, $c)>;
// fma(a, b, c) => FMad(a, b, c), when it may be approximate
def MapApproximateFma : Rule<(LLVM_FMAOp HalfOrFloat:$a, $b, $c, $flags),
  (New<DXIL_FMadOp> $a, $b, $c), [(HasFlag<"afn"> $flags)]>;

// FMad need not be fused. In the next wider type the product p is exact, and so
// is the error e of s = p + c. If e is not zero, the true sum lies between s and
// a neighbour; the odd one of those two rounds to the same as the true sum.
class ExactFma<Type type, BuildableType wider, dag odd> : Rule<(LLVM_FMAOp type:$a, $b, $c, $flags),
  (FPTrunc (Select
    (FCmp<"one">
      (FAdd:$e
        (FSub (FMul:$p (FPExt:$x $a, (TypeOf<wider>)), (FPExt $b, $x)),
              (FSub (FAdd:$s $p, (FPExt:$z $c, $x)), (FSub:$seen $s, $p))),
        (FSub $z, $seen)),
      (Float<"0.0"> $x)),
    odd, $s), $a),
  [(Not<HasFlag<"afn">> $flags)]>;
// -1 if the true sum is nearer to zero than s, and otherwise 0.
defvar back = (AShr:$back (Xor (TopWord:$top $s), (TopWord $e)), (Int32<31>));
// fma(a, b, c) => fptrunc(fpext a * fpext b + fpext c, rounded to odd)
def ExpandExactHalfFma : ExactFma<F16, F32, (Bitcast (BitOr (Add back, $top), (Int32<1>)), $s)>;
// fma(a, b, c) => fptrunc(fpext a * fpext b + fpext c, rounded to odd)
def ExpandExactFma : ExactFma<F32, F64, (NewAs<DXIL_MakeDoubleOp> $s,
  (BitOr (Add back, (LowWord:$low $s)), (Int32<1>)),
  (Select (ICmp<"eq"> $low, (Int32<0>)), (Add $top, $back), $top))>;

//===- Constant powers ----------------------------------------------------===//

class NewPower<string formula> : Build<
  "buildInt($_builder, $_loc, $0, " # !subst("power", "(*getIntConstant($0))", formula) # ")">;
def PowI : New<LLVM_PowIOp>;

// These come before the rule for a run-time power, which is less exact.
// powi(x, 0) => 1
def PowIOfZero : Rule<(LLVM_PowIOp Real:$x, $n), (Float<"1.0"> $x), [(Equals<0> $n)], 3>;
// powi(x, 1) => x
def PowIOfOne : Rule<(LLVM_PowIOp Real:$x, $n), (replaceWithValue $x), [(Equals<1> $n)], 3>;
// powi(x, -n) => 1 / powi(x, n)
def InvertPowI : Rule<(LLVM_PowIOp Real:$x, $n), (FDiv (Float<"1.0"> $x), (PowI $x, (NewPower<"-power"> $n))),
  [(IsNegative $n)], 2>;
// powi(x, 2n + 1) => x * powi(x, 2n)
def PeelPowI : Rule<(LLVM_PowIOp Real:$x, $n), (FMul $x, (PowI $x, (NewPower<"power - 1"> $n))),
  [(IsPositive $n), (IsOdd $n)], 2>;
// powi(x, 2n) => powi(x * x, n)
def SquarePowI : Rule<(LLVM_PowIOp Real:$x, $n), (PowI (FMul $x, $x), (NewPower<"power.lshr(1)"> $n)),
  [(IsPositive $n), (Not<IsOdd> $n)], 2>;

//===- Square root --------------------------------------------------------===//

// sqrt x => Sqrt x
def MapSqrt : Rule<(LLVM_SqrtOp HalfOrFloat:$x), (New<DXIL_SqrtOp> $x)>;

def Exponent : Build<"buildPart($_builder, $_loc, buildOp($_builder, $_loc, \"llvm.intr.frexp\", "
  # "::mlir::LLVM::LLVMStructType::getLiteral($_builder.getContext(), "
  # "{$0.getType(), $_builder.getI32Type()}), {$0}), 1)">;
// With x = m 4^k and m near 1, a float gives y near 1 / sqrt m. Then g = m y
// nears the root and h = y / 2 half its inverse. One Goldschmidt step improves
// both, and two Newton steps on the exact residue m - g g settle the last bit.
// sqrt x => ldexp(g, k)
def ExpandDoubleSqrt : Rule<(LLVM_SqrtOp F64:$x),
  (Select (FCmp<"oeq"> (FAdd (FAbs:$size $x), $size), $x), $x,
    (Scale (Fma
      (Fma (FNeg (Fma:$g2
        (Fma (FNeg (Fma:$g1
          (FMul:$g0 (Scale:$m $x, (Mul (AShr:$k (Exponent $x), (Int32<1>)), (Int32<-2>))),
                    (FPExt:$y (New<DXIL_RsqrtOp> (FPTrunc $m, (TypeOf<F32>))), $x)),
          (Fma:$miss (FNeg $g0), (FMul:$h0 $y, (Float<"0.5">:$half $x)), $half),
          $g0)), $g1, $m),
        (Fma:$h1 $h0, $miss, $h0),
        $g1)), $g2, $m),
      $h1, $g2), $k))>;
