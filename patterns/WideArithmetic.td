// Operations on integers of over 64 bits that do not split by halves.

include "patterns/Prelude.td"

defvar sizeOfA = (SMax $a, (Negate $a));
defvar sizeOfB = (SMax $b, (Negate $b));

// a sdiv b => |a| udiv |b|, negated if the signs differ
def ExpandWideSDiv : Rule<(LLVM_SDivOp Over64:$a, $b),
  (Select (ICmp<"slt"> (Xor $a, $b), (Int<0> $a)),
          (Negate (New<LLVM_UDivOp>:$size sizeOfA, sizeOfB)), $size)>;
// a srem b => |a| urem |b|, with a's sign
def ExpandWideSRem : Rule<(LLVM_SRemOp Over64:$a, $b),
  (Select (ICmp<"slt"> $a, (Int<0> $a)), (Negate (New<LLVM_URemOp>:$size sizeOfA, sizeOfB)), $size)>;

// The top 64 bits decide the rounding, once their last one also tells whether
// any of the n bits below them is set.
// uitofp a => ldexp(uitofp(a >> n | sticky), n)
def ExpandWideUIToFP : Rule<(LLVM_UIToFPOp:$r Over64:$a),
  (Scale (NewAs<LLVM_UIToFPOp> $r, (BitOr
    (Trunc:$top (LShr:$kept $a, (ZExt:$shift (New<LLVM_USubSat>:$n
      (Width<-64> $a, (TypeOf<I32>)), (Trunc (LeadingZeros $a), (TypeOf<I32>))), $a)), (TypeOf<I64>)),
    (ZExt (ICmp<"ne"> (Shl $kept, $shift), $a), $top))), $n)>;
// sitofp a => uitofp |a|, with a's sign
def ExpandWideSIToFP : Rule<(LLVM_SIToFPOp:$r Over64:$a),
  (Select (ICmp<"slt"> $a, (Int<0> $a)), (FNeg (NewAs<LLVM_UIToFPOp>:$size $r, sizeOfA)), $size)>;

// n is what the exponent has over 62, so the scaling loses no digit.
class WideFromFloat<Op op, Build extend> : Rule<(op:$r Real:$x),
  (Shl (extend (NewAs<op> (TypeOf<I64>), (Scale $x, (Negate (New<LLVM_USubSat>:$n
         (ZResize (LShr (Bits:$bits (FAbs $x)), (FractionWidth $x, $bits)), (TypeOf<I32>)),
         (Bias<62> $x, (TypeOf<I32>)))))), $r),
       (ZExt $n, $r)), [(Is<Over64> $r)]>;
// fptoui x => zext(fptoui(ldexp(x, -n))) << n
def ExpandWideFPToUI : WideFromFloat<LLVM_FPToUIOp, ZExt>;
// fptosi x => sext(fptosi(ldexp(x, -n))) << n
def ExpandWideFPToSI : WideFromFloat<LLVM_FPToSIOp, SExt>;
