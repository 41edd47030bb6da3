// Float operations that are exact, done on the number's bits.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Floats.td"

def FractionMask : Measure<"::llvm::APInt::getLowBitsSet(getWidth($0), getFractionWidth($0))">;
def ExponentWidth : Measure<"getWidth($0) - getFractionWidth($0) - 1">;

// copysign(a, b) => a & ~sign | b & sign
def ExpandCopySign : Rule<(LLVM_CopySignOp Real:$a, $b),
  (WithTopWord $a, (BitOr (BitAnd (TopWord:$top $a), (SizeMask $top, $top)),
                          (BitAnd (TopWord $b), (SignBit $top, $top))))>;

//===- Classes ------------------------------------------------------------===//

class ClassTest<Op op, int classes> : Rule<
  (LLVM_IsFPClass:$r F32:$x, ConstantAttr<I32Attr, !cast<string>(classes)>),
  (NewAs<op> $r, $x), [], /*benefit=*/1>;
// is.fpclass(x, nan) => IsNaN x
def MapIsNaN : ClassTest<DXIL_IsNaNOp, 0x3>;
// is.fpclass(x, inf) => IsInf x
def MapIsInf : ClassTest<DXIL_IsInfOp, 0x204>;
// is.fpclass(x, finite) => IsFinite x
def MapIsFinite : ClassTest<DXIL_IsFiniteOp, 0x1F8>;
// is.fpclass(x, normal) => IsNormal x
def MapIsNormal : ClassTest<DXIL_IsNormalOp, 0x108>;

class Classes<string test, string summary> : Attr<
  CPred<!subst("mask", "(::llvm::cast<::mlir::IntegerAttr>($_self).getInt() & 0x3FF)", test)>, summary>;
def NoClass : Classes<"mask == 0", "no class">;
def OneNaNClass : Classes<"mask == 1 || mask == 2", "one class of NaN">;
def OneNumberClass : Classes<"mask > 2 && ::llvm::isPowerOf2_64(mask)", "one class of numbers">;
def SeveralClasses : Classes<"mask != 0 && !::llvm::isPowerOf2_64(mask)", "several classes">;
class TestOf<string classes> : Build<"::mlir::LLVM::IsFPClass::create($_builder, $_loc, "
  # "$_builder.getI1Type(), $0, " # !subst("mask", "$1.getInt()", classes) # ").getResult()">;

// is.fpclass(x, none) => false
def ExpandNoClass : Rule<(LLVM_IsFPClass:$r Real:$x, NoClass), (Int<0> $r)>;
// is.fpclass(x, c | d) => is.fpclass(x, c) | is.fpclass(x, d)
def SplitClasses : Rule<(LLVM_IsFPClass Real:$x, SeveralClasses:$classes),
  (BitOr (TestOf<"mask & -mask"> $x, $classes), (TestOf<"mask & (mask - 1)"> $x, $classes))>;

// The bit patterns of one class are one run of integers. Of a double's low word, it only
// matters whether it is zero.
class Limit<string end> : Build<"buildInt($_builder, $_loc, $2, squeezeToWord(getClassBits($0, $1.getInt())."
                                # end # "()))">;
class InRun<Type type, Attr kind, dag pattern> : Rule<(LLVM_IsFPClass type:$x, kind:$c),
  (ICmp<"ult"> (Sub pattern, (Limit<"getLower">:$first $x, $c, $top)),
               (Sub (Limit<"getUpper"> $x, $c, $top), $first))>;
defvar top = (TopWord:$top $x);
defvar squeezed = (BitOr top, (UMin (LowWord $x), (Int32<1>)));
// is.fpclass(x, c) => first <= bits x < end
def ExpandNumberClass : InRun<HalfOrFloat, OneNumberClass, top>;
// is.fpclass(x, c) => first <= bits x & ~sign < end
def ExpandNaNClass : InRun<HalfOrFloat, OneNaNClass, (BitAnd top, (SizeMask $top, $top))>;
// is.fpclass(x, c) => first <= high x | (low x != 0) < end
def ExpandDoubleNumberClass : InRun<F64, OneNumberClass, squeezed>;
// is.fpclass(x, c) => first <= (high x | (low x != 0)) & ~sign < end
def ExpandDoubleNaNClass : InRun<F64, OneNaNClass, (BitAnd squeezed, (SizeMask $top, $top))>;

//===- Exponents ----------------------------------------------------------===//

// n within the range of x's normal exponents, and 2^n in x's type.
def Clamp : Build<"buildClampedExponent($_builder, $_loc, $0, $1)">;
def PowerOfTwo : Build<"buildPowerOfTwo($_builder, $_loc, $0, $1)">;

// Three normal powers of two span every exponent that matters. The largest step
// comes last, so that only the last product rounds.
// ldexp(x, n) => x * 2^n3 * 2^n2 * 2^n1
def ExpandLdexp : Rule<(LLVM_LoadExpOp Real:$x, $power),
  (FMul (FMul (FMul $x,
    (PowerOfTwo (Clamp (Sub (Sub:$rest (WidenSigned:$n $power), (Clamp:$n1 $n, $x)),
                            (Clamp:$n2 $rest, $x)), $x), $x)),
    (PowerOfTwo $n2, $x)), (PowerOfTwo $n1, $x))>;

def ExponentType : Build<"getPartType($0.getType(), 1)">;
// A subnormal first moves left by s, until its top bit is the hidden one.
// frexp x => {x with the exponent of 0.5, exponent - bias + 1 - s}
def ExpandFrexp : Rule<(LLVM_FractionExpOp:$r HalfOrFloat:$x),
  (Fields $r,
    (Select
      (ICmp<"ult">:$ordinary
        (Sub (BitAnd:$size (Bits:$b $x), (SizeMask $x, $b)), (Int<1>:$one $b)),
        (Sub (Bits (Float<"INFINITY"> $x)), $one)),
      (CopySign (Bitcast (BitOr
        (BitAnd (Shl:$normal $size,
                  (New<LLVM_USubSat>:$s (LeadingZeros $size), (ExponentWidth $x, $b))),
                (FractionMask $x, $b)),
        (Bits (Float<"0.5"> $x))), $x), $x),
      $x),
    (SResize (Select $ordinary,
      (Sub (Sub (LShr $normal, (FractionWidth $x, $b)), $s), (Bias<-1> $x, $b)),
      (Int<0> $b)), (ExponentType $r)))>;
// A subnormal is first multiplied by 2^54, which makes it normal.
// frexp x => {x with the exponent of 0.5, exponent - 1022}
def ExpandDoubleFrexp : Rule<(LLVM_FractionExpOp:$r F64:$x),
  (Fields $r,
    (Select
      (ICmp<"ult">:$ordinary
        (Sub (BitAnd:$field
          (TopWord:$top (Select:$normal
            (ICmp<"eq">:$isSmall (BitAnd (TopWord $x), (Int32<0x7FF00000>:$mask)), (Int32<0>:$zero)),
            (FMul $x, (Float<"0x1p54"> $x)), $x)),
          $mask), (Int32<1>)),
        (Int32<0x7FEFFFFF>)),
      (WithTopWord $normal, (BitOr (Xor $top, $field), (Int32<0x3FE00000>))),
      $x),
    (SResize (Select $ordinary,
      (Sub (LShr $field, (Int32<20>)), (Select $isSmall, (Int32<!add(1022, 54)>), (Int32<1022>))),
      $zero), (ExponentType $r)))>;
