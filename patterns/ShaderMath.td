// HLSL's functions of scalars.

include "dialect/DX/Intrinsics.td"
include "patterns/ShaderPrelude.td"

def Plus : Like<LLVM_FAddOp>;
def Minus : Like<LLVM_FSubOp>;
def Times : Like<LLVM_FMulOp>;

//===- Floats -------------------------------------------------------------===//

// saturate x => Saturate x
def MapSaturate : Rule<(DX_SaturateOp Real:$x), (New<DXIL_SaturateOp> $x)>;
// frac x => Frc x
def MapFrac : Rule<(DX_FracOp HalfOrFloat:$x), (New<DXIL_FrcOp> $x)>;
// frac x => x - floor x
def ExpandDoubleFrac : Rule<(DX_FracOp:$r F64:$x), (Minus $r, $x, (New<LLVM_FFloorOp> $x))>;
// rsqrt x => Rsqrt x
def MapRsqrt : Rule<(DX_RsqrtOp HalfOrFloat:$x), (New<DXIL_RsqrtOp> $x)>;
// rsqrt x => 1 / sqrt x
def ExpandDoubleRsqrt : Rule<(DX_RsqrtOp:$r F64:$x),
  (Like<LLVM_FDivOp> $r, (Float<"1.0"> $x), (New<LLVM_SqrtOp> $x))>;

// degrees x => x * 180 / pi
def ExpandDegrees : Rule<(DX_DegreesOp:$r Real:$x),
  (Times $r, $x, (Float<"180 / ::llvm::numbers::pi"> $x))>;
// radians x => x * pi / 180
def ExpandRadians : Rule<(DX_RadiansOp:$r Real:$x),
  (Times $r, $x, (Float<"::llvm::numbers::pi / 180"> $x))>;
// step(edge, x) => x < edge ? 0 : 1
def ExpandStep : Rule<(DX_StepOp Real:$edge, $x),
  (Select (FCmp<"olt"> $x, $edge), (Float<"0.0"> $x), (Float<"1.0"> $x))>;
// lerp(x, y, w) => x + w * (y - x)
def ExpandLerp : Rule<(DX_LerpOp:$r Real:$x, $y, $w),
  (Plus $r, $x, (Times $r, $w, (Minus $r, $y, $x)))>;

class IsOfClass<Op op, string classes> : Rule<(op Real:$x),
  (Build<"::mlir::LLVM::IsFPClass::create($_builder, $_loc, $_builder.getI1Type(), $0, "
         # "::llvm::" # classes # ").getResult()"> $x)>;
// isinf x => is.fpclass(x, inf)
def ExpandShaderIsInf : IsOfClass<DX_IsInfOp, "fcInf">;
// isnan x => is.fpclass(x, nan)
def ExpandShaderIsNan : IsOfClass<DX_IsNanOp, "fcNan">;

// legacyf16tof32 x => LegacyF16ToF32 x
def MapLegacyF16ToF32 : Rule<(DX_LegacyF16ToF32Op:$r AnySignlessInteger:$x),
  (NewAs<DXIL_LegacyF16ToF32Op> $r, (ZResize $x, (TypeOf<I32>)))>;
// legacyf32tof16 x => LegacyF32ToF16 x
def MapLegacyF32ToF16 : Rule<(DX_LegacyF32ToF16Op:$r HalfOrFloat:$x),
  (NewAs<DXIL_LegacyF32ToF16Op> $r, (FPExt $x, (TypeOf<F32>)))>;
// asdouble(low, high) => MakeDouble(low, high)
def MapAsDouble : Rule<(DX_AsDoubleOp:$r I32:$low, $high),
  (NewAs<DXIL_MakeDoubleOp> $r, $low, $high)>;

//===- Any number ---------------------------------------------------------===//

class Clamp<Op op, Type type, Op max, Op min>
    : Rule<(op type:$x, $low, $high), (New<min> (New<max> $x, $low), $high)>;
// nclamp(x, low, high) => minnum(maxnum(x, low), high)
def ExpandNClamp : Clamp<DX_NClampOp, Real, LLVM_MaxNumOp, LLVM_MinNumOp>;
// sclamp(x, low, high) => smin(smax(x, low), high)
def ExpandSClamp : Clamp<DX_SClampOp, AnySignlessInteger, LLVM_SMaxOp, LLVM_SMinOp>;
// uclamp(x, low, high) => umin(umax(x, low), high)
def ExpandUClamp : Clamp<DX_UClampOp, AnySignlessInteger, LLVM_UMaxOp, LLVM_UMinOp>;

class SignOf<Type type, Build less> : Rule<(DX_SignOp:$r type:$x),
  (Sub (ZExt (less (Zero:$zero $x), $x), $r), (ZExt (less $x, $zero), $r))>;
// sign x => (0 < x) - (x < 0)
def ExpandIntegerSign : SignOf<AnySignlessInteger, ICmp<"slt">>;
// sign x => (0 < x) - (x < 0)
def ExpandFloatSign : SignOf<Real, FCmp<"olt">>;

//===- Integers -----------------------------------------------------------===//

multiclass MultiplyAdd<Op op, Op native> {
  // mad(x, y, z) => Mad(x, y, z)
  def Map # NAME : Rule<(op LegalInt:$x, $y, $z), (New<native> $x, $y, $z)>;
  // mad(x, y, z) => x * y + z
  def Expand # NAME : Rule<(op IllegalInt:$x, $y, $z), (Add (Mul $x, $y), $z)>;
}
defm IMad : MultiplyAdd<DX_IMadOp, DXIL_IMadOp>;
defm UMad : MultiplyAdd<DX_UMadOp, DXIL_UMadOp>;

class NativeScan<Op op, Op native> : Rule<(op:$r LegalInt:$x), (NewAs<native> $r, $x)>;
// firstbitlow x => FirstbitLo x
def MapFirstBitLow : NativeScan<DX_FirstBitLowOp, DXIL_FirstbitLoOp>;
// firstbituhigh x => FirstbitHi x
def MapFirstBitUHigh : NativeScan<DX_FirstBitUHighOp, DXIL_FirstbitHiOp>;
// firstbitshigh x => FirstbitSHi x
def MapFirstBitSHigh : NativeScan<DX_FirstBitSHighOp, DXIL_FirstbitSHiOp>;

class CountedScan<Op op, Build zeros> : Rule<(op:$r IllegalInt:$x),
  (Select (ICmp<"eq"> $x, (Zero $x)), (Int<-1> $r), (ZResize (zeros $x), $r))>;
// firstbitlow x => x == 0 ? -1 : cttz x
def ExpandFirstBitLow : CountedScan<DX_FirstBitLowOp, TrailingZeros>;
// firstbituhigh x => x == 0 ? -1 : ctlz x
def ExpandFirstBitUHigh : CountedScan<DX_FirstBitUHighOp, LeadingZeros>;
// firstbitshigh x => firstbituhigh(x ^ sign)
def ExpandFirstBitSHigh : Rule<(DX_FirstBitSHighOp:$r IllegalInt:$x),
  (NewAs<DX_FirstBitUHighOp> $r, (Xor $x, (AShr $x, (Width<-1> $x, $x))))>;
