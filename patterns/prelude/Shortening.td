// Guards and builders for the rules that only make code shorter.

#ifndef DXIL_PRELUDE_SHORTENING_TD
#define DXIL_PRELUDE_SHORTENING_TD

include "patterns/prelude/Values.td"

def IsUsedOnce : Ask<"isUsedOnce", (ins AnyType:$x), "the value has one use, not counting debug information">;

//===- Fast floats --------------------------------------------------------===//

def IsFast : Ask<"isFastOp", (ins AnOp:$op), "the op is fast">;
def IsFloatZero : Ask<"isFloatZero", (ins AnyType:$x), "the value is 0 or -0">;
def IsBestPair : Ask<"isBestPair", (ins AnOp:$product, AnyType:$inner, AnyType:$outer),
                     "those two factors are constants, or other products have them">;

class NewFast<Op op> : FromOds<"buildFastOp", op, "getFastFlags($_builder), {$0...}", (ins OperandsOf<op>)>;
def FastAdd : NewFast<LLVM_FAddOp>;
def FastSub : NewFast<LLVM_FSubOp>;
def FastMul : NewFast<LLVM_FMulOp>;

//===- Masks --------------------------------------------------------------===//

def IsLowMask : Ask<"isLowMask", (ins AnyType:$mask), "the mask is some of the lowest bits">;
def IsMaskFrom : Ask<"isMaskFrom", (ins AnyType:$mask, AnyType:$start),
                     "the mask is a run of bits that starts there">;
def IsComplement : Ask<"isComplement", (ins AnyType:$a, AnyType:$b), "the constants differ in every bit">;
def HasOnes : Ask<"hasOnes", (ins AnyType:$mask, AnyType:$count), "the mask has that many ones">;
def IsAtLeast : Ask<"isAtLeast", (ins AnyType:$a, AnyType:$b), "the first constant is at least the second">;
def CountOfOnes : Make<"buildCountOfOnes", (ins AnySignlessInteger:$mask), AnySignlessInteger, [IsNumber]>;

//===- Local arrays -------------------------------------------------------===//

// Each takes any pointer into an alloca whose address goes nowhere else.
def IsUnreadConstant : Ask<"isUnreadConstant", (ins AnyType:$p),
                           "the local array is only filled with constants, and nothing reads it">;
def IsCopyOfConstant : Ask<"isCopyOfConstant", (ins AnyType:$p), "the local array is only a copy of a constant">;
def IsTable : Ask<"isTable", (ins AnyType:$p), "the local array is only filled with constants">;
// The start of a constant global with the same values.
def CopiedConstant : Make<"buildCopiedConstant", (ins Pointer:$p), Pointer, [IsCopyOfConstant]>;
def TableOf : Make<"buildTable", (ins Pointer:$p), Pointer, [IsTable]>;
// As far from the start of `object` as `p` is from that of its own.
def SamePlaceIn : Make<"buildSamePlaceIn", (ins Pointer:$p, Pointer:$object), Pointer>;

#endif // DXIL_PRELUDE_SHORTENING_TD
