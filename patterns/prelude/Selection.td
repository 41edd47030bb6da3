// What the rules that make dxil instructions ask.

#ifndef DXIL_PRELUDE_SELECTION_TD
#define DXIL_PRELUDE_SELECTION_TD

include "dialect/DXIL/Instructions.td"
include "patterns/prelude/Values.td"

def IsSelected : Ask<"isSelected", (ins AnyType:$x), "the value was selected">;
def FitsType : Ask<"isConstantOf", (ins AnyAttr:$value, AnyType:$x), "the constant is a number">;
def InMemory : Ask<"isInMemory", (ins TypeAttr:$type), "DXIL has the type in memory">;
def PointsTo : Ask<"isPointerTo", (ins AnyType:$typed, AnyType:$x), "the pointer has the type that is accessed">;
def Indexes : Ask<"canSelectAddress", (ins AnyType:$address, AnyType:$typed),
                  "the base points to the type that is indexed">;
// An aligned access cannot tear, so these orderings ask only that it stays.
def IsRelaxed : Ask<"isRelaxed", (ins AtomicOrdering:$ordering), "the access orders no others">;
def IsSub : Ask<"isSubtraction", (ins AtomicBinOp:$kind), "it subtracts">;
def IsUnit : Ask<"isUnitCount", (ins AnyType:$count), "the count is 1">;

def PointerTo : Get<"toTypedPointer", (ins TypeAttr:$pointee, Pointer:$like), AType, [InMemory]>;
def Indexed : Make<"buildAddress", (ins AnyType:$address, AnyType:$typed), AnyType, [Indexes]>;
def Retyped : Get<"toConstantLike", (ins AnyAttr:$value, AnyType:$x), AnyAttr, [FitsType]>;

def IsDeclared : Ask<"hasResource", (ins AnyType:$handle), "the resource is declared">;
def HasOneRegister : Ask<"hasOneRegister", (ins AnyType:$handle), "the resource has one register">;
def FirstRegister : Make<"buildFirstRegister", (ins AnyType:$handle), I32, [IsDeclared]>;
// A register, counted from the resource's first.
def FromFirstRegister : Make<"buildFromFirstRegister", (ins AnyType:$handle, I32:$register), I32, [IsDeclared]>;

#endif // DXIL_PRELUDE_SELECTION_TD
