// A driver takes every liberty with a `dx.op` call that is not marked precise. The ops
// that later rules make of a marked op inherit the mark.

include "dialect/DX/Intrinsics.td"
include "patterns/prelude/Floats.td"
include "patterns/prelude/Parts.td"

// strict op => precise op
multiclass Mark<list<Op> ops, list<dag> guards = []> {
  foreach op = ops in
    def NAME # !subst("DX_", "", Short<op>.text) : Rule<EachOperand<op, Use>.source,
      (MarkPrecise !con((Again $r, $r), EachOperand<op, Use>.operands)),
      [(LacksPreciseMark $r)] # guards>;
}

// strict op => precise op
defm MarkPrecise : Mark<[
  LLVM_FAbsOp, LLVM_IsFPClass, LLVM_FMAOp, LLVM_FMulAddOp,
  LLVM_MaxNumOp, LLVM_MinNumOp, LLVM_MaximumOp, LLVM_MinimumOp,
  LLVM_vector_reduce_fmax, LLVM_vector_reduce_fmin, LLVM_vector_reduce_fmaximum, LLVM_vector_reduce_fminimum,
  LLVM_FCeilOp, LLVM_FFloorOp, LLVM_FTruncOp, LLVM_RoundOp, LLVM_RoundEvenOp, LLVM_RintOp,
  LLVM_NearbyintOp, LLVM_LroundOp, LLVM_LlroundOp, LLVM_LrintOp, LLVM_LlrintOp,
  LLVM_SqrtOp, LLVM_PowOp, LLVM_PowIOp, LLVM_ExpOp, LLVM_Exp2Op, LLVM_Exp10Op,
  LLVM_LogOp, LLVM_Log2Op, LLVM_Log10Op,
  LLVM_SinOp, LLVM_CosOp, LLVM_SincosOp, LLVM_TanOp, LLVM_ASinOp, LLVM_ACosOp, LLVM_ATanOp, LLVM_ATan2Op,
  LLVM_SinhOp, LLVM_CoshOp, LLVM_TanhOp,
  DX_FracOp, DX_RsqrtOp, DX_SaturateOp, DX_NClampOp, DX_IsInfOp, DX_IsNanOp,
  DX_FDotOp, DX_Dot2Op, DX_Dot3Op, DX_Dot4Op, DX_Dot2AddOp, DX_NormalizeOp,
  DX_DdxCoarseOp, DX_DdyCoarseOp, DX_DdxFineOp, DX_DdyFineOp]>;

// strict op on floats => precise op
defm MarkPrecise : Mark<[DX_WaveReduceSumOp, DX_WaveProductOp, DX_WaveReduceMinOp, DX_WaveReduceMaxOp,
                         DX_WavePrefixSumOp, DX_WavePrefixProductOp], [(HoldsFloats $r)]>;

class MarkCall<string callee> : Rule<(LLVM_CallIntrinsicOp:$r $name, $arguments),
  (MarkPrecise (Again $r, $r, $arguments)), [(Call<callee> $name), (LacksPreciseMark $r)]>;
// strict maximumnum => precise maximumnum
def MarkPreciseMaximumNum : MarkCall<"llvm.maximumnum">;
// strict minimumnum => precise minimumnum
def MarkPreciseMinimumNum : MarkCall<"llvm.minimumnum">;
// strict modf => precise modf
def MarkPreciseModf : MarkCall<"llvm.modf">;
