// What rule files are written with: guards, builders and constants.
//
// A builder makes its op without flags, which is always sound. Where one takes
// a type, a value of that type will do. lib/Legalize/RuleSupport.h has the C++.

#ifndef DXIL_PRELUDE_TD
#define DXIL_PRELUDE_TD

include "dialect/DX/Glue.td"
include "mlir/Dialect/LLVMIR/LLVMIntrinsicOps.td"
include "mlir/Dialect/LLVMIR/LLVMOps.td"
include "mlir/IR/PatternBase.td"

//===- Matching -----------------------------------------------------------===//

// Rule<(LLVM_AddOp $a, $b), ...> matches whatever the arguments that its root
// leaves out hold, such as flags.
class Rule<dag source, dag result, list<dag> guards = [], int benefit = 0> : Pattern<
  !con(source, !dag(!getdagop<Op>(source), ?, !listsplat("_",
    !sub(!size(!getdagop<Op>(source).arguments), !size(source))))),
  [result], guards, [], (addBenefit benefit)>;

// Names a table's rule after its op: "Add" for LLVM_AddOp.
class Short<Op op> {
  string text = !subst("Op", "", !subst("LLVM_", "", !subst("DXIL_", "", !cast<string>(op))));
}

class TargetType<string test, string summary>
    : Type<CPred<test # "($_self, &$_op)">, summary>;

def Legal : TargetType<"isLegalScalar", "a scalar of the target">;
def LegalInt : TargetType<"isLegalArithmetic", "i32, i64 or a native i16">;
def IllegalInt : Type<And<[AnySignlessInteger.predicate, Neg<LegalInt.predicate>]>,
                      "an integer that DXIL has no arithmetic on">;
def Narrow : TargetType<"isNarrow", "an integer that widens">;
def NotNarrow : TargetType<"!isNarrow", "no integer that widens">;
def NarrowOrBool : Type<Or<[Narrow.predicate, I1.predicate]>,
                        "an integer that widens for arithmetic">;
def Wide : Type<CPred<"isWide($_self)">, "an integer that splits in halves">;
def Over64 : Type<CPred<"isOver64($_self)">, "an integer of over 64 bits">;
def EmulatedHalf : TargetType<"isEmulatedHalf", "half without 16-bit types">;
def HalfOrFloat : AnyTypeOf<[F16, F32], "half or float, as DXIL has no double form">;
def Real : AnyTypeOf<[F16, F32, F64], "half, float or double">;

// (Is<F32> $x) guards a value that the source pattern cannot, such as a result.
class Is<TypeConstraint type> : Constraint<
  SubstLeaves<"$_op", "*$0.getParentRegion()->getParentOp()",
    SubstLeaves<"$_self", "$0.getType()", type.predicate>>, type.summary>;
// (Call<"llvm.name"> $name) guards an `llvm.call_intrinsic` by its callee.
class Call<string name> : Constraint<CPred<"isIntrinsic($0, \"" # name # "\")">, "it calls " # name>;
class Guard<string test, string summary> : Constraint<CPred<test>, summary>;
class Not<Constraint guard>
    : Constraint<Neg<guard.predicate>, "not: " # guard.summary>;

def SameType : Guard<"$0.getType() == $1.getType()", "the types are the same">;
class FromShaderModel<int minor> : Guard<
  "getTarget($0.getParentRegion()->getParentOp()).minor >= " # minor,
  "the shader model is 6." # minor # " or later">;
class Equals<int value> : Guard<"isIntEqual($0, " # value # ")",
                                "the value is " # value>;
class HasFlag<string flag> : Guard<"::mlir::LLVM::bitEnumContainsAll($0.getValue(), "
  # "::mlir::LLVM::FastmathFlags::" # flag # ")", "the op has the flag " # flag>;
def IsConstant : Guard<"::mlir::matchPattern($0, ::mlir::m_Constant())",
                       "the value is a constant">;

//===- Builders -----------------------------------------------------------===//

// Makes an op, a constant or a type, and decides nothing.
class Build<string call> : NativeCodeCall<call>;

// The same for an op without a result.
class Emit<string call> : Build<call> { let numReturns = 0; }

class NameOf<Op op> { string text = "\"" # op.opDialect.name # "." # op.opName # "\""; }

// (New<op> operands...), whose result has the type of its first operand.
class New<Op op> : Build<
  "buildOp($_builder, $_loc, " # NameOf<op>.text # ", $0, {$0...})">;
// (NewAs<op> type, operands...)
class NewAs<Op op> : Build<
  "buildOp($_builder, $_loc, " # NameOf<op>.text # ", $0, {$1...})">;
// (Fast<op> fastmathFlags, operands...)
class Fast<Op op> : Build<
  "buildFastOp($_builder, $_loc, " # NameOf<op>.text # ", $0, {$1...})">;
// (Cast<op> value, type) is the value itself if it has that type.
class Cast<Op op> : Build<
  "buildCast($_builder, $_loc, " # NameOf<op>.text # ", $0, $1)">;

def Add : New<LLVM_AddOp>;
def Sub : New<LLVM_SubOp>;
def Mul : New<LLVM_MulOp>;
def BitAnd : New<LLVM_AndOp>;
def BitOr : New<LLVM_OrOp>;
def Xor : New<LLVM_XOrOp>;
def Shl : New<LLVM_ShlOp>;
def LShr : New<LLVM_LShrOp>;
def AShr : New<LLVM_AShrOp>;
def UMin : New<LLVM_UMinOp>;
def SMin : New<LLVM_SMinOp>;
def SMax : New<LLVM_SMaxOp>;
def FAdd : New<LLVM_FAddOp>;
def FSub : New<LLVM_FSubOp>;
def FMul : New<LLVM_FMulOp>;
def FDiv : New<LLVM_FDivOp>;
def FNeg : New<LLVM_FNegOp>;
def FAbs : New<LLVM_FAbsOp>;
def CopySign : New<LLVM_CopySignOp>;

def Freeze : New<LLVM_FreezeOp>;
def Scale : New<LLVM_LoadExpOp>;
def Negate : Build<"buildOp($_builder, $_loc, \"llvm.sub\", $0, "
  # "{buildZero($_builder, $_loc, $0), $0})">;
class CountZeros<string op> : Build<"::mlir::LLVM::" # op
  # "::create($_builder, $_loc, $0.getType(), $0, false).getResult()">;
def LeadingZeros : CountZeros<"CountLeadingZerosOp">;
def TrailingZeros : CountZeros<"CountTrailingZerosOp">;

def Select : Build<"buildOp($_builder, $_loc, \"llvm.select\", $1, {$0...})">;
// (CompareBy predicate, a, b), with the predicate of a matched icmp or fcmp.
def CompareBy : Build<"buildCompare($_builder, $_loc, $0.getValue(), $1, $2)">;
class ICmp<string predicate> : Build<"buildCompare($_builder, $_loc, "
  # "::mlir::LLVM::ICmpPredicate::" # predicate # ", $0, $1)">;
class FCmp<string predicate> : Build<"buildCompare($_builder, $_loc, "
  # "::mlir::LLVM::FCmpPredicate::" # predicate # ", $0, $1)">;

def Trunc : Cast<LLVM_TruncOp>;
def ZExt : Cast<LLVM_ZExtOp>;
def SExt : Cast<LLVM_SExtOp>;
def Bitcast : Cast<LLVM_BitcastOp>;
def FPExt : Cast<LLVM_FPExtOp>;
def FPTrunc : Cast<LLVM_FPTruncOp>;
// Extend or truncate, whichever reaches the type.
def ZResize : Build<"buildResize($_builder, $_loc, $0, $1, false)">;
def SResize : Build<"buildResize($_builder, $_loc, $0, $1, true)">;
// The integer with a float's bits.
def Bits : Build<"buildCast($_builder, $_loc, \"llvm.bitcast\", $0, getBitsType($0))">;

// An integer in the type that carries it, by what the new bits must hold.
class Widen<Op op> : Build<"buildCast($_builder, $_loc, " # NameOf<op>.text
  # ", $0, getCarrierType($0))">;
def WidenAny : Widen<DX_AnyExtOp>;
def WidenUnsigned : Widen<LLVM_ZExtOp>;
def WidenSigned : Widen<LLVM_SExtOp>;

def Low : Build<"buildOp($_builder, $_loc, \"dx.low\", getScaledType($0, 1, 2), {$0})">;
def High : Build<"buildOp($_builder, $_loc, \"dx.high\", getScaledType($0, 1, 2), {$0})">;
def Pair : Build<"buildOp($_builder, $_loc, \"dx.pair\", getScaledType($0, 2, 1), {$0...})">;

// (Lanes lanes...) is a vector, (Fields type, fields...) an aggregate.
def Lanes : Build<"buildLanes($_builder, $_loc, {$0...})">;
def Fields : NewAs<DX_FieldsOp>;
class Lane<int index> : Build<"buildPart($_builder, $_loc, $0, " # index # ")">;
class Field<int index> : Lane<index>;

//===- Types and constants ------------------------------------------------===//

class TypeOf<BuildableType type> : Build<type.builderCall>;
def BitsType : Build<"getBitsType($0)">;
def CarrierType : Build<"getCarrierType($0)">;
def DoubledType : Build<"getScaledType($0, 2, 1)">;

// (Int<1> type) and (Float<"0.5"> type); a vector gets it in each lane.
class Int<int value> : Build<"buildInt($_builder, $_loc, $0, " # value # ")">;
class Float<string value> : Build<"buildFloat($_builder, $_loc, $0, " # value # ")">;
class Int32<int value>
    : Build<"buildInt($_builder, $_loc, $_builder.getI32Type(), " # value # ")">;
def Zero : Build<"buildZero($_builder, $_loc, $0)">;
def Poison : Build<"buildOp($_builder, $_loc, \"llvm.mlir.poison\", $0, {})">;

// (Measure<...> x, type) is a constant of that type, which tells of x's type.
class Measure<string value> : Build<"buildInt($_builder, $_loc, $1, " # value # ")">;
class Width<int plus = 0> : Measure<"getWidth($0) + (" # plus # ")">;
// The bits that widening adds.
def Slack : Measure<"getWidth($1) - getWidth($0)">;
def LowMask : Measure<"::llvm::APInt::getLowBitsSet(getWidth($1), getWidth($0))">;
def SignBit : Measure<"::llvm::APInt::getOneBitSet(getWidth($1), getWidth($0) - 1)">;
def FractionWidth : Measure<"getFractionWidth($0)">;
class Bias<int plus = 0> : Measure<"getBias($0) + (" # plus # ")">;

#endif // DXIL_PRELUDE_TD
