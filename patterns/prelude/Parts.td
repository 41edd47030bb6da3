// The parts of a value are the lanes of a vector or the fields of an aggregate.

#ifndef DXIL_PRELUDE_PARTS_TD
#define DXIL_PRELUDE_PARTS_TD

include "patterns/prelude/Values.td"

def FixedVector : Type<CPred<"isFixedVector($_self)">, "a vector of a fixed length">;
def Aggregate : Type<CPred<"isAggregate($_self)">, "a struct or an array">;
def Composite : Type<CPred<"isComposite($_self)">, "a vector or an aggregate">;
def WithParts : Type<CPred<"hasParts($_self)">, "a vector or an aggregate with parts">;
def Empty : Type<CPred<"isEmptyAggregate($_self)">, "an aggregate without fields">;
def WithLanes : Type<CPred<"hasLanes($_self)">, "a vector, or a struct of vectors">;

def IsVector : Is<FixedVector>;
def IsAggregate : Is<Aggregate>;
def HasParts : Is<WithParts>;
def IsEmpty : Is<Empty>;
def HasLanes : Is<WithLanes>;
def HasPart : Ask<"hasPart", (ins AnyType:$whole, ANumber:$n), "it has such a part">;
def IsLaneOf : Ask<"isLaneOf", (ins AnyType:$v, AnyType:$i), "the index is a constant in range">;
def HasConstantParts : Ask<"hasConstantParts", (ins AnyType:$x), "its parts are constants">;
def IsNative : Ask<"hasOnlyNativeVectors", (ins AnOp:$op), "DXIL has the op's vectors">;

//===- One part -----------------------------------------------------------===//

def PartAt : Make<"buildPart", (ins AnyType:$whole, ANumber:$n), AnyType, [HasPart]>;
def ConstantPart : Make<"buildConstantPart", (ins AnyType:$whole, ANumber:$n), AnyType,
                        [HasPart, HasConstantParts]>;
def CountOf : Get<"countParts", (ins ATypeThat<Composite>:$type), ANumber>;
def LastLane : Build<"countParts($0) - 1", (ins ATypeThat<Composite>:$type), ANumber>;

//===- Runs of parts ------------------------------------------------------===//

def AllParts : Make<"buildParts", (ins Composite:$whole), SomeValues>;
def PartsBefore : Make<"buildPartsBefore", (ins Composite:$whole, ANumber:$n), SomeValues>;
def PartsFrom : Make<"buildPartsFrom", (ins Composite:$whole, ANumber:$n), SomeValues>;
def PartsAfter : Make<"buildPartsAfter", (ins Composite:$whole, ANumber:$n), SomeValues>;
// Glue that puts parts and runs of parts together.
def Whole : Make<"buildWhole", (ins ATypeThat<Composite>:$type, Variadic<AnyType>:$parts)>;

//===- For each part ------------------------------------------------------===//

// A rule whose result is one of these builds that result once for each part.
// (EachPart $r, (Add (Part $a), (Part $b))) is lanes(a[0] + b[0], a[1] + b[1], ...).
def EachPart : Make<"gatherParts", (ins ATypeThat<WithParts>:$whole, AnyType:$part)>;
// The same for lanes. A struct of vectors is gathered from a struct for each lane.
def EachLane : Make<"gatherLanes", (ins ATypeThat<WithLanes>:$whole, AnyType:$lane)>;
// The last step of a rule whose root has no result.
def ForEachPart : Get<"visitParts", (ins ATypeThat<WithParts>:$whole), Nothing>;
// Gives the value of the last turn. Each turn's value is the next one's `SoFar`.
def Fold : Get<"foldParts", (ins ATypeThat<WithParts>:$whole, AnyType:$value)>;
// The same, but the first turn's value is the first part.
def Reduce : Make<"reduceParts", (ins WithParts:$whole, AnyType:$value)>;
// Makes this the next turn's `SoFar`.
def PassOn : Get<"passOn", (ins AnyType:$x)>;
// What the previous turn passed on, or in the first turn `initial`.
def SoFar : Get<"getSoFar", (ins AnyType:$initial)>;
// The same, with poison in the first turn.
def Unfinished : Make<"buildUnfinished", (ins AType:$type)>;

def HasThisPart : Ask<"hasCurrentPart", (ins AType:$type), "it is a scalar, or has this turn's part">;
// This turn's part. A scalar stands for each part.
def Part : Make<"buildCurrentPart", (ins AnyType:$x), AnyType, [HasThisPart]>;
def PartOfEach : Make<"buildCurrentParts", (ins SomeValues:$values), SomeValues>;
def PartIndex : Get<"getTurn", (ins), ANumber>;
def PartType : Get<"getCurrentPartType", (ins ATypeThat<WithParts>:$type), AType, [HasThisPart]>;
// Where this turn's part starts in memory, in bytes.
def PartOffset : Get<"getCurrentPartOffset", (ins ATypeThat<WithParts>:$type), ANumber, [HasThisPart]>;
// One lane of a vector, or a struct of one lane of each.
def OneLaneType : Get<"getOneLaneType", (ins ATypeThat<WithLanes>:$type), AType>;

//===- The same op on other operands --------------------------------------===//

// For a table of ops: `source` matches `op` as $r, and `operands` has (each $x)
// for each of its operands $x.
class EachOperand<Op op, Build each> {
  defvar all = !range(!size(op.arguments));
  defvar isOperand = !foreach(i, all, !isa<TypeConstraint>(!getdagarg<Constraint>(op.arguments, i)));
  dag source = !setdagopname(!dag(op, ?, !foreach(i, all, !if(isOperand[i], "x" # i, "_"))), "r");
  dag operands = !foldl((?), !filter(i, all, isOperand[i]), before, i,
                        !con(before, (? !dag(each, ?, ["x" # i]))));
}

#endif // DXIL_PRELUDE_PARTS_TD
