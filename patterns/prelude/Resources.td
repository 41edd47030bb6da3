// What the analyses know of handles, and of pointers into resources.

#ifndef DXIL_PRELUDE_RESOURCES_TD
#define DXIL_PRELUDE_RESOURCES_TD

include "dialect/DX/Resources.td"
include "patterns/prelude/Memory.td"

//===- Handles in memory --------------------------------------------------===//

// Of an op that reads a handle, from memory or from an aggregate.
def HasStoredHandle : Ask<"hasStoredHandle", (ins AnOp:$read), "one handle was stored there, before">;
def HasForeignHandle : Ask<"hasForeignHandle", (ins AnOp:$read), "another function stores one handle there">;
def HasNoHandle : Ask<"hasNoHandle", (ins AnOp:$read), "no handle was stored there">;
def IsOnlyCopied : Ask<"isOnlyCopied", (ins AnyType:$handle), "the handle is only stored again">;
def KnowsHandle : Ask<"knowsHandle", (ins AnOp:$read), "the handle there is known">;
def StoredHandle : Get<"getStoredHandle", (ins AnOp:$read), AnyType, [KnowsHandle]>;

def IsConstantCreation : Ask<"isConstantCreation", (ins AnyType:$handle), "its registers are constants">;
def CreateAgain : Make<"buildCreationAgain", (ins AnyType:$handle), AnyType, [IsConstantCreation]>;

def HoldsHandleAddress : Ask<"holdsHandleAddress", (ins AnyType:$slot),
                             "it is a local that only ever holds one address of a handle">;
def HeldAddress : Get<"getHeldAddress", (ins AnyType:$slot), Pointer, [HoldsHandleAddress]>;
def IsLoadedFrom : Ask<"isLoadedFrom", (ins AnyType:$slot), "a load reads it">;
def IsOnlyMarked : Ask<"isOnlyMarked", (ins AnyType:$slot), "it is a local pointer that nothing accesses">;

def IsBufferMember : Ask<"isBufferMember", (ins AnyType:$p), "it is a member of a bound constant buffer">;
def BufferOfMember : Get<"getBufferOfMember", (ins AnyType:$p), AnyType, [IsBufferMember]>;
def OffsetOfMember : Get<"getOffsetOfMember", (ins AnyType:$p), ANumber, [IsBufferMember]>;

//===- Pointers into resources --------------------------------------------===//

def InResource : Ask<"isInResource", (ins AnyType:$p), "it points into a resource">;
class In<string query, string kind>
    : Guard<"isInResource($0, &::mlir::dx::HandleType::" # query # ")", "it points into " # kind, (ins AnyType:$p)>;
def InRawBuffer : In<"isRaw", "a structured or byte-address buffer">;
def InConstantBuffer : In<"isCBuffer", "a constant buffer">;
def InTypedResource : In<"isTyped", "a typed buffer or a texture">;
def InTypedBuffer : In<"isTypedBuffer", "a typed buffer">;
def InTexture : In<"isTexture", "a texture">;

def HandleOf : Get<"getHandleOf", (ins Pointer:$p), AnyType, [InResource]>;
// The index or the coordinates of the element that `p` is in, the element's start, and its type.
def CoordinateOf : Make<"buildCoordinate", (ins Pointer:$p), AnyIntegers, [InTypedResource]>;
def ElementStart : Get<"getElementStart", (ins Pointer:$p), Pointer, [InTypedResource]>;
def ElementLanes : Get<"getElementLanes", (ins Pointer:$p), AType, [InTypedResource]>;
def PlaceInElement : Get<"getPlaceInElement", (ins Pointer:$p), ANumber, [InTypedResource]>;
// The two numbers by which an operation names a byte of a raw buffer, and back.
def RawIndex : Make<"buildRawIndex", (ins Pointer:$p), I32, [InRawBuffer]>;
def RawOffset : Make<"buildRawOffset", (ins Pointer:$p), I32, [InRawBuffer]>;
def RawPointer : Make<"buildRawPointer", (ins DX_RawBuffer:$h, I32:$index, I32:$offset), Pointer>;
// The same for an atomic operation, on any resource.
def HasElements : In<"hasElements", "a buffer or a texture">;
def AtomicPlace : Make<"buildAtomicPlace", (ins Pointer:$p), AnyIntegers, [HasElements]>;
// How many lanes of `type`, or rows of 16 bytes, lie before `p` in its element or buffer.
def LaneNumber : Make<"buildLaneNumber", (ins Pointer:$p, ATypeThat<Numbers>:$type), I32, [InResource]>;
def RowNumber : Make<"buildRowNumber", (ins Pointer:$p), I32, [InResource]>;
def HasKnownPlaceInRow : Ask<"hasKnownPlaceInRow", (ins AnyType:$p), "no index moves it within a row">;

// The bytes of a buffer before `p`, and the index of the buffer in its array.
def HasResourceOffset : Ask<"hasResourceOffset", (ins AnyType:$p), "it points into a buffer">;
def ResourceOffset : Make<"buildResourceOffset", (ins Pointer:$p), I32, [HasResourceOffset]>;
def ArrayIndex : Make<"buildArrayIndex", (ins Pointer:$p), I32, [InResource]>;
def InOneBinding : Ask<"areInOneBinding", (ins AnyType:$p, AnyType:$q), "both point into one buffer, or array of buffers">;
def AreApart : Ask<"areApart", (ins AnyType:$p, AnyType:$q), "one points into a resource, and the other elsewhere">;
// 1 if `p` comes after `q` in some fixed order of resources, and else 0.
def RankAgainst : Make<"buildRankAgainst", (ins Pointer:$p, Pointer:$q), I32, [AreApart]>;
def IsOnlyMeasured : Ask<"isOnlyMeasured", (ins AnOp:$cast), "the address only meets others in resources">;

// A word is the least that a resource can move: a lane, if it is typed. In
// groupshared memory it is an element of the array that an object has become.
def HasWords : Ask<"hasWords", (ins DX_Storage:$h), "the elements are whole words">;
def HasWordAround : Ask<"hasWordAround", (ins AnyType:$p), "it points into a known word">;
def WordType : Get<"getWordType", (ins Pointer:$p), AType, [HasWordAround]>;
def WordPointer : Make<"buildWordPointer", (ins Pointer:$p), Pointer, [HasWordAround]>;
def ByteInWord : Make<"buildByteInWord", (ins Pointer:$p), AnyIntegers, [HasWordAround]>;
def IsPartOfAtomicWord : Ask<"isPartOfAtomicWord", (ins AnOp:$access),
                             "it is in a word that only atomic operations may change">;

//===- Accesses to resources ----------------------------------------------===//

// A piece is a scalar that the resource can move as it is.
class Accesses<string form, string summary>
    : Guard<"hasAccessForm($0, ResourceAccess::" # form # ")", summary, (ins AnOp:$access)>;
def IsWholeElement : Accesses<"Element", "it moves one whole element">;
def IsPiece : Accesses<"Piece", "it moves a scalar that the resource can move">;
def IsInsideAWord : Accesses<"PartOfWord", "it moves an integer that is part of a word">;
def NeedsCutting : Accesses<"Uncut", "it moves a scalar that has to be cut or cast">;
def IsResourceAtomic : Accesses<"Atomic", "it is an atomic access that the resource has room for">;
def IsVolatileElement : Ask<"isVolatileElementLoad", (ins AnOp:$load), "it is volatile, and cannot be atomic">;
def MayStraddleWords : Ask<"mayStraddleWords", (ins AnOp:$access), "it moves words, at any byte address">;
def IsTwoWords : Ask<"isCutIntoTwoWords", (ins AnOp:$access), "its pieces are two words">;
// The piece that it is cut into, or a vector of them.
def CutType : Get<"getCutType", (ins AnOp:$access), AType, [NeedsCutting]>;

def IsStatusUsed : Ask<"isStatusUsed", (ins AnyType:$loaded), "its status is used">;
def IsOneOperation : Ask<"isOneRawOperation", (ins AnOp:$load), "one operation can make the load">;
def HasNeedlessOffset : Ask<"hasNeedlessOffset", (ins AnOp:$load), "it gives an offset beside a byte address">;
// {T, i1} from T, and back.
def WithStatus : Get<"getWithStatus", (ins ATypeThat<Storable>:$type), AType>;
def LoadedType : Build<"::mlir::dx::getLoadedType(TypeLike($0))", (ins AType:$type), AType>;
def LastByte : Get<"getLastByte", (ins ATypeThat<Storable>:$type), ANumber>;

//===- Runs ---------------------------------------------------------------===//

// A run is pieces in one block that one operation can move: where the first load
// is, or where the last store is.
def StartsRun : Ask<"startsRun", (ins AnOp:$load), "it is the first load of its run">;
def FollowsInRun : Ask<"followsInRun", (ins AnOp:$load), "its run has been loaded">;
def EndsRun : Ask<"endsRun", (ins AnOp:$store), "it is the last store of its run">;
def HasKnownLanes : Ask<"hasKnownLanes", (ins AnOp:$store), "it is known which lanes of the element it writes">;

// A vector with a lane for each piece, the pointer to its start, and the lane of this piece.
def RunType : Get<"getRunType", (ins AnOp:$piece), AType, [IsPiece]>;
def RunStart : Make<"buildRunStart", (ins AnOp:$piece), Pointer, [IsPiece]>;
def PlaceInRun : Get<"getPlaceInRun", (ins AnOp:$piece), ANumber, [IsPiece]>;
// Leaves what was loaded for the rest of the run, and fetches it.
def Share : Get<"shareWithRun", (ins AnOp:$load, AnyType:$loaded), AnyType, [StartsRun]>;
def Shared : Get<"getSharedWithRun", (ins AnOp:$load), AnyType, [FollowsInRun]>;
// The values of the run's stores, as lanes of one type.
def RunValues : Make<"buildRunValues", (ins AnOp:$store), SomeValues, [EndsRun]>;
def EraseRestOfRun : Make<"eraseRestOfRun", (ins AnOp:$store), Nothing, [EndsRun]>;

// A row of a constant buffer as a struct of `lane`s, and the place of `p` in it.
def LoadRow : Make<"buildRowLoad", (ins DX_CBuffer:$h, I32:$row, ATypeThat<AnyTypeOf<[I16, I32, I64, F16, F32, F64]>>:$lane)>;
def PlaceInRow : Get<"getPlaceInRow", (ins Pointer:$p, ATypeThat<Numbers>:$lane), ANumber, [InResource]>;

#endif // DXIL_PRELUDE_RESOURCES_TD
