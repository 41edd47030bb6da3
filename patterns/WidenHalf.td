// Without native 16-bit types, DXIL's `half` only promises "at least 16 bits".
// So a half is carried as its bits, and computed as a float that is rounded
// back. A float has over twice the digits, so rounding twice does no harm.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Floats.td"

def ToFloat : Build<"buildCast($_builder, $_loc, \"llvm.fpext\", $0, $_builder.getF32Type())">;

// op(a, b) => fptrunc(op(fpext a, fpext b))
foreach op = [LLVM_FAddOp, LLVM_FSubOp, LLVM_FMulOp, LLVM_FDivOp, LLVM_FRemOp] in
  def WidenHalf # Short<op>.text : Rule<(op EmulatedHalf:$a, $b),
    (FPTrunc (New<op> (ToFloat $a), (ToFloat $b)), $a)>;
// fcmp a, b => fcmp fpext a, fpext b
def WidenHalfFCmp : Rule<(LLVM_FCmpOp $p, EmulatedHalf:$a, $b),
  (CompareBy $p, (ToFloat $a), (ToFloat $b))>;
// fptoi a => fptoi(fpext a)
foreach op = [LLVM_FPToUIOp, LLVM_FPToSIOp] in
  def WidenHalf # Short<op>.text : Rule<(op:$r EmulatedHalf:$a), (NewAs<op> $r, (ToFloat $a))>;
// An integer that a float must round is an infinite half either way.
// itofp a => fptrunc(itofp a to float)
foreach op = [LLVM_UIToFPOp, LLVM_SIToFPOp] in
  def WidenHalf # Short<op>.text : Rule<(op:$r $a),
    (FPTrunc (NewAs<op> (TypeOf<F32>), $a), $r), [(Is<EmulatedHalf> $r)]>;

// fneg a => a ^ sign
def WidenHalfFNeg : Rule<(LLVM_FNegOp EmulatedHalf:$a),
  (Bitcast (Xor (Bits:$bits $a), (SignBit $a, $bits)), $a)>;
// select(c, a, b) => select(c, bits a, bits b)
def WidenHalfSelect : Rule<(LLVM_SelectOp $c, EmulatedHalf:$a, $b),
  (Bitcast (Select $c, (Bits $a), (Bits $b)), $a)>;
// freeze a => freeze(bits a)
def WidenHalfFreeze : Rule<(LLVM_FreezeOp EmulatedHalf:$a), (Bitcast (Freeze (Bits $a)), $a)>;

// If one such call is precise, dxil-spirv flushes all subnormal halves of the shader.
// fpext a => LegacyF16ToF32(bits a)
def WidenHalfFPExt : Rule<(LLVM_FPExtOp:$r EmulatedHalf:$a),
  (FPExt (MarkImprecise (NewAs<DXIL_LegacyF16ToF32Op> (TypeOf<F32>), (WidenUnsigned (Bits $a)))), $r)>;

// LegacyF32ToF16 may round toward zero, so it is given a value that it need not
// round. Adding and taking away m rounds |a| to a multiple of m's last digit,
// and m is the power of two whose last digit is worth that of the nearest half.
def ExponentField : Measure<"::llvm::APInt::getBitsSet(32, getTopFractionWidth($0), 31)">;
def ExtraDigits : Build<"buildFloat($_builder, $_loc, $0, 1ULL << (getFractionWidth($0) - 10))">;
// fptrunc a => LegacyF32ToF16(|a| + m - m) | sign
def WidenHalfFPTrunc : Rule<(LLVM_FPTruncOp:$r AnyTypeOf<[F32, F64]>:$a),
  (Bitcast (BitOr
    (Select (FCmp<"oge"> (MarkPrecise:$size (New<DXIL_FAbsOp> $a)), (Float<"65520.0"> $a)),
      (Int<0x7C00>:$infinity (BitsType $r)),
      (Trunc (NewAs<DXIL_LegacyF32ToF16Op> (TypeOf<I32>), (FPTrunc
        (FSub (FAdd $size, (FMul:$m
          (MarkPrecise (New<DXIL_FMaxOp>
            (WithTopWord (Float<"0.0"> $a), (BitAnd (TopWord:$bits $a), (ExponentField $a, $bits))),
            (Float<"0x1p-14"> $a))),
          (ExtraDigits $a))), $m), (TypeOf<F32>))), $infinity)),
    (Select (ICmp<"slt"> $bits, (Int<0> $bits)), (SignBit $r, $infinity), (Int<0> $infinity))), $r),
  [(Is<EmulatedHalf> $r)]>;
