// What every rule file is written with: guards, builders and constants. Those
// of one subject are in prelude/, and lib/Prelude has the C++. Each `def` of a
// guard or a builder is PDLL's too, through Prelude.pdll.
//
// A builder makes its op without flags, which is always sound.

#ifndef DXIL_PRELUDE_TD
#define DXIL_PRELUDE_TD

include "dialect/DX/Glue.td"
include "mlir/Dialect/LLVMIR/LLVMIntrinsicOps.td"
include "mlir/Dialect/LLVMIR/LLVMOps.td"
include "patterns/prelude/Signatures.td"

//===- Matching -----------------------------------------------------------===//

// Builds its results in order; the last takes the root's place. A source such as
// (LLVM_AddOp $a, $b) matches whatever the arguments that it leaves out hold.
class RuleInSteps<dag source, list<dag> results, list<dag> guards = [], int benefit = 0> : Pattern<
  !con(source, !dag(!getdagop<Op>(source), ?, !listsplat("_",
    !sub(!size(!getdagop<Op>(source).arguments), !size(source))))),
  results, guards, [], (addBenefit benefit)>;
class Rule<dag source, dag result, list<dag> guards = [], int benefit = 0>
    : RuleInSteps<source, [result], guards, benefit>;

// Names a table's rule after its op: "Add" for LLVM_AddOp.
class Short<Op op> {
  string text = !subst("Op", "", !subst("LLVM_", "", !subst("DXIL_", "", !cast<string>(op))));
}

class TargetType<string test, string summary>
    : Type<CPred<test # "($_self, &$_op)">, summary>;

def Legal : TargetType<"isLegalScalar", "a scalar of the target">;
def LegalInt : TargetType<"isLegalArithmetic", "i32, i64 or a native i16">, Integral;
def IllegalInt : Type<And<[AnySignlessInteger.predicate, Neg<LegalInt.predicate>]>,
                      "an integer that DXIL has no arithmetic on">, Integral;
def Narrow : TargetType<"isNarrow", "an integer that widens">, Integral;
def NotNarrow : TargetType<"!isNarrow", "no integer that widens">;
def NarrowOrBool : Type<Or<[Narrow.predicate, I1.predicate]>,
                        "an integer that widens for arithmetic">, Integral;
def Wide : Type<CPred<"isWide($_self)">, "an integer that splits in halves">, Integral;
def Over64 : Type<CPred<"isOver64($_self)">, "an integer of over 64 bits">, Integral;
def EmulatedHalf : TargetType<"isEmulatedHalf", "half without 16-bit types">, Floating;
def HalfOrFloat : AnyTypeOf<[F16, F32], "half or float, as DXIL has no double form">;
def Real : AnyTypeOf<[F16, F32, F64], "half, float or double">;

defvar AnyIntegers = LLVM_ScalarOrVectorOf<AnySignlessInteger>;
defvar AnyFloats = LLVM_ScalarOrVectorOf<LLVM_AnyFloat>;
defvar AnyNumbers = LLVM_ScalarOrVectorOf<AnyTypeOf<[AnySignlessInteger, LLVM_AnyFloat]>>;

// (Is<F32> $x) guards a value that the source pattern cannot, such as a result.
class Is<TypeConstraint type> : Noted<
  SubstLeaves<"$_op", "*$0.getParentRegion()->getParentOp()",
    SubstLeaves<"$_self", "$0.getType()", type.predicate>>, type.summary, (ins AnyType:$x)>;
// (Call<"llvm.name"> $name) guards an `llvm.call_intrinsic` by its callee.
class Call<string name> : Guard<"isIntrinsic($0, \"" # name # "\")", "it calls " # name,
                                (ins StrAttr:$callee)>;

def SameType : Ask<"haveSameType", (ins AnyType:$a, AnyType:$b), "the types are the same">;
class FromShaderModel<int minor> : Guard<"isFromShaderModel($0, " # minor # ")",
  "the shader model is 6." # minor # " or later", (ins AnyType:$x)>;
class Equals<int value> : Guard<"isIntEqual($0, " # value # ")", "the value is " # value,
                                (ins AnyType:$x)>;
class HasFlag<string flag> : Guard<"hasFlag($0, ::mlir::LLVM::FastmathFlags::" # flag # ")",
  "the op has the flag " # flag, (ins LLVM_FastmathFlagsAttr:$flags)>;
def IsConstant : Ask<"isConstant", (ins AnyType:$x), "the value is a constant">;

//===- Builders -----------------------------------------------------------===//

class NameOf<Op op> { string text = "\"" # op.opDialect.name # "." # op.opName # "\""; }

// These take the operands that ODS gives `op`.
class FromOds<string function, Op op, string arguments, dag inputs>
    : Build<function # "($_builder, $_loc, " # NameOf<op>.text # ", " # arguments # ")",
            inputs, ResultOf<op>>;
// (New<op> operands...), whose result has the type of its first operand.
class New<Op op> : FromOds<"buildOp", op, "$0, {$0...}", (ins OperandsOf<op>)>;
class NewAs<Op op> : FromOds<"buildOp", op, "$0, {$1...}", (ins AType:$type, OperandsOf<op>)>;
class Fast<Op op> : FromOds<"buildFastOp", op, "$0, {$1...}",
                            (ins LLVM_FastmathFlagsAttr:$flags, OperandsOf<op>)>;
// With the fast-math flags of another op.
class Like<Op op> : FromOds<"buildFastOp", op, "getFastmathFlags($0), {$1...}",
                            (ins AnOp:$model, OperandsOf<op>)>;
// The value itself, if it has that type.
class Cast<Op op> : FromOds<"buildCast", op, "$0, $1", (ins OperandsOf<op>, AType:$type)>;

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
def Negate : Make<"buildNegation", (ins AnyIntegers:$x), AnyIntegers>;
class CountZeros<string op> : Build<"::mlir::LLVM::" # op
  # "::create($_builder, $_loc, $0.getType(), $0, false).getResult()",
  (ins AnyIntegers:$x), AnyIntegers>;
def LeadingZeros : CountZeros<"CountLeadingZerosOp">;
def TrailingZeros : CountZeros<"CountTrailingZerosOp">;

def Select : FromOds<"buildOp", LLVM_SelectOp, "$1, {$0...}", (ins OperandsOf<LLVM_SelectOp>)>;
def IsPredicateFor : Ask<"isPredicateFor", (ins AnyAttr:$predicate, AnyType:$a),
                         "that is a predicate for such operands">;
// With the predicate of a matched icmp or fcmp.
def CompareBy : Make<"buildCompare", (ins AnyAttr:$predicate, AnyType:$a, AnyType:$b), AnyIntegers,
                     [IsPredicateFor]>;
class CompareWith<Op op, string predicate> : Build<
  "buildCompare($_builder, $_loc, ::mlir::LLVM::" # predicate # ", $0, $1)",
  (ins OperandsOf<op>), AnyIntegers>;
class ICmp<string predicate> : CompareWith<LLVM_ICmpOp, "ICmpPredicate::" # predicate>;
class FCmp<string predicate> : CompareWith<LLVM_FCmpOp, "FCmpPredicate::" # predicate>;

def Trunc : Cast<LLVM_TruncOp>;
def ZExt : Cast<LLVM_ZExtOp>;
def SExt : Cast<LLVM_SExtOp>;
def Bitcast : Cast<LLVM_BitcastOp>;
def FPExt : Cast<LLVM_FPExtOp>;
def FPTrunc : Cast<LLVM_FPTruncOp>;
// Extends or truncates, whichever reaches the type.
class Resize<bit signs> : Build<"buildResize($_builder, $_loc, $0, $1, " # !if(signs, "true", "false") # ")",
  (ins AnyIntegers:$x, ATypeThat<AnyIntegers>:$type), AnyIntegers>;
def ZResize : Resize<0>;
def SResize : Resize<1>;
// The integer with a float's bits.
def Bits : FromOds<"buildCast", LLVM_BitcastOp, "$0, getBitsType($0)", (ins AnyNumbers:$x)>;

// An integer in the type that carries it, by what the new bits must hold.
class Widen<Op op> : FromOds<"buildCast", op, "$0, getCarrierType($0)", (ins OperandsOf<op>)>;
def WidenAny : Widen<DX_AnyExtOp>;
def WidenUnsigned : Widen<LLVM_ZExtOp>;
def WidenSigned : Widen<LLVM_SExtOp>;

def Low : FromOds<"buildOp", DX_LowOp, "getScaledType($0, 1, 2), {$0}", (ins OperandsOf<DX_LowOp>)>;
def High : FromOds<"buildOp", DX_HighOp, "getScaledType($0, 1, 2), {$0}", (ins OperandsOf<DX_HighOp>)>;
def Pair : FromOds<"buildOp", DX_PairOp, "getScaledType($0, 2, 1), {$0...}", (ins OperandsOf<DX_PairOp>)>;

def CanBeLanes : Ask<"canBeLanes", (ins SomeValues:$values), "there is a scalar to be a lane">;
// A vector of these lanes.
def Lanes : Make<"buildLanes", (ins Variadic<AnyType>:$lanes), AnyType, [CanBeLanes]>;
// An aggregate of these fields.
def Fields : NewAs<DX_FieldsOp>;
class Lane<int index> : Build<"buildPart($_builder, $_loc, $0, " # index # ")", (ins AnyType:$whole)>;
class Field<int index> : Lane<index>;

//===- Types and constants ------------------------------------------------===//

class TypeOf<BuildableType type> : Build<type.builderCall, (ins), AType>;
def BitsType : Get<"getBitsType", (ins ATypeThat<AnyNumbers>:$type), AType>;
def CarrierType : Get<"getCarrierType", (ins ATypeThat<AnyIntegers>:$type), AType>;
def DoubledType : Build<"getScaledType($0, 2, 1)", (ins ATypeThat<AnyNumbers>:$type), AType>;

// (Int<1> type) and (Float<"0.5"> type); a vector gets it in each lane.
class Int<int value> : Build<"buildInt($_builder, $_loc, $0, " # value # ")",
                             (ins ATypeThat<AnyIntegers>:$type), AnyIntegers>;
class Float<string value> : Build<"buildFloat($_builder, $_loc, $0, " # value # ")",
                                  (ins ATypeThat<AnyFloats>:$type), AnyFloats>;
class Int32<int value>
    : Build<"buildInt($_builder, $_loc, $_builder.getI32Type(), " # value # ")", (ins), I32>;
def Zero : Make<"buildZero", (ins AType:$type)>;
def Poison : FromOds<"buildOp", LLVM_PoisonOp, "$0, {}", (ins AType:$type)>;

// A constant of `type` that tells of x's type.
class Measure<string value, TypeConstraint measured = AnyNumbers>
    : Build<"buildInt($_builder, $_loc, $1, " # value # ")",
            (ins measured:$x, ATypeThat<AnyIntegers>:$type), AnyIntegers>;
class Width<int plus = 0> : Measure<"getWidth($0) + (" # plus # ")">;
// The bits that widening adds.
def Slack : Measure<"getWidth($1) - getWidth($0)">;
def LowMask : Measure<"::llvm::APInt::getAllOnes(getWidth($0))">;
def SignBit : Measure<"::llvm::APInt::getSignMask(getWidth($0))">;
def FractionWidth : Measure<"getFractionWidth($0)", LLVM_AnyFloat>;
class Bias<int plus = 0> : Measure<"getBias($0) + (" # plus # ")", LLVM_AnyFloat>;

#endif // DXIL_PRELUDE_TD
