// An integer of an illegal width is carried in the next width up, with any
// value in the extra bits. `trunc` and `dx.anyext` are the glue.

include "patterns/prelude/Values.td"

// op(a, b) => trunc(op(widen a, widen b))
class WidenBinary<Op op, Type type, Build lhs, Build rhs>
    : Rule<(op type:$a, $b), (Trunc (New<op> (lhs $a), (rhs $b)), $a)>;

// High bits never reach the low ones. They may overflow, so nsw and nuw go.
// op(a, b) => trunc(op(anyext a, anyext b))
foreach op = [LLVM_AddOp, LLVM_SubOp, LLVM_MulOp] in
  def Widen # Short<op>.text : WidenBinary<op, NarrowOrBool, WidenAny, WidenAny>;
// op(a, b) => trunc(op(anyext a, anyext b))
foreach op = [LLVM_AndOp, LLVM_OrOp, LLVM_XOrOp] in
  def Widen # Short<op>.text : WidenBinary<op, Narrow, WidenAny, WidenAny>;
// shl(a, b) => trunc(shl(anyext a, zext b))
def WidenShl : WidenBinary<LLVM_ShlOp, NarrowOrBool, WidenAny, WidenUnsigned>;

// High bits flow down, so the extension has to keep the operand's value.
// op(a, b) => trunc(op(zext a, zext b))
foreach op = [LLVM_UDivOp, LLVM_URemOp, LLVM_LShrOp] in
  def Widen # Short<op>.text : WidenBinary<op, NarrowOrBool, WidenUnsigned, WidenUnsigned>;
// op(a, b) => trunc(op(sext a, sext b))
foreach op = [LLVM_SDivOp, LLVM_SRemOp] in
  def Widen # Short<op>.text : WidenBinary<op, NarrowOrBool, WidenSigned, WidenSigned>;
// ashr(a, b) => trunc(ashr(sext a, zext b))
def WidenAShr : WidenBinary<LLVM_AShrOp, NarrowOrBool, WidenSigned, WidenUnsigned>;

class WidenCompare<Type type, Guard kind, Build widen>
    : Rule<(LLVM_ICmpOp $p, type:$a, $b), (CompareBy $p, (widen $a), (widen $b)), [(kind $p)]>;
// icmp eq a, b => icmp eq zext a, zext b
def WidenEquality : WidenCompare<Narrow, IsEquality, WidenUnsigned>;
// icmp ult a, b => icmp ult zext a, zext b
def WidenUnsignedCompare : WidenCompare<NarrowOrBool, IsUnsigned, WidenUnsigned>;
// icmp slt a, b => icmp slt sext a, sext b
def WidenSignedCompare : WidenCompare<NarrowOrBool, IsSigned, WidenSigned>;

// select(c, a, b) => trunc(select(c, anyext a, anyext b))
def WidenSelect : Rule<(LLVM_SelectOp $c, Narrow:$a, $b),
  (Trunc (Select $c, (WidenAny $a), (WidenAny $b)), $a)>;
// freeze a => trunc(freeze(anyext a))
def WidenFreeze : Rule<(LLVM_FreezeOp Narrow:$a), (Trunc (Freeze (WidenAny $a)), $a)>;

//===- Casts from a narrow integer ----------------------------------------===//

// zext a => anyext a & mask
def WidenZExtOperand : Rule<(LLVM_ZExtOp:$r Narrow:$a),
  (ZResize (BitAnd (WidenAny:$w $a), (LowMask $a, $w)), $r)>;
// sext a => anyext a << slack >> slack
def WidenSExtOperand : Rule<(LLVM_SExtOp:$r Narrow:$a),
  (SResize (AShr (Shl (WidenAny:$w $a), (Slack:$slack $a, $w)), $slack), $r)>;
// trunc a => trunc(anyext a)
def WidenTruncOperand : Rule<(LLVM_TruncOp:$r Narrow:$a), (ZResize (WidenAny $a), $r)>;
// uitofp a => uitofp(zext a)
def WidenUIToFP : Rule<(LLVM_UIToFPOp:$r Narrow:$a),
  (NewAs<LLVM_UIToFPOp> $r, (WidenUnsigned $a))>;
// sitofp a => sitofp(sext a)
def WidenSIToFP : Rule<(LLVM_SIToFPOp:$r NarrowOrBool:$a),
  (NewAs<LLVM_SIToFPOp> $r, (WidenSigned $a))>;

//===- Casts to a narrow integer ------------------------------------------===//

// ext a => trunc(ext a to the carrier)
foreach op = [LLVM_ZExtOp, LLVM_SExtOp] in
  def Widen # Short<op>.text # Result : Rule<(op:$r NotNarrow:$a),
    (Trunc (Cast<op> $a, (CarrierType $r)), $r), [(Is<Narrow> $r)]>;
// fptoi a => trunc(fptoi a to the carrier)
foreach op = [LLVM_FPToUIOp, LLVM_FPToSIOp] in
  def Widen # Short<op>.text : Rule<(op:$r $a),
    (Trunc (NewAs<op> (CarrierType $r), $a), $r), [(Is<NarrowOrBool> $r)]>;

// trunc a => trunc(a in the carrier's width)
def WidenTruncResult : Rule<(LLVM_TruncOp:$r NotNarrow:$a),
  (Trunc (ZResize $a, (CarrierType $r)), $r), [(Is<Narrow> $r), (Not<Carries> $a, $r)]>;

// anyext of a legal integer => zext
def ExtendLegal : Rule<(DX_AnyExtOp:$r Legal:$a), (ZExt $a, $r)>;
