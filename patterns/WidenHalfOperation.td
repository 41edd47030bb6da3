// Without native 16-bit types, an operation on halves is the one on floats.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Parts.td"

def ToFloat : FromOds<"buildCast", LLVM_FPExtOp, "$0, $_builder.getF32Type()", (ins OperandsOf<LLVM_FPExtOp>)>;

class OnFloats<Op op, dag type> {
  dag result = !con((Again $r, type), EachOperand<op, ToFloat>.operands);
}

// operation(halves) => fptrunc(operation(fpext halves))
foreach op = [DXIL_FAbsOp, DXIL_SaturateOp, DXIL_FrcOp, DXIL_FMaxOp, DXIL_FMinOp, DXIL_FMadOp,
              DXIL_RoundNeOp, DXIL_RoundNiOp, DXIL_RoundPiOp, DXIL_RoundZOp,
              DXIL_SqrtOp, DXIL_RsqrtOp, DXIL_ExpOp, DXIL_LogOp,
              DXIL_SinOp, DXIL_CosOp, DXIL_TanOp, DXIL_AsinOp, DXIL_AcosOp, DXIL_AtanOp,
              DXIL_HsinOp, DXIL_HcosOp, DXIL_HtanOp, DXIL_Dot2Op, DXIL_Dot3Op, DXIL_Dot4Op,
              DXIL_DerivCoarseXOp, DXIL_DerivCoarseYOp, DXIL_DerivFineXOp, DXIL_DerivFineYOp,
              DXIL_WaveActiveOpOp, DXIL_WavePrefixOpOp] in
  def WidenHalfIn # Short<op>.text : Rule<EachOperand<op, ToFloat>.source,
    (FPTrunc OnFloats<op, (TypeOf<F32>)>.result, $r), [(IsEmulatedHalf $r)]>;

// A value that only moves between lanes keeps the bits of a NaN.
defvar word = (ZExt (Bits $x), (TypeOf<I32>));
// operation half => operation(bits half)
foreach op = [DXIL_WaveReadLaneFirstOp, DXIL_QuadOpOp] in
  def WidenHalfIn # Short<op>.text : Rule<(op:$r $x),
    (Bitcast (Trunc (Again $r, (TypeOf<I32>), word), (BitsType $r)), $r), [(IsEmulatedHalf $r)]>;
// WaveReadLaneAt(half, lane) => WaveReadLaneAt(bits half, lane)
def WidenHalfInWaveReadLaneAt : Rule<(DXIL_WaveReadLaneAtOp:$r EmulatedHalf:$x, $lane),
  (Bitcast (Trunc (Again $r, (TypeOf<I32>), word, $lane), (BitsType $r)), $r)>;

// test(half) => test(fpext half)
foreach op = [DXIL_IsNaNOp, DXIL_IsInfOp, DXIL_IsFiniteOp, DXIL_WaveActiveAllEqualOp] in
  def WidenHalfIn # Short<op>.text : Rule<(op:$r EmulatedHalf:$x), (Again $r, $r, (ToFloat $x))>;
