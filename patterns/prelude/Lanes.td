// Where a lane or a field comes from, when an op moves it.

#ifndef DXIL_PRELUDE_LANES_TD
#define DXIL_PRELUDE_LANES_TD

include "patterns/prelude/Parts.td"

def IsNativeArithmetic : Ask<"isNativeArithmetic", (ins AnOp:$op), "DXIL computes on the op's vectors">;
def IsLanewise : Ask<"isLanewiseIntrinsic", (ins StrAttr:$callee), "LLVM knows that it works lane by lane">;
def SameLaneCount : Ask<"haveSameLaneCount", (ins AnyType:$a, AnyType:$b), "both have as many lanes">;

//===- Insertions and shuffles --------------------------------------------===//

def OtherNumber : Ask<"isOtherNumber", (ins AnyType:$a, AnyType:$b), "they are two known integers">;
// The vector before the insertions that leave lane i alone.
def Beneath : Get<"skipInsertions", (ins AnyType:$v, AnyType:$i)>;
// The lane of a and then b that the mask names for this turn, or poison.
def ShuffledLane : Make<"buildShuffledLane", (ins FixedVector:$a, FixedVector:$b, DenseI32ArrayAttr:$mask)>;
def AreLanesOfOne : Ask<"areLanesOfOneVector", (ins AnyType:$glue), "they are the lanes of one vector, in order">;
def SourceOfLanes : Get<"getSourceOfLanes", (ins AnyType:$glue), AnyType, [AreLanesOfOne]>;

//===- Paths into aggregates ----------------------------------------------===//

def Path : ConfinedAttr<DenseI64ArrayAttr, [AttrConstraint<
  CPred<"!::llvm::cast<::mlir::DenseI64ArrayAttr>($_self).empty()">, "that is not empty">]>;
def HasPath : Ask<"hasPath", (ins AnyType:$x, DenseI64ArrayAttr:$path), "it has such a field">;
def IsOneStep : Ask<"isOneStep", (ins DenseI64ArrayAttr:$path), "the field is not nested">;
def FirstStep : Get<"getFirstStep", (ins Path:$path), ANumber>;
def OtherSteps : Get<"getOtherSteps", (ins Path:$path), DenseI64ArrayAttr>;
def StepTo : Make<"getStepTo", (ins ANumber:$n), DenseI64ArrayAttr>;
// An extractvalue and an insertvalue. An empty path leads to the value itself.
def FieldAt : Make<"buildFieldAt", (ins AnyType:$x, DenseI64ArrayAttr:$path), AnyType, [HasPath]>;
def WithFieldAt : Make<"buildWithFieldAt", (ins AnyType:$x, DenseI64ArrayAttr:$path, AnyType:$field),
                       AnyType, [HasPath]>;
def IsInsertedInto : Ask<"isInsertedInto", (ins AnyType:$x), "its one use is to have a field replaced">;
// The fields of x after the chain of insertions that gives it. A nested one is made again, inside its field.
def InsertedFields : Make<"buildInsertedFields", (ins Aggregate:$x), SomeValues>;

//===- Bitcasts -----------------------------------------------------------===//

// A scalar counts as one lane.
def HasWiderLanes : Ask<"hasWiderLanes", (ins AType:$wide, AType:$narrow),
                        "each lane of the first is several of the second">;
def HasUnrelatedLanes : Ask<"hasUnrelatedLanes", (ins AType:$a, AType:$b),
                            "the lanes of neither are made of the other's">;
// The lane of x that holds this turn's lane of `narrow`, and how many bits lie below that.
def WiderLane : Make<"buildWiderLane", (ins AnyType:$x, AType:$narrow), AnyType, [HasWiderLanes]>;
def BitsBelowLane : Make<"buildBitsBelowLane", (ins AType:$wide, AType:$narrow), AnyIntegers, [HasWiderLanes]>;
// The lanes of x that make up this turn's lane of `wide`.
def NarrowerLanes : Make<"buildNarrowerLanes", (ins AType:$wide, FixedVector:$x), SomeValues, [HasWiderLanes]>;
// A vector of the same bits, whose lanes make up those of both.
def CommonLanesType : Get<"getCommonLanesType", (ins AType:$a, AType:$b), AType, [HasUnrelatedLanes]>;

#endif // DXIL_PRELUDE_LANES_TD
