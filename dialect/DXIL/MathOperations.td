// The `dx.op` operations that compute on their arguments alone.

#ifndef DXIL_MATH_OPERATIONS_TD
#define DXIL_MATH_OPERATIONS_TD

include "dialect/DXIL/OperationForm.td"

def DXIL_HalfOrFloat : DXIL_Overloads<[DXIL_F16, DXIL_F32]>;
def DXIL_HalfOrFloatLanes : DXIL_Overloads<[DXIL_F16, DXIL_F32], 1>;
def DXIL_FloatLanes : DXIL_Overloads<DXIL_Floats, 1>;
def DXIL_DoubleLanes : DXIL_Overloads<[DXIL_F64], 1>;
def DXIL_IntegerLanes : DXIL_Overloads<DXIL_Integers, 1>;
def DXIL_OnlyI32 : DXIL_Overloads<[DXIL_I32]>;
def DXIL_OnlyF32 : DXIL_Overloads<[DXIL_F32]>;
def DXIL_OnlyF64 : DXIL_Overloads<[DXIL_F64]>;

class DXIL_Math<string mnemonic, int opcode, string className,
                DXIL_Scalars overloads, dag params, dag outputs, string brief>
    : DXIL_Operation<mnemonic, opcode, className, overloads, DXIL_Pure, params,
                     outputs, brief>;

//===- One argument -------------------------------------------------------===//

class DXIL_Unary<string mnemonic, int opcode, string brief,
                 DXIL_Scalars overloads = DXIL_HalfOrFloatLanes>
    : DXIL_Math<mnemonic, opcode, "unary", overloads, (ins DXIL_T:$value),
                (outs DXIL_T:$result), brief>;

def DXIL_FAbsOp : DXIL_Unary<"fabs", 6, "Absolute value", DXIL_FloatLanes>;
def DXIL_SaturateOp : DXIL_Unary<"saturate", 7, "Clamps to [0, 1]; NaN gives 0", DXIL_FloatLanes>;
def DXIL_CosOp : DXIL_Unary<"cos", 12, "Cosine">;
def DXIL_SinOp : DXIL_Unary<"sin", 13, "Sine">;
def DXIL_TanOp : DXIL_Unary<"tan", 14, "Tangent">;
def DXIL_AcosOp : DXIL_Unary<"acos", 15, "Arc cosine">;
def DXIL_AsinOp : DXIL_Unary<"asin", 16, "Arc sine">;
def DXIL_AtanOp : DXIL_Unary<"atan", 17, "Arc tangent">;
def DXIL_HcosOp : DXIL_Unary<"hcos", 18, "Hyperbolic cosine">;
def DXIL_HsinOp : DXIL_Unary<"hsin", 19, "Hyperbolic sine">;
def DXIL_HtanOp : DXIL_Unary<"htan", 20, "Hyperbolic tangent">;
def DXIL_ExpOp : DXIL_Unary<"exp", 21, "Two to the power of the value">;
def DXIL_FrcOp : DXIL_Unary<"frc", 22, "The value minus its floor">;
def DXIL_LogOp : DXIL_Unary<"log", 23, "Logarithm to the base two">;
def DXIL_SqrtOp : DXIL_Unary<"sqrt", 24, "Square root">;
def DXIL_RsqrtOp : DXIL_Unary<"rsqrt", 25, "Reciprocal of the square root">;
def DXIL_RoundNeOp : DXIL_Unary<"round_ne", 26, "Rounds to the nearest integer, ties to even">;
def DXIL_RoundNiOp : DXIL_Unary<"round_ni", 27, "Rounds down">;
def DXIL_RoundPiOp : DXIL_Unary<"round_pi", 28, "Rounds up">;
def DXIL_RoundZOp : DXIL_Unary<"round_z", 29, "Rounds toward zero">;
def DXIL_BfrevOp : DXIL_Unary<"bfrev", 30, "Reverses the bits", DXIL_IntegerLanes>;

class DXIL_FloatTest<string mnemonic, int opcode, string brief>
    : DXIL_Math<mnemonic, opcode, "isSpecialFloat", DXIL_HalfOrFloatLanes,
                (ins DXIL_T:$value), (outs DXIL_I1LikeT:$result), brief> {
  let details = "The `f16` overload needs shader model 6.9.";
}

def DXIL_IsNaNOp : DXIL_FloatTest<"is_nan", 8, "Whether the value is a NaN">;
def DXIL_IsInfOp : DXIL_FloatTest<"is_inf", 9, "Whether the value is infinite">;
def DXIL_IsFiniteOp : DXIL_FloatTest<"is_finite", 10, "Whether the value is finite">;
def DXIL_IsNormalOp : DXIL_FloatTest<"is_normal", 11, "Whether the value is a normal number">;

class DXIL_BitScan<string mnemonic, int opcode, string brief>
    : DXIL_Math<mnemonic, opcode, "unaryBits", DXIL_IntegerLanes,
                (ins DXIL_T:$value), (outs DXIL_I32LikeT:$result), brief>;

def DXIL_CountbitsOp : DXIL_BitScan<"countbits", 31, "The number of set bits">;
def DXIL_FirstbitLoOp : DXIL_BitScan<"firstbit_lo", 32, "The number of trailing zeros, or -1 for zero">;
def DXIL_FirstbitHiOp : DXIL_BitScan<"firstbit_hi", 33, "The number of leading zeros, or -1 for zero">;
def DXIL_FirstbitSHiOp : DXIL_BitScan<"firstbit_shi", 34,
    "The number of leading bits that equal the sign, or -1 if all do">;

//===- Two arguments ------------------------------------------------------===//

class DXIL_Binary<string mnemonic, int opcode, DXIL_Scalars overloads,
                  string brief>
    : DXIL_Math<mnemonic, opcode, "binary", overloads,
                (ins DXIL_T:$a, DXIL_T:$b), (outs DXIL_T:$result), brief>;

def DXIL_FMaxOp : DXIL_Binary<"fmax", 35, DXIL_FloatLanes, "Maximum, ignoring a NaN">;
def DXIL_FMinOp : DXIL_Binary<"fmin", 36, DXIL_FloatLanes, "Minimum, ignoring a NaN">;
def DXIL_IMaxOp : DXIL_Binary<"imax", 37, DXIL_IntegerLanes, "Signed maximum">;
def DXIL_IMinOp : DXIL_Binary<"imin", 38, DXIL_IntegerLanes, "Signed minimum">;
def DXIL_UMaxOp : DXIL_Binary<"umax", 39, DXIL_IntegerLanes, "Unsigned maximum">;
def DXIL_UMinOp : DXIL_Binary<"umin", 40, DXIL_IntegerLanes, "Unsigned minimum">;

class DXIL_WideProduct<string mnemonic, int opcode, string brief>
    : DXIL_Math<mnemonic, opcode, "binaryWithTwoOuts", DXIL_OnlyI32,
                (ins DXIL_T:$a, DXIL_T:$b), (outs I32:$high, I32:$low), brief> {
  let resultStruct = "twoi32";
}

def DXIL_IMulOp : DXIL_WideProduct<"imul", 41, "Both halves of a signed product">;
def DXIL_UMulOp : DXIL_WideProduct<"umul", 42, "Both halves of an unsigned product">;

def DXIL_UDivRemOp : DXIL_Math<"udiv_rem", 43, "binaryWithTwoOuts", DXIL_OnlyI32,
    (ins DXIL_T:$a, DXIL_T:$b), (outs I32:$quotient, I32:$remainder),
    "An unsigned quotient and its remainder"> {
  let resultStruct = "twoi32";
}

class DXIL_WithCarry<string mnemonic, int opcode, string brief>
    : DXIL_Math<mnemonic, opcode, "binaryWithCarryOrBorrow", DXIL_OnlyI32,
                (ins DXIL_T:$a, DXIL_T:$b), (outs I32:$value, I1:$carry), brief> {
  let resultStruct = "i32c";
}

def DXIL_UAddcOp : DXIL_WithCarry<"uaddc", 44, "A sum and its carry">;
def DXIL_USubbOp : DXIL_WithCarry<"usubb", 45, "A difference and its borrow">;

//===- More arguments -----------------------------------------------------===//

class DXIL_Tertiary<string mnemonic, int opcode, DXIL_Scalars overloads,
                    string brief>
    : DXIL_Math<mnemonic, opcode, "tertiary", overloads,
                (ins DXIL_T:$a, DXIL_T:$b, DXIL_T:$c), (outs DXIL_T:$result),
                brief>;

def DXIL_FMadOp : DXIL_Tertiary<"fmad", 46, DXIL_FloatLanes, "`a * b + c`, fused or not">;
def DXIL_FmaOp : DXIL_Tertiary<"fma", 47, DXIL_DoubleLanes, "`a * b + c`, rounded once">;
def DXIL_IMadOp : DXIL_Tertiary<"imad", 48, DXIL_IntegerLanes, "Signed `a * b + c`">;
def DXIL_UMadOp : DXIL_Tertiary<"umad", 49, DXIL_IntegerLanes, "Unsigned `a * b + c`">;
def DXIL_MsadOp : DXIL_Tertiary<"msad", 50, DXIL_OnlyI32,
    "Adds to `c` the distances between the nonzero bytes of `a` and those of `b`">;
def DXIL_IbfeOp : DXIL_Tertiary<"ibfe", 51, DXIL_OnlyI32, "`a` bits of `c` from bit `b` on, sign-extended">;
def DXIL_UbfeOp : DXIL_Tertiary<"ubfe", 52, DXIL_OnlyI32, "`a` bits of `c` from bit `b` on, zero-extended">;

def DXIL_BfiOp : DXIL_Math<"bfi", 53, "quaternary", DXIL_OnlyI32,
    (ins DXIL_T:$width, DXIL_T:$offset, DXIL_T:$value, DXIL_T:$replaced),
    (outs DXIL_T:$result), "Inserts a bit field">;

class DXIL_Dot<int opcode, list<string> lanes>
    : DXIL_Math<"dot" # !size(lanes), opcode, "dot" # !size(lanes),
                DXIL_HalfOrFloat,
                !dag(ins, !listsplat(DXIL_T, !mul(2, !size(lanes))),
                     !foreach(lane, lanes, "a" # lane)
                     # !foreach(lane, lanes, "b" # lane)),
                (outs DXIL_T:$result),
                "Dot product of two vectors of " # !size(lanes) # " lanes">;

def DXIL_Dot2Op : DXIL_Dot<54, ["x", "y"]>;
def DXIL_Dot3Op : DXIL_Dot<55, ["x", "y", "z"]>;
def DXIL_Dot4Op : DXIL_Dot<56, ["x", "y", "z", "w"]>;

let minor = 4 in {
  def DXIL_Dot2AddHalfOp : DXIL_Math<"dot2_add_half", 162, "dot2AddHalf", DXIL_OnlyF32,
      (ins DXIL_T:$acc, F16:$ax, F16:$ay, F16:$bx, F16:$by),
      (outs DXIL_T:$result), "Adds the dot product of two pairs of halves">;

  class DXIL_PackedDot<string mnemonic, int opcode, string sign>
      : DXIL_Math<mnemonic, opcode, "dot4AddPacked", DXIL_OnlyI32,
                  (ins DXIL_T:$acc, I32:$a, I32:$b), (outs DXIL_T:$result),
                  "Adds the dot product of two words of " # sign # " bytes">;
}

def DXIL_Dot4AddI8PackedOp : DXIL_PackedDot<"dot4_add_i8_packed", 163, "signed">;
def DXIL_Dot4AddU8PackedOp : DXIL_PackedDot<"dot4_add_u8_packed", 164, "unsigned">;

//===- Whole vectors ------------------------------------------------------===//

class DXIL_Reduction<string mnemonic, int opcode, string className,
                     list<DXIL_Scalar> lanes, dag params, string brief>
    : DXIL_Operation<mnemonic, opcode, className, DXIL_Overloads<lanes, 1>, DXIL_Pure, params,
                     (outs AnyType:$result), brief,
                     [TypesMatchWith<"the result is a lane", "a", "result",
                                     "::mlir::getElementTypeOrSelf($_self)">]> {
  let minor = 9;
}
defvar DXIL_Bits = !listconcat([DXIL_I1], DXIL_Integers);

def DXIL_VectorReduceAndOp : DXIL_Reduction<"vector_reduce_and", 309, "vectorReduce", DXIL_Bits,
    (ins DXIL_T:$a), "The bitwise and of all lanes">;
def DXIL_VectorReduceOrOp : DXIL_Reduction<"vector_reduce_or", 310, "vectorReduce", DXIL_Bits,
    (ins DXIL_T:$a), "The bitwise or of all lanes">;
def DXIL_FDotOp : DXIL_Reduction<"fdot", 311, "dot", [DXIL_F16, DXIL_F32],
    (ins DXIL_T:$a, DXIL_T:$b), "Dot product of two vectors">;

//===- Conversions --------------------------------------------------------===//

def DXIL_MakeDoubleOp : DXIL_Math<"make_double", 101, "makeDouble", DXIL_OnlyF64,
    (ins I32:$low, I32:$high), (outs F64:$result), "A double from its two words"> {
  let overloadCode = "getType()";
}

def DXIL_SplitDoubleOp : DXIL_Math<"split_double", 102, "splitDouble", DXIL_OnlyF64,
    (ins DXIL_T:$value), (outs I32:$low, I32:$high), "The two words of a double"> {
  let resultStruct = "splitdouble";
}

def DXIL_LegacyF32ToF16Op : DXIL_Math<"legacy_f32_to_f16", 130, "legacyF32ToF16",
    DXIL_NoOverload, (ins F32:$value), (outs I32:$result),
    "The bits of a float converted to half">;

def DXIL_LegacyF16ToF32Op : DXIL_Math<"legacy_f16_to_f32", 131, "legacyF16ToF32",
    DXIL_NoOverload, (ins I32:$value), (outs F32:$result),
    "The half in the low bits, converted to float">;

class DXIL_Conversion<string mnemonic, int opcode, string className, Type from, Type to, string brief>
    : DXIL_Math<mnemonic, opcode, className, DXIL_NoOverload, (ins from:$value), (outs to:$result), brief>;

def DXIL_BitcastI16ToF16Op : DXIL_Conversion<"bitcast_i16_to_f16", 124, "bitcastI16toF16", I16, F16,
    "The same bits as `f16`">;
def DXIL_BitcastF16ToI16Op : DXIL_Conversion<"bitcast_f16_to_i16", 125, "bitcastF16toI16", F16, I16,
    "The same bits as `i16`">;
def DXIL_BitcastI32ToF32Op : DXIL_Conversion<"bitcast_i32_to_f32", 126, "bitcastI32toF32", I32, F32,
    "The same bits as `f32`">;
def DXIL_BitcastF32ToI32Op : DXIL_Conversion<"bitcast_f32_to_i32", 127, "bitcastF32toI32", F32, I32,
    "The same bits as `i32`">;
def DXIL_BitcastI64ToF64Op : DXIL_Conversion<"bitcast_i64_to_f64", 128, "bitcastI64toF64", I64, F64,
    "The same bits as `f64`">;
def DXIL_BitcastF64ToI64Op : DXIL_Conversion<"bitcast_f64_to_i64", 129, "bitcastF64toI64", F64, I64,
    "The same bits as `i64`">;
def DXIL_LegacyDoubleToFloatOp : DXIL_Conversion<"legacy_double_to_float", 132, "legacyDoubleToFloat",
    F64, F32, "A double converted to a float, as in shader model 5">;
def DXIL_LegacyDoubleToSInt32Op : DXIL_Conversion<"legacy_double_to_sint32", 133, "legacyDoubleToSInt32",
    F64, I32, "A double converted to a signed integer, as in shader model 5">;
def DXIL_LegacyDoubleToUInt32Op : DXIL_Conversion<"legacy_double_to_uint32", 134, "legacyDoubleToUInt32",
    F64, I32, "A double converted to an unsigned integer, as in shader model 5">;

let minor = 6 in {
  def DXIL_Unpack4x8Op : DXIL_Math<"unpack_4x8", 219, "unpack4x8", DXIL_Overloads<[DXIL_I16, DXIL_I32]>,
      (ins DXIL_UnpackMode:$extend, I32:$packed), (outs DXIL_T:$x, DXIL_T:$y, DXIL_T:$z, DXIL_T:$w),
      "The four bytes of a word"> {
    let resultStruct = "four*";
  }

  def DXIL_Pack4x8Op : DXIL_Math<"pack_4x8", 220, "pack4x8", DXIL_Overloads<[DXIL_I16, DXIL_I32]>,
      (ins DXIL_PackMode:$mode, DXIL_T:$x, DXIL_T:$y, DXIL_T:$z, DXIL_T:$w), (outs I32:$result),
      "A word of four bytes">;
}

#endif // DXIL_MATH_OPERATIONS_TD
