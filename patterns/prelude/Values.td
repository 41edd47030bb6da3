// Guards and builders on types, constants, flags and known bits. Where DRR takes
// a class's parameter, as in Equals<0>, PDLL takes an attribute.

#ifndef DXIL_PRELUDE_VALUES_TD
#define DXIL_PRELUDE_VALUES_TD

include "patterns/Prelude.td"

//===- Types --------------------------------------------------------------===//

defvar Pointer = LLVM_AnyPointer;
def Pointers : Type<LLVM_ScalarOrVectorOf<Pointer>.predicate, "a pointer or a vector of them">;
def Numbers : Type<AnyNumbers.predicate, "a number or a vector of them">;
def Bools : Type<LLVM_ScalarOrVectorOf<I1>.predicate, "i1 or a vector of it">, Integral;
def Scalar : AnyTypeOf<[AnySignlessInteger, AnyFloat], "an integer or a float">;

def IsLegal : Is<Legal>;
def IsLegalInt : Is<LegalInt>;
def IsIllegalInt : Is<IllegalInt>;
def IsNarrow : Is<Narrow>;
def IsWide : Is<Wide>;
def IsOver64 : Is<Over64>;
def IsEmulatedHalf : Is<EmulatedHalf>;
def IsInteger : Is<AnySignlessInteger>;
def IsFloat : Is<AnyFloat>;
def IsScalar : Is<Scalar>;
def IsPointer : Is<Pointer>;
def HoldsBools : Is<Bools>;
def HoldsIntegers : Is<AnyIntegers>;
def HoldsFloats : Is<AnyFloats>;
def HoldsNumbers : Is<Numbers>;
def HoldsPointers : Is<Pointers>;
def InAddressSpace : Ask<"isInAddressSpace", (ins AnyType:$p, ANumber:$space),
                         "it is a pointer into that address space">;
def Carries : Ask<"isCarrierOf", (ins AnyIntegers:$x, AnyIntegers:$narrow), "it is the carrier">;

// The type of a value, for an op that cannot infer its result's.
let pdllName = "TypeOf" in def TypeOfValue : Get<"TypeLike", (ins AnyType:$x), AType>;
def PointerType : Make<"getPointerType", (ins ANumber:$space), AType>;
// The integer that holds a pointer, for each of its lanes.
def AddressType : Get<"getAddressType", (ins ATypeThat<Pointers>:$pointer), AType>;

//===- The target ---------------------------------------------------------===//

let pdllName = "FromShaderModel" in
def FromMinorVersion : Ask<"isFromShaderModel", (ins AnyType:$x, ANumber:$minor),
                           "the shader model is 6.minor or later">;
def InLibrary : Ask<"isInLibrary", (ins AnyType:$x), "the target is a library">;

//===- Values and constants -----------------------------------------------===//

def Same : Ask<"isSameValue", (ins AnyType:$a, AnyType:$b), "the values are the same">;
def HasOneUse : Ask<"hasOneUse", (ins AnyType:$x), "the value has one use">;
def IsUnused : Ask<"isUnused", (ins AnyType:$x), "the value is unused">;
// In DRR, passes on a value that the rule has named.
def Use : Get<"::mlir::Value", (ins AnyType:$x)>;

let pdllName = "Equals" in
def EqualsAttribute : Ask<"isEqualTo", (ins AnyType:$x, AnyAttr:$value),
                          "it is a constant with that integer or float value">;
def IsLiteral : Ask<"isLiteral", (ins AnyType:$x), "the value is a literal">;
def IsNull : Ask<"isNull", (ins AnyType:$x), "all its bits are zero">;
def IsInfinite : Ask<"isInfinite", (ins AnyType:$x), "the value is a constant infinity">;
def IsPowerOfTwo : Ask<"isPowerOfTwo", (ins AnyType:$x), "the value is a power of two">;
def IsOdd : Ask<"isOdd", (ins AnyType:$x), "the value is an odd constant">;
def IsPositive : Ask<"isPositive", (ins AnyType:$x), "the value is a positive constant">;
def IsNegative : Ask<"isNegatable", (ins AnyType:$x), "the value is minus a positive constant">;
// Undef and poison count as zero.
def IsNumber : Ask<"isKnownNumber", (ins AnyType:$x), "the value is a known integer">;
def SameNumber : Ask<"isSameNumber", (ins AnyType:$a, AnyType:$b), "they are one known integer">;
def IsOne : Ask<"isOne", (ins ANumber:$n), "the number is 1">;

// A constant of the type of `like`, from an integer or float attribute.
def BuildConstant : Make<"buildConstant", (ins AnyType:$like, AnyAttr:$value)>;
def Log2 : Make<"buildLog2", (ins AnyIntegers:$x), AnyIntegers, [IsPowerOfTwo]>;
def WidthOf : Width<>;
def BiasOf : Bias<>;

def NumberOf : Get<"getKnownNumber", (ins AnyType:$x), ANumber, [IsNumber]>;
def Sum : Get<"getSum", (ins ANumber:$a, ANumber:$b), ANumber>;
// A number as a constant.
def IntOf : Make<"buildInt", (ins ATypeThat<AnyIntegers>:$type, ANumber:$n), AnyIntegers>;
def Int32Of : Build<"buildInt($_builder, $_loc, $_builder.getI32Type(), $0)", (ins ANumber:$n), I32>;

//===- Known bits ---------------------------------------------------------===//

def KeepsAllBits : Ask<"keepsAllBits", (ins AnyType:$x, AnyType:$mask),
                       "the mask clears no bit that may be set">;
def KeepsNoBits : Ask<"keepsNoBits", (ins AnyType:$x, AnyType:$mask),
                      "the mask keeps no bit that may be set">;
def HasSpareSignBits : Ask<"hasSpareSignBits", (ins AnyType:$x, AnyType:$shift),
                           "the bits shifted out are sign bits">;

//===- Flags, predicates and names ----------------------------------------===//

// These are properties or attributes of the llvm dialect, which PDLL cannot spell.
def HasNoSignedWrap : Ask<"hasNoSignedWrap", (ins AnyType:$x), "its op has the flag nsw">;
def HasNoUnsignedWrap : Ask<"hasNoUnsignedWrap", (ins AnyType:$x), "its op has the flag nuw">;
def FlagNames : Attr<CPred<"areFastmathFlags($_self)">, "fast-math flags, such as 'nnan, ninf'"> {
  let storageType = "::mlir::StringAttr";
}
def HasFlags : Ask<"hasFlags", (ins AnOp:$op, FlagNames:$flags), "the op has those fast-math flags">;
// The flags of an op, for the `fastmathFlags` of a new one.
def FlagsOf : Get<"getFastmathFlagsOrNone", (ins AnOp:$op), LLVM_FastmathFlagsAttr>;

def IsSigned : Ask<"isSigned", (ins ICmpPredicate:$p), "the comparison is signed">;
def IsUnsigned : Ask<"isUnsigned", (ins ICmpPredicate:$p), "the comparison is unsigned">;
def IsEquality : Ask<"isEquality", (ins ICmpPredicate:$p), "the comparison is eq or ne">;
def IsNotEqual : Ask<"isNotEqual", (ins ICmpPredicate:$p), "the comparison is ne">;
// An attribute, such as a predicate, an ordering or a scope, by the name that it is printed with.
def IsNamed : Ask<"isNamed", (ins AnOp:$op, StrAttr:$attribute, StrAttr:$name),
                  "that attribute of the op is printed so">;
def NamesPredicate : Ask<"namesPredicate", (ins StrAttr:$name, AnyType:$a),
                         "that is a predicate for such operands">;
// An icmp or an fcmp, by a predicate's name.
def Compare : Make<"buildNamedCompare", (ins StrAttr:$predicate, AnyType:$a, AnyType:$b), AnyIntegers,
                   [NamesPredicate]>;
def Calls : Ask<"callsIntrinsic", (ins AnOp:$call, StrAttr:$name), "it calls that intrinsic">;
def CallsMarker : Ask<"callsMarker", (ins AnOp:$call), "it calls donothing, sideeffect or fake.use">;

//===- Whole ops ----------------------------------------------------------===//

def HasOneResult : Ask<"hasOneResult", (ins AnOp:$op), "the op has one result">;
// The op once more, with its flags and attributes, on other operands.
def Again : Make<"buildAgain", (ins AnOp:$op, AType:$result, Variadic<AnyType>:$operands), AnyType,
                 [HasOneResult]>;
// The same for an op without a result.
def Redo : Make<"redo", (ins AnOp:$op, Variadic<AnyType>:$operands), Nothing>;

def HasNth : Ask<"hasNth", (ins SomeValues:$values, ANumber:$n), "there are more values than that">;
def Nth : Get<"getNth", (ins SomeValues:$values, ANumber:$n), AnyType, [HasNth]>;

#endif // DXIL_PRELUDE_VALUES_TD
