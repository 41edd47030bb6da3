// Counting, reversing and rotating bits.

include "dialect/DXIL/Operations.td"
include "patterns/Prelude.td"

class Count<Op op> : Build<"buildOp($_builder, $_loc, " # NameOf<op>.text
  # ", $_builder.getI32Type(), {$0})">;
def Population : New<LLVM_CtPopOp>;
def Reverse : New<LLVM_BitReverseOp>;
def Swap : New<LLVM_ByteSwapOp>;

//===- Legal widths -------------------------------------------------------===//

// ctpop a => Countbits a
def MapCtPop : Rule<(LLVM_CtPopOp LegalInt:$a), (ZResize (Count<DXIL_CountbitsOp> $a), $a)>;
// bitreverse a => Bfrev a
def MapBitReverse : Rule<(LLVM_BitReverseOp LegalInt:$a), (New<DXIL_BfrevOp> $a)>;

// Both scans give -1 for zero. FirstbitHi counts from the top.
multiclass Scan<Op op, Op scan> {
  // ctlz a => umin(FirstbitHi a, width)
  def Map # NAME : Rule<(op LegalInt:$a, ConstantAttr<I1Attr, "false">),
    (ZResize (UMin (Count<scan>:$n $a), (Width<> $a, $n)), $a)>;
  // ctlz a => FirstbitHi a, when zero gives poison
  def Map # NAME # OfNonzero : Rule<(op LegalInt:$a, ConstantAttr<I1Attr, "true">),
    (ZResize (Count<scan> $a), $a)>;
}
defm Ctlz : Scan<LLVM_CountLeadingZerosOp, DXIL_FirstbitHiOp>;
defm Cttz : Scan<LLVM_CountTrailingZerosOp, DXIL_FirstbitLoOp>;

//===- Narrow widths ------------------------------------------------------===//

// ctpop a => ctpop(zext a)
def WidenCtPop : Rule<(LLVM_CtPopOp NarrowOrBool:$a), (Trunc (Population (WidenUnsigned $a)), $a)>;
// ctlz a => ctlz(zext a) - slack
def WidenCtlz : Rule<(LLVM_CountLeadingZerosOp NarrowOrBool:$a),
  (Trunc (Sub (LeadingZeros (WidenUnsigned:$w $a)), (Slack $a, $w)), $a)>;
// cttz a => cttz(anyext a | 1 << width)
def WidenCttz : Rule<(LLVM_CountTrailingZerosOp NarrowOrBool:$a),
  (Trunc (TrailingZeros (BitOr (WidenAny:$w $a), (Shl (Int<1> $w), (Width<> $a, $w)))), $a)>;
// bitreverse a => bitreverse(anyext a) >> slack
def WidenBitReverse : Rule<(LLVM_BitReverseOp NarrowOrBool:$a),
  (Trunc (LShr (Reverse (WidenAny:$w $a)), (Slack $a, $w)), $a)>;
// bswap a => bswap(anyext a) >> slack
def WidenByteSwap : Rule<(LLVM_ByteSwapOp Narrow:$a),
  (Trunc (LShr (Swap (WidenAny:$w $a)), (Slack $a, $w)), $a), [(Not<Is<I16>> $a)]>;

//===- Wide widths --------------------------------------------------------===//

// ctpop a => ctpop a.low + ctpop a.high
def SplitCtPop : Rule<(LLVM_CtPopOp Wide:$a),
  (ZExt (Add (Population (Low $a)), (Population (High $a))), $a)>;

class SplitScan<Op op, Build count, Build first, Build second> : Rule<(op Wide:$a),
  (ZExt (Select (ICmp<"eq"> (first:$half $a), (Int<0> $half)),
                (Add (count (second $a)), (Width<> $half, $half)), (count $half)), $a)>;
// ctlz a => a.high == 0 ? ctlz a.low + h : ctlz a.high
def SplitCtlz : SplitScan<LLVM_CountLeadingZerosOp, LeadingZeros, High, Low>;
// cttz a => a.low == 0 ? cttz a.high + h : cttz a.low
def SplitCttz : SplitScan<LLVM_CountTrailingZerosOp, TrailingZeros, Low, High>;

// op a => pair(op a.high, op a.low)
foreach op = [LLVM_BitReverseOp, LLVM_ByteSwapOp] in
  def Split # Short<op>.text : Rule<(op Wide:$a), (Pair (New<op> (High $a)), (New<op> (Low $a)))>;

//===- What DXIL has no operation for -------------------------------------===//

// bswap a => a << 8 | a >> 8
def ExpandByteSwap16 : Rule<(LLVM_ByteSwapOp I16:$a),
  (BitOr (Shl $a, (Int<8>:$byte $a)), (LShr $a, $byte))>;
// bswap a => a << 24 | (a & 0xFF00) << 8 | a >> 8 & 0xFF00 | a >> 24
def ExpandByteSwap32 : Rule<(LLVM_ByteSwapOp I32:$a),
  (BitOr (BitOr (Shl $a, (Int<24>:$far $a)),
                (Shl (BitAnd $a, (Int<0xFF00>:$mask $a)), (Int<8>:$near $a))),
         (BitOr (BitAnd (LShr $a, $near), $mask), (LShr $a, $far)))>;
// bswap a => bswap(low word) << 32 | bswap(high word)
def ExpandByteSwap64 : Rule<(LLVM_ByteSwapOp I64:$a),
  (BitOr (Shl (ZExt (Swap (Trunc $a, (TypeOf<I32>))), $a), (Int<32>:$word $a)),
         (ZExt (Swap (Trunc (LShr $a, $word), (TypeOf<I32>))), $a))>;

def MultiBit : Type<And<[AnySignlessInteger.predicate, Neg<I1.predicate>]>,
                    "an integer of several bits">;
// With s = n mod width. The other shift is by 1 and then by width - 1 - s, since
// one by the whole width would be poison.
// fshl(a, b, n) => a << s | b >> width - s
def ExpandFshl : Rule<(LLVM_FshlOp MultiBit:$a, $b, $n),
  (BitOr (Shl $a, (New<LLVM_URemOp>:$s $n, (Width<> $a, $a))),
         (LShr (LShr $b, (Int<1> $a)), (Sub (Width<-1> $a, $a), $s)))>;
// fshr(a, b, n) => b >> s | a << width - s
def ExpandFshr : Rule<(LLVM_FshrOp MultiBit:$a, $b, $n),
  (BitOr (LShr $b, (New<LLVM_URemOp>:$s $n, (Width<> $a, $a))),
         (Shl (Shl $a, (Int<1> $a)), (Sub (Width<-1> $a, $a), $s)))>;
// fshl(a, b, n) => a, on one bit
def FshlOfBool : Rule<(LLVM_FshlOp I1:$a), (replaceWithValue $a)>;
// fshr(a, b, n) => b, on one bit
def FshrOfBool : Rule<(LLVM_FshrOp I1:$a, $b), (replaceWithValue $b)>;
