// Pointers, accesses, and what the analyses know of memory.

#ifndef DXIL_PRELUDE_MEMORY_TD
#define DXIL_PRELUDE_MEMORY_TD

include "patterns/prelude/Parts.td"

def Storable : Type<CPred<"isSized($_self)">, "a type with a size">;
def Packed : Type<CPred<"hasPackedLanes($_self)">, "a vector whose lanes are not whole bytes">;
def Padding : Type<CPred<"isPadding($_self)">, "padding">;
def NumbersOrPointers : AnyTypeOf<[Numbers, Pointers]>;

def IsPacked : Is<Packed>;
def IsPadding : Is<Padding>;
def SameSize : Ask<"haveSameSize", (ins NumbersOrPointers:$a, NumbersOrPointers:$b), "both have the same size">;
// The integer with all the bits of a value, and the one with its bytes.
def WholeBitsType : Get<"getWholeBitsType", (ins ATypeThat<NumbersOrPointers>:$type), AType>;
def BytesType : Get<"getBytesType", (ins ATypeThat<NumbersOrPointers>:$type), AType>;

//===- Pointers -----------------------------------------------------------===//

def IsPrivate : Ask<"isPrivate", (ins AnyType:$p), "only this thread sees the memory">;
def IsShared : Ask<"isShared", (ins AnyType:$p), "it is groupshared memory">;
def IsSeenByOthers : Ask<"isSeenByOthers", (ins AnyType:$p), "other threads see the memory">;
def IsOutOfBounds : Ask<"isConstantOutOfBounds", (ins AnyType:$p), "a constant index leaves the array">;
def PointsToType : Ask<"pointsTo", (ins AnyType:$p, AType:$type), "the pointer has that type">;

// p + a number of bytes.
def BytePointer : Make<"buildOffsetPointer", (ins Pointer:$p, ANumber:$bytes), Pointer>;
// &p[i], for elements of that type.
def ElementPointer : Make<"buildIndexedPointer",
  (ins Pointer:$p, ATypeThat<Storable>:$element, AnySignlessInteger:$i), Pointer>;
def HasManyIndices : Ask<"hasManyIndices", (ins AnyType:$p), "many run-time steps lead to it">;
// The same pointer, by the sum of those steps.
def WithOneIndex : Make<"buildWithOneIndex", (ins Pointer:$p), Pointer, [HasManyIndices]>;
def PointerCast : Make<"buildPointerCast", (ins Pointer:$p, AType:$pointee), Pointer>;
def ToPointer : NewAs<LLVM_IntToPtrOp>;
def ToAddress : FromOds<"buildOp", LLVM_PtrToIntOp, "getAddressType($0), {$0}", (ins Pointers:$p)>;

//===- Accesses -----------------------------------------------------------===//

// These stand for some of the op's access. They are volatile if it is, and as
// aligned as the way from its pointer to `p` allows.
def LoadLike : Make<"buildLoadLike", (ins AnOp:$op, ATypeThat<Storable>:$type, Pointer:$p)>;
def StoreLike : Make<"buildStoreLike", (ins AnOp:$op, Storable:$x, Pointer:$p), Nothing>;
// The same, for a pointer that is known to be aligned to the size of a lane.
def LoadAligned : Make<"buildAlignedLoad", (ins AnOp:$op, ATypeThat<Numbers>:$type, Pointer:$p)>;
def StoreAligned : Make<"buildAlignedStore", (ins AnOp:$op, Numbers:$x, Pointer:$p), Nothing>;
// Plain accesses at a word boundary, or at that of their largest scalar if that is less.
def LoadWords : Make<"buildWordLoad", (ins ATypeThat<Storable>:$type, Pointer:$p)>;
def StoreWords : Make<"buildWordStore", (ins Storable:$x, Pointer:$p), Nothing>;

def OnlyCopiesLongs : Ask<"onlyCopiesLongs", (ins), "the module only copies its 64-bit integers">;

//===- Atomics ------------------------------------------------------------===//

def IsAccess : Ask<"isAccess", (ins AnOp:$op), "it is a load, a store or an atomic update">;
def IsAtomic : Ask<"isAtomicAccess", (ins AnOp:$access), "the access is atomic">;
def IsOrdered : Ask<"isOrderedAccess", (ins AnOp:$access), "the access is atomic or volatile">;
class Matches<EnumCase case> : Attr<
  CPred<"::llvm::cast<::mlir::IntegerAttr>($_self).getInt() == " # case.value>,
  "the operation is " # case.str>;
def HasAtomicWidth : Ask<"hasAtomicWidth", (ins AnyType:$x), "it is a number of 32 or 64 bits">;
// An update that orders nothing, and gives the old value.
class Atomic<string kind> : Build<
  "buildAtomic($_builder, $_loc, ::mlir::LLVM::AtomicBinOp::" # kind # ", $0, $1)",
  (ins Pointer:$p, Scalar:$x)>;
// One with the ordering and the scope of another access.
class AtomicLike<string kind> : Build<
  "buildAtomicLike($_builder, $_loc, $0, ::mlir::LLVM::AtomicBinOp::" # kind # ", $1, $2)",
  (ins AnOp:$access, Pointer:$p, Scalar:$x)>;
def AtomicAdd : Atomic<"add">;
def AtomicAnd : Atomic<"_and">;
def AtomicOr : Atomic<"_or">;
def AtomicExchange : Atomic<"xchg">;
// With the ordering and the scope of another access. Gives the old value.
def CompareExchange : Make<"buildCompareExchange",
  (ins AnOp:$access, Pointer:$p, AnySignlessInteger:$expected, AnySignlessInteger:$x), AnyType, [IsAccess]>;
// An aligned load that is as atomic and as volatile as another.
def LoadWordLike : Make<"buildWordLoadLike", (ins AnOp:$load, ATypeThat<Scalar>:$type, Pointer:$p), AnyType, [IsAccess]>;

def OrdersOthers : Ask<"ordersOthers", (ins AnOp:$access), "it acquires or releases, where other threads see it">;
// A fence, if the ordering of the access has that side.
def FenceIfReleases : Make<"buildReleaseFence", (ins AnOp:$access), Nothing, [IsAccess]>;
def FenceIfAcquires : Make<"buildAcquireFence", (ins AnOp:$access), Nothing, [IsAccess]>;
def Fence : Make<"buildFence", (ins), Nothing>;
// The access once more, but monotonic.
def Relaxed : Make<"buildRelaxed", (ins AnOp:$access), AnOp, [IsAtomic]>;
// The load once more, but neither atomic nor volatile.
def Unmarked : Make<"buildUnmarked", (ins AnOp:$load), AnyType, [IsAccess]>;
def RunsInGroup : Ask<"runsInGroup", (ins AnOp:$op), "the stage has groups of threads">;

//===- Available values ---------------------------------------------------===//

// Each holds only if nothing that may write the bytes lies between.
def IsAvailable : Ask<"isAvailable", (ins AnOp:$load), "an earlier store or load covers its bytes">;
def IsFilled : Ask<"isFilled", (ins AnOp:$load), "an earlier memset covers its bytes">;
def IsCopied : Ask<"isCopied", (ins AnOp:$load), "an earlier copy of a constant covers its bytes">;
def IsCovered : Ask<"isCovered", (ins AnOp:$load), "an earlier op covers its bytes">;
// What that op stored, loaded, filled with or copied from, and how far into it the load starts.
def Available : Get<"getAvailable", (ins AnOp:$load), AnyType, [IsCovered]>;
def AvailableOffset : Get<"getAvailableOffset", (ins AnOp:$load), ANumber, [IsCovered]>;

def ReadsConstantBits : Ask<"readsConstantBits", (ins AnOp:$load), "it reads numbers in a constant">;
def ReadsConstantAddress : Ask<"readsConstantAddress", (ins AnOp:$load), "it reads an address in a constant">;
def ConstantBits : Make<"buildConstantBits", (ins AnOp:$load), AnyType, [ReadsConstantBits]>;
def ConstantAddress : Make<"buildConstantAddress", (ins AnOp:$load), Pointer, [ReadsConstantAddress]>;

// What a load of `type` would read, `offset` bytes into x.
def Coerce : Make<"buildCoerce", (ins AnyType:$x, AType:$type, ANumber:$offset)>;
def AtStart : Build<"int64_t{0}", (ins), ANumber>;
def InOneLane : Ask<"isInOneLane", (ins AnyType:$stored, NumbersOrPointers:$loaded, ANumber:$offset),
                    "the load lies in one lane">;
def IsOneLane : Ask<"isOneLaneOf", (ins AnyType:$v, AnyType:$x), "the result is a vector of just that value">;

//===- Transfers ----------------------------------------------------------===//

// How a memset, memcpy or memmove is best cut.
class Moves<string form, string summary>
    : Guard<"hasTransferForm($0, TransferPlan::" # form # ")", summary, (ins AnOp:$transfer)>;
def MovesAtOnce : Moves<"AtOnce", "it has few pieces">;
def MovesElements : Moves<"Elements", "it has many elements, and a rest of known length">;
def MovesElementsAndBytes : Moves<"ElementsAndBytes", "it has elements, and a rest of unknown length">;
def MovesEitherWay : Moves<"EitherWay", "it has many elements, and its ends may overlap">;
def MovesTooMuch : Moves<"TooMuch", "no object is that large">;

def IsTransfer : Ask<"isTransfer", (ins AnOp:$op), "it is a memset, a memcpy or a memmove">;
def Length : Make<"buildTransferLength", (ins AnOp:$transfer), I32, [IsTransfer]>;
// The type that a loop moves, and the logarithm of its size.
def ElementType : Get<"getTransferElement", (ins AnOp:$transfer), AType, [IsTransfer]>;
def ElementShift : Make<"buildTransferShift", (ins AnOp:$transfer), I32, [IsTransfer]>;
// A packed struct of the pieces that no loop moves, and where they start.
def PiecesType : Get<"getTransferPieces", (ins AnOp:$transfer), AType, [IsTransfer]>;
def PiecesOffset : Get<"getTransferPiecesOffset", (ins AnOp:$transfer), ANumber, [IsTransfer]>;

//===- Part of a word -----------------------------------------------------===//

def IsWord : Ask<"isWord", (ins AnyType:$x, ANumber:$align), "it is an aligned word">;
def IsInsideWord : Ask<"isInsideWord", (ins AnyType:$x, ANumber:$align), "it lies inside one word">;
def IsSpread : Ask<"isSpread", (ins AnyType:$x, ANumber:$align), "it may touch several words">;

// For $access, which reads or writes $x at `byte` of the word that `pointer` leads to.
class InWord<dag type, dag pointer, dag byte> {
  defvar word = !setdagopname(pointer, "word");
  defvar shift = (Shl:$shift byte, (Int<3> type));
  defvar others = (Xor (Shl (LowMask $x, type), shift), (Int<-1> type));
  // The freeze keeps a poison byte from spoiling its neighbours.
  defvar placed = (Shl (ZExt (Freeze $x), type), $shift);

  // trunc(word >> 8 byte)
  dag read = (Trunc (LShr (LoadAligned $access, type, word), shift), $access);
  // word = word & ~mask | x << 8 byte
  list<dag> write = [(StoreAligned $access, (BitOr (BitAnd (LoadAligned $access, type, word), others), placed), $word)];
  // Another thread may be writing the word's other bytes.
  list<dag> writeAtomically = [(AtomicAnd word, others), (AtomicOr $word, placed)];
}

#endif // DXIL_PRELUDE_MEMORY_TD
