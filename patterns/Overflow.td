// Arithmetic that reports overflow, or saturates.

include "dialect/DXIL/Operations.td"
include "patterns/Prelude.td"

def NotI32 : Type<And<[AnySignlessInteger.predicate, Neg<I32.predicate>]>,
                  "an integer of other than 32 bits">;
defvar AnyInt = AnySignlessInteger;

// (First<op> a, b) is the first result of an operation that has two.
class First<Op op> : Build<"::mlir::dxil::" # !subst("DXIL_", "", !cast<string>(op))
  # "::create($_builder, $_loc, $0, $1)->getResult(0)">;
def Second : Build<"$0.getDefiningOp()->getResult(1)">;

// UAddc and USubb are no shorter than these, and dxil-spirv cannot run them.
// uadd.with.overflow(a, b) => {a + b, a + b < a}
def ExpandUAddWithOverflow : Rule<(LLVM_UAddWithOverflowOp:$r AnyInt:$a, $b),
  (Fields $r, (Add:$sum $a, $b), (ICmp<"ult"> $sum, $a))>;
// usub.with.overflow(a, b) => {a - b, a < b}
def ExpandUSubWithOverflow : Rule<(LLVM_USubWithOverflowOp:$r AnyInt:$a, $b),
  (Fields $r, (Sub $a, $b), (ICmp<"ult"> $a, $b))>;

// The result moves from a in the direction of b's sign, unless it wrapped.
class SignedOverflow<Op op, Build compute, string lowers> : Rule<(op:$r AnyInt:$a, $b),
  (Fields $r, (compute:$v $a, $b), (Xor (ICmp<"slt"> $v, $a), (ICmp<lowers> $b, (Int<0> $b))))>;
// sadd.with.overflow(a, b) => {a + b, (a + b < a) != (b < 0)}
def ExpandSAddWithOverflow : SignedOverflow<LLVM_SAddWithOverflowOp, Add, "slt">;
// ssub.with.overflow(a, b) => {a - b, (a - b < a) != (b > 0)}
def ExpandSSubWithOverflow : SignedOverflow<LLVM_SSubWithOverflowOp, Sub, "sgt">;

// umul.with.overflow(a, b) => {low, high != 0} of UMul(a, b)
def MapUMulWithOverflow : Rule<(LLVM_UMulWithOverflowOp:$r I32:$a, $b),
  (Fields $r, (Second (First<DXIL_UMulOp>:$high $a, $b)), (ICmp<"ne"> $high, (Int<0> $a)))>;
// smul.with.overflow(a, b) => {low, high != low >> 31} of IMul(a, b)
def MapSMulWithOverflow : Rule<(LLVM_SMulWithOverflowOp:$r I32:$a, $b),
  (Fields $r, (Second:$low (First<DXIL_IMulOp>:$high $a, $b)),
              (ICmp<"ne"> $high, (AShr $low, (Int<31> $a))))>;

def Over16Under32 : Type<CPred<"$_self.isInteger() && getWidth($_self) > 16 && getWidth($_self) < 32">,
                         "an integer of 17 to 31 bits">;
def WordAndBool : Build<"::mlir::Type(::mlir::LLVM::LLVMStructType::getLiteral($_builder.getContext(), "
                      # "{$_builder.getI32Type(), $_builder.getI1Type()}))">;
// The full product would need 64-bit integers. With a at the top of a word, the word overflows when a * b does.
class ProductInWord<Op op, Build extend> : Rule<(op:$r Over16Under32:$a, $b),
  (Fields $r, (Mul $a, $b),
    (Field<1> (NewAs<op> (WordAndBool), (Shl (extend:$x $a, (TypeOf<I32>)), (Slack $a, $x)), (extend $b, $x)))),
  [], /*benefit=*/1>;
// umul.with.overflow(a, b) => {a * b, whether (zext a << slack) * zext b overflows}
def WidenUMulWithOverflow : ProductInWord<LLVM_UMulWithOverflowOp, ZExt>;
// smul.with.overflow(a, b) => {a * b, whether (sext a << slack) * sext b overflows}
def WidenSMulWithOverflow : ProductInWord<LLVM_SMulWithOverflowOp, SExt>;

class FullProduct<Op op, Build extend> : Rule<(op:$r NotI32:$a, $b),
  (Fields $r, (Trunc:$low (Mul:$full (extend:$x $a, (DoubledType $a)), (extend $b, $x)), $a),
              (ICmp<"ne"> $full, (extend $low, $full)))>;
// umul.with.overflow(a, b) => {low, zext a * zext b != zext low}
def ExpandUMulWithOverflow : FullProduct<LLVM_UMulWithOverflowOp, ZExt>;
// smul.with.overflow(a, b) => {low, sext a * sext b != sext low}
def ExpandSMulWithOverflow : FullProduct<LLVM_SMulWithOverflowOp, SExt>;

// uadd.sat(a, b) => umin(a, ~b) + b
def ExpandUAddSat : Rule<(LLVM_UAddSat AnyInt:$a, $b), (Add (UMin $a, (Xor $b, (Int<-1> $b))), $b)>;
// usub.sat(a, b) => a - umin(a, b)
def ExpandUSubSat : Rule<(LLVM_USubSat AnyInt:$a, $b), (Sub $a, (UMin $a, $b))>;

// A signed result can only leave the range on the side of a's sign.
defvar limit = (Xor (AShr $a, (Width<-1> $a, $a)), (Sub (SignBit $a, $a), (Int<1> $a)));
class SignedSaturation<Op op, Build compute, string lowers> : Rule<(op AnyInt:$a, $b),
  (Select (Xor (ICmp<"slt"> (compute:$v $a, $b), $a), (ICmp<lowers> $b, (Int<0> $b))), limit, $v)>;
// sadd.sat(a, b) => overflow ? the limit on a's side : a + b
def ExpandSAddSat : SignedSaturation<LLVM_SAddSat, Add, "slt">;
// ssub.sat(a, b) => overflow ? the limit on a's side : a - b
def ExpandSSubSat : SignedSaturation<LLVM_SSubSat, Sub, "sgt">;

class SaturatingShift<Op op, Build back, dag bound> : Rule<(op AnyInt:$a, $n),
  (Select (ICmp<"ne"> (back (Shl:$v $a, $n), $n), $a), bound, $v)>;
// ushl.sat(a, n) => a << n >> n != a ? -1 : a << n
def ExpandUShlSat : SaturatingShift<LLVM_USHLSat, LShr, (Int<-1> $a)>;
// sshl.sat(a, n) => a << n >> n != a ? the limit on a's side : a << n
def ExpandSShlSat : SaturatingShift<LLVM_SSHLSat, AShr, limit>;
