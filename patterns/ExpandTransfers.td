// A memset, memcpy or memmove may be cut into any pieces. The analysis cuts along
// the object's declared type, which lets the object stay an array of that type.

include "patterns/prelude/Control.td"
include "patterns/prelude/Memory.td"

// A step of $t, from $from to $to. For a memset, $from is the byte.
class Move<bit fills, dag type, dag from, dag to> {
  dag step = (StoreLike $t, !if(fills, (NewAs<DX_RepeatByteOp> type, $from), (LoadLike $t, type, from)), to);
}
// All pieces are read before any is written, which is right however the ends overlap.
class MovePieces<bit fills> : Move<fills, (PiecesType $t),
  (BytePointer $from, (PiecesOffset $t)), (BytePointer $to, (PiecesOffset $t))>;
class MoveElement<bit fills, dag type, dag index> : Move<fills, type,
  (ElementPointer $from, type, index), (ElementPointer $to, type, index)>;

defvar counter = (Carried<0>);
class Loop<dag first, dag end, list<dag> body> {
  list<dag> steps = [(RepeatIf (ICmp<"ult"> first, end), first)] # body
                  # [(WhileBelow (Add counter, (Int32<1>)), end)];
}
defvar countElements = (LShr:$count (Length:$length $t), (ElementShift:$shift $t));
class MoveElements<list<dag> body> {
  list<dag> steps = [countElements] # Loop<(Int32<0>), (Use $count), body>.steps;
}

multiclass Transfer<Op op, bit fills, bit hasConstantLength = 0> {
  defvar transfer = (op:$t $to, $from);
  defvar elements = MoveElements<[MoveElement<fills, (ElementType $t), counter>.step]>.steps;

  // transfer(to, from, a few bytes) => store(load from as pieces), to
  def NAME # AtOnce : Rule<transfer, MovePieces<fills>.step, [(MovesAtOnce $t)]>;
  // transfer(to, from, n) => for i < n / size: to[i] = from[i]; then the pieces that remain
  def NAME # InLoop : RuleInSteps<transfer, elements # [MovePieces<fills>.step], [(MovesElements $t)]>;
  // transfer(to, from, n) => for i < n / size: to[i] = from[i]; then the same for the bytes that remain
  if !not(hasConstantLength) then
    def NAME # InTwoLoops : RuleInSteps<transfer,
      elements # [(Shl:$done $count, $shift)]
               # Loop<(Use $done), (Use $length), [MoveElement<fills, (TypeOf<I8>), counter>.step]>.steps,
      [(MovesElementsAndBytes $t)]>;
  // transfer(to, from, over 2 GiB) => nothing, as it is undefined
  def NAME # OfTooMuch : RuleInSteps<transfer, [], [(MovesTooMuch $t)]>;
}

// memset(to, byte, n) => stores of repeat_byte(byte), in loops if they are many
defm ExpandMemset : Transfer<LLVM_MemsetOp, 1>;
// memset.inline(to, byte, n) => stores of repeat_byte(byte), in a loop if they are many
defm ExpandInlineMemset : Transfer<LLVM_MemsetInlineOp, 1, 1>;
// memcpy(to, from, n) => loads and stores, in loops if they are many
defm ExpandMemcpy : Transfer<LLVM_MemcpyOp, 0>;
// memcpy.inline(to, from, n) => loads and stores, in a loop if they are many
defm ExpandInlineMemcpy : Transfer<LLVM_MemcpyInlineOp, 0, 1>;
// memmove(to, from, n) => loads and stores, in loops if they are many
defm ExpandMemmove : Transfer<LLVM_MemmoveOp, 0>;

// memmove(to, from, n) => a loop over the elements, from the last if to > from
def ExpandMemmoveEitherWay : RuleInSteps<(LLVM_MemmoveOp:$t $to, $from),
  [(ICmp<"ugt">:$backwards $to, (Cast<LLVM_AddrSpaceCastOp> $from, $to))]
  # MoveElements<[(Select:$i $backwards, (Sub $count, (Add counter, (Int32<1>))), counter),
                  MoveElement<0, (ElementType $t), (Use $i)>.step]>.steps,
  [(MovesEitherWay $t)]>;

// repeat_byte(b) as pieces => fields(repeat_byte(b), ...)
def RepeatByteInPieces : Rule<(DX_RepeatByteOp:$r $byte),
  (EachPart $r, (NewAs<DX_RepeatByteOp> (PartType $r), $byte)), [(IsAggregate $r), (HasParts $r)], 1>;
