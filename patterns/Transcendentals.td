// Functions that LLVM defines only as closely as the target computes them. DXIL
// has none of them for double, and a float would lose half the digits.

include "dialect/DXIL/Operations.td"
include "patterns/Prelude.td"

def Exp2 : New<DXIL_ExpOp>;
def Log2 : New<DXIL_LogOp>;

class Row<Op op, Op dxil> {
  Op from = op;
  Op to = dxil;
}
// f x => F x
foreach row = [Row<LLVM_SinOp, DXIL_SinOp>, Row<LLVM_CosOp, DXIL_CosOp>,
               Row<LLVM_TanOp, DXIL_TanOp>, Row<LLVM_ASinOp, DXIL_AsinOp>,
               Row<LLVM_ACosOp, DXIL_AcosOp>, Row<LLVM_ATanOp, DXIL_AtanOp>,
               Row<LLVM_SinhOp, DXIL_HsinOp>, Row<LLVM_CoshOp, DXIL_HcosOp>,
               Row<LLVM_TanhOp, DXIL_HtanOp>, Row<LLVM_Exp2Op, DXIL_ExpOp>,
               Row<LLVM_Log2Op, DXIL_LogOp>] in
  def Map # Short<row.from>.text : Rule<(row.from HalfOrFloat:$x), (New<row.to> $x)>;

// sincos x => {Sin x, Cos x}
def ExpandSincos : Rule<(LLVM_SincosOp:$r HalfOrFloat:$x),
  (Fields $r, (New<DXIL_SinOp> $x), (New<DXIL_CosOp> $x))>;

// The product has no flags: it may be infinite where the result is zero.
class Exponential<Op op, string factor> : Rule<(op HalfOrFloat:$x),
  (Exp2 (FMul $x, (Float<factor> $x)))>;
// exp x => Exp(x * log2 e)
def ExpandExp : Exponential<LLVM_ExpOp, "::llvm::numbers::log2e">;
// exp10 x => Exp(x * log2 10)
def ExpandExp10 : Exponential<LLVM_Exp10Op, "::llvm::numbers::ln10 / ::llvm::numbers::ln2">;

class Logarithm<Op op, string factor> : Rule<(op HalfOrFloat:$x, $flags),
  (Fast<LLVM_FMulOp> $flags, (Log2 $x), (Float<factor> $x))>;
// log x => Log x * ln 2
def ExpandLog : Logarithm<LLVM_LogOp, "::llvm::numbers::ln2">;
// log10 x => Log x * log10 2
def ExpandLog10 : Logarithm<LLVM_Log10Op, "::llvm::numbers::ln2 / ::llvm::numbers::ln10">;

def IsTwo : Guard<"isFloatEqual($0, 2.0)", "the value is 2">;
// pow(x, 2) => x * x
def ExpandSquare : Rule<(LLVM_PowOp Real:$x, $y, $flags), (Fast<LLVM_FMulOp> $flags, $x, $x),
  [(IsTwo $y)], /*benefit=*/1>;
// This is HLSL's pow, which is not defined for a negative base.
// pow(x, y) => Exp(Log x * y), when it may be approximate
def ExpandApproximatePow : Rule<(LLVM_PowOp HalfOrFloat:$x, $y, $flags),
  (Exp2 (FMul (Log2 $x), $y)), [(HasFlag<"afn"> $flags)]>;

def TowardZero : New<DXIL_RoundZOp>;
// pow(x, y) => Exp(Log |x| * y), with C's results for ones, zeros and negative bases
def ExpandPow : Rule<(LLVM_PowOp HalfOrFloat:$x, $y, $flags),
  (Select (BitAnd (BitAnd (FCmp<"olt"> $x, (Float<"0.0">:$zero $x)),
                          (FCmp<"ogt"> $x, (Float<"-INFINITY"> $x))),
                  (FCmp<"une">:$fractional (TowardZero $y), $y)),
    (Float<"NAN"> $x),
    (CopySign
      (Select (BitOr (FCmp<"oeq"> $y, $zero), (FCmp<"oeq"> (FAbs:$size $x), (Float<"1.0">:$one $x))),
              $one, (Exp2 (FMul (Log2 $size), $y))),
      (Select (BitOr $fractional,
                     (FCmp<"oeq"> (TowardZero (FMul:$half $y, (Float<"0.5"> $y))), $half)),
              $one, $x))),
  [(Not<HasFlag<"afn">> $flags)]>;
// The power's parity is taken before it becomes a float, which may round it.
// powi(x, n) => pow(|x|, n), with x's sign if n is odd
def ExpandPowI : Rule<(LLVM_PowIOp HalfOrFloat:$x, $n),
  (CopySign (New<LLVM_PowOp> (FAbs $x), (NewAs<LLVM_SIToFPOp> $x, $n)),
            (Select (Trunc $n, (TypeOf<I1>)), $x, (Float<"1.0"> $x)))>;

// The quotient is set by hand where it would be 0 / 0 or infinity / infinity.
// atan2(y, x) => copysign(x is negative ? pi - t : t, y), with t = Atan(|y| / |x|)
def ExpandATan2 : Rule<(LLVM_ATan2Op HalfOrFloat:$y, $x),
  (CopySign (Select (ICmp<"slt"> (Bits:$b $x), (Int<0> $b)),
    (FSub (Float<"::llvm::numbers::pi"> $x), (New<DXIL_AtanOp>:$t
      (Select (FCmp<"oeq"> (FAbs:$rise $y), (FAbs:$run $x)),
              (Select (FCmp<"oeq"> $y, (Float<"0.0">:$zero $x)), $zero, (Float<"1.0"> $x)),
              (FDiv $rise, $run)))),
    $t), $y)>;
