// An integer of 128 bits or more is a pair of halves, which split again until
// they have 64. `dx.pair`, `dx.low` and `dx.high` are the glue.

include "patterns/Prelude.td"

// An i64 splits too if the module only moves such, as not every device has them.
def WideOrMoved : Type<Or<[Wide.predicate, CPred<"isMovedLong($_self)">]>, Wide.summary>, Integral;

// op(a, b) => pair(op(a.low, b.low), op(a.high, b.high))
foreach op = [LLVM_AndOp, LLVM_OrOp, LLVM_XOrOp] in
  def Split # Short<op>.text : Rule<(op WideOrMoved:$a, $b),
    (Pair (New<op> (Low $a), (Low $b)), (New<op> (High $a), (High $b)))>;

// select(c, a, b) => pair(select(c, a.low, b.low), select(c, a.high, b.high))
def SplitSelect : Rule<(LLVM_SelectOp $c, WideOrMoved:$a, $b),
  (Pair (Select $c, (Low $a), (Low $b)), (Select $c, (High $a), (High $b)))>;
// freeze a => pair(freeze a.low, freeze a.high)
def SplitFreeze : Rule<(LLVM_FreezeOp WideOrMoved:$a), (Pair (Freeze (Low $a)), (Freeze (High $a)))>;

// a + b => pair(a.low + b.low, a.high + b.high + carry)
def SplitAdd : Rule<(LLVM_AddOp Wide:$a, $b),
  (Pair (Add:$sum (Low:$al $a), (Low $b)),
        (Add (Add (High $a), (High $b)), (ZExt (ICmp<"ult"> $sum, $al), $al)))>;
// a - b => pair(a.low - b.low, a.high - b.high - borrow)
def SplitSub : Rule<(LLVM_SubOp Wide:$a, $b),
  (Pair (Sub (Low:$al $a), (Low:$bl $b)),
        (Sub (Sub (High $a), (High $b)), (ZExt (ICmp<"ult"> $al, $bl), $al)))>;
// a * b => pair(a.low * b.low, mul_high(a.low, b.low) + the cross products)
def SplitMul : Rule<(LLVM_MulOp Wide:$a, $b),
  (Pair (Mul (Low:$al $a), (Low:$bl $b)),
        (Add (New<DX_MulHighOp> $al, $bl), (Add (Mul $al, (High $b)), (Mul (High $a), $bl))))>;

// Long multiplication in digits of half the width. No sum below can overflow:
//   t = a1 b0 + (a0 b0 >> h)     u = a0 b1 + (t & mask)
// mul_high(a, b) => a1 b1 + (t >> h) + (u >> h)
def ExpandMulHigh : Rule<(DX_MulHighOp $a, $b),
  (Add (Add (Mul (LShr:$a1 $a, (Measure<"getWidth($0) / 2">:$h $a, $a)), (LShr:$b1 $b, $h)),
            (LShr (Add:$t (Mul $a1, (BitAnd:$b0 $b, (LShr:$mask (Int<-1> $a), $h))),
                          (LShr (Mul (BitAnd:$a0 $a, $mask), $b0), $h)), $h)),
       (LShr (Add (Mul $a0, $b1), (BitAnd $t, $mask)), $h))>;

// With s = n mod h, the bits that cross between the halves move by h - s. That
// is done as 1 and then h - 1 - s, since a shift by h would be poison.
// a << n => n < h ? pair(a.low << s, a.high << s | crossing) : pair(0, a.low << s)
def SplitShl : Rule<(LLVM_ShlOp WideOrMoved:$a, $n),
  (Pair (Select (ICmp<"ult">:$small (Low:$nl $n), (Width<> $nl, $nl)),
                (Shl:$moved (Low:$al $a), (BitAnd:$s $nl, (Width<-1>:$top $nl, $nl))),
                (Int<0> $al)),
        (Select $small,
                (BitOr (Shl (High $a), $s), (LShr (LShr $al, (Int<1> $al)), (Xor $s, $top))),
                $moved))>;

class SplitRightShift<Op op, dag fill> : Rule<(op WideOrMoved:$a, $n),
  (Pair (Select (ICmp<"ult">:$small (Low:$nl $n), (Width<> $nl, $nl)),
                (BitOr (LShr (Low $a), (BitAnd:$s $nl, (Width<-1>:$top $nl, $nl))),
                       (Shl (Shl (High:$ah $a), (Int<1> $ah)), (Xor $s, $top))),
                (New<op>:$moved $ah, $s)),
        (Select $small, $moved, fill))>;
// a >> n => n < h ? pair(a.low >> s | crossing, a.high >> s) : pair(a.high >> s, 0)
def SplitLShr : SplitRightShift<LLVM_LShrOp, (Int<0> $ah)>;
// a >> n => n < h ? pair(a.low >> s | crossing, a.high >> s) : pair(a.high >> s, sign)
def SplitAShr : SplitRightShift<LLVM_AShrOp, (AShr $ah, $top)>;

def CompareUnsignedBy
    : Build<"buildCompare($_builder, $_loc, getUnsigned($0.getValue()), $1, $2)">;
// a < b => a.high == b.high ? a.low <u b.low : a.high < b.high
def SplitCompare : Rule<(LLVM_ICmpOp $p, Wide:$a, $b),
  (Select (ICmp<"eq"> (High:$ah $a), (High:$bh $b)),
          (CompareUnsignedBy $p, (Low $a), (Low $b)), (CompareBy $p, $ah, $bh))>;

def HalfType : Build<"getScaledType($0, 1, 2)">;
// trunc a => trunc a.low
def SplitTrunc : Rule<(LLVM_TruncOp:$r WideOrMoved:$a), (Trunc (Low $a), $r), [(Is<NotNarrow> $r)]>;
// zext a => pair(zext a, 0)
def SplitZExt : Rule<(LLVM_ZExtOp:$r NotNarrow:$a),
  (Pair (ZExt:$low $a, (HalfType $r)), (Int<0> $low)), [(Is<WideOrMoved> $r)]>;
// sext a => pair(sext a, its sign)
def SplitSExt : Rule<(LLVM_SExtOp:$r NotNarrow:$a),
  (Pair (SExt:$low $a, (HalfType $r)), (AShr $low, (Width<-1> $low, $low))), [(Is<Wide> $r)]>;
