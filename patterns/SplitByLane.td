// A vector is carried as its lanes. `dx.lanes` and `extractelement` are the glue.
// These are the ops that work lane by lane. A scalar operand serves each lane.

include "dialect/DX/Intrinsics.td"
include "patterns/prelude/Lanes.td"

// op(a, b) => lanes(op(a[0], b[0]), op(a[1], b[1]), ...)
multiclass Split<list<Op> ops, list<dag> guards = []> {
  foreach op = ops in
    def NAME # !subst("DX_", "", Short<op>.text) : Rule<EachOperand<op, Part>.source,
      (EachLane $r, !con((Again $r, (OneLaneType $r)), EachOperand<op, Part>.operands)),
      [(HasLanes $r)] # guards>;
}

// From shader model 6.9, DXIL has instructions on vectors of legal scalars.
// op(a, b) => lanes(op(a[0], b[0]), op(a[1], b[1]), ...)
defm SplitLanesOf : Split<[LLVM_AndOp, LLVM_OrOp, LLVM_XOrOp, LLVM_TruncOp, LLVM_ZExtOp, LLVM_SExtOp],
                          [(Not<IsNative> $r)]>;
// op(a, b) => lanes(op(a[0], b[0]), op(a[1], b[1]), ...)
defm SplitLanesOf : Split<[LLVM_SelectOp, LLVM_FreezeOp], [(IsVector $r), (Not<IsNative> $r)]>;
// bitcast v => lanes(bitcast v[0], bitcast v[1], ...)
defm SplitLanesOf : Split<[LLVM_BitcastOp], [(SameLaneCount $r, $x0), (Not<IsNative> $r)]>;

// It has no arithmetic on bools, though.
// op(a, b) => lanes(op(a[0], b[0]), op(a[1], b[1]), ...)
defm SplitLanesOf : Split<[
  LLVM_AddOp, LLVM_SubOp, LLVM_MulOp, LLVM_UDivOp, LLVM_SDivOp, LLVM_URemOp, LLVM_SRemOp,
  LLVM_ShlOp, LLVM_LShrOp, LLVM_AShrOp, LLVM_ICmpOp,
  LLVM_FAddOp, LLVM_FSubOp, LLVM_FMulOp, LLVM_FDivOp, LLVM_FRemOp, LLVM_FNegOp, LLVM_FCmpOp,
  LLVM_FPExtOp, LLVM_FPTruncOp, LLVM_FPToSIOp, LLVM_FPToUIOp, LLVM_SIToFPOp, LLVM_UIToFPOp],
  [(Not<IsNativeArithmetic> $r)]>;

// op(pointers) => lanes(op(pointers[0]), op(pointers[1]), ...)
defm SplitLanesOf : Split<[LLVM_PtrToIntOp, LLVM_IntToPtrOp, LLVM_AddrSpaceCastOp, LLVM_PtrMaskOp]>;
// getelementptr(p, i...) => lanes(getelementptr(p[0], i[0]...), ...)
def SplitLanesOfGEP : Rule<(LLVM_GEPOp:$r $p, $indices),
  (EachLane $r, (Again $r, (OneLaneType $r), (Part $p), (PartOfEach $indices))), [(HasLanes $r)]>;

// intrinsic(a, b) => lanes(intrinsic(a[0], b[0]), intrinsic(a[1], b[1]), ...)
defm SplitLanesOf : Split<[
  LLVM_AbsOp, LLVM_SMaxOp, LLVM_SMinOp, LLVM_UMaxOp, LLVM_UMinOp, LLVM_SCmpOp, LLVM_UCmpOp,
  LLVM_BitReverseOp, LLVM_ByteSwapOp, LLVM_CountLeadingZerosOp, LLVM_CountTrailingZerosOp, LLVM_CtPopOp,
  LLVM_FshlOp, LLVM_FshrOp,
  LLVM_SAddSat, LLVM_UAddSat, LLVM_SSubSat, LLVM_USubSat, LLVM_SSHLSat, LLVM_USHLSat,
  LLVM_FAbsOp, LLVM_CopySignOp, LLVM_IsFPClass, LLVM_LoadExpOp, LLVM_FMAOp, LLVM_FMulAddOp,
  LLVM_MaxNumOp, LLVM_MinNumOp, LLVM_MaximumOp, LLVM_MinimumOp,
  LLVM_FCeilOp, LLVM_FFloorOp, LLVM_FTruncOp, LLVM_RoundOp, LLVM_RoundEvenOp, LLVM_RintOp,
  LLVM_NearbyintOp, LLVM_LroundOp, LLVM_LrintOp, LLVM_LlrintOp,
  LLVM_SqrtOp, LLVM_PowOp, LLVM_PowIOp, LLVM_ExpOp, LLVM_Exp2Op, LLVM_Exp10Op,
  LLVM_LogOp, LLVM_Log2Op, LLVM_Log10Op,
  LLVM_SinOp, LLVM_CosOp, LLVM_TanOp, LLVM_ASinOp, LLVM_ACosOp, LLVM_ATanOp, LLVM_ATan2Op,
  LLVM_SinhOp, LLVM_CoshOp, LLVM_TanhOp]>;

// intrinsic(a, b) => {the lanes of each first result, the lanes of each second result}
defm SplitLanesOf : Split<[
  LLVM_SAddWithOverflowOp, LLVM_UAddWithOverflowOp, LLVM_SSubWithOverflowOp, LLVM_USubWithOverflowOp,
  LLVM_SMulWithOverflowOp, LLVM_UMulWithOverflowOp, LLVM_FractionExpOp, LLVM_SincosOp]>;

// The llvm dialect has no op for these.
// intrinsic(a...) => lanes(intrinsic(a[0]...), intrinsic(a[1]...), ...)
def SplitLanesOfCall : Rule<(LLVM_CallIntrinsicOp:$r $callee, $arguments),
  (EachLane $r, (Again $r, (OneLaneType $r), (PartOfEach $arguments))), [(IsLanewise $callee), (HasLanes $r)]>;

// The record of a shader's intrinsic says whether it works lane by lane.
// intrinsic(a, b) => lanes(intrinsic(a[0], b[0]), intrinsic(a[1], b[1]), ...)
defm SplitLanesOf : Split<!filter(op, !instances<DX_IntrinsicOp>(),
                                  !not(!empty(!filter(trait, op.traits, !eq(trait, Elementwise)))))>;
