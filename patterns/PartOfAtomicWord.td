// DXIL has atomic operations only on whole words, and other threads may be
// changing the rest of the word.

include "patterns/prelude/Control.td"
include "patterns/prelude/Resources.td"

defvar locate = [(WordPointer:$word $p), (Shl:$shift (ByteInWord $p), (Int<3> (WordType $p)))];
defvar others = (Xor (Shl (LowMask $x, $shift), $shift), (Int<-1> $shift));
class PartOf<dag whole, dag like> {
  dag value = (Bitcast (Trunc (LShr whole, $shift), (BitsType like)), like);
}
// The freeze keeps a poison part from spoiling its neighbours.
class Placed<dag part> { dag value = (Shl (ZExt (Freeze (Bits part)), $shift), $shift); }

// Puts `update`, which may use $old, in the part's place. Tries until no other
// thread came between the read and the write.
class Replace<dag update> {
  list<dag> steps = locate # [
    (Repeat (LoadWords $shift, $word)),
    !setdagopname(PartOf<(Carried<0>:$expected), (Use $x)>.value, "old"),
    (CompareExchange:$seen $r, $word, $expected, (BitOr (BitAnd $expected, others), Placed<update>.value)),
    (WhileWith:$last (ICmp<"ne"> $seen, $expected), $seen)];
}
defvar replaced = PartOf<(Use $last), (Use $x)>.value;
defvar isPart = (IsPartOfAtomicWord $r);

// load i8 => trunc(load word >> 8 byte)
def LoadPartOfWord : RuleInSteps<(LLVM_LoadOp:$r $p),
  locate # [PartOf<(LoadWordLike $r, $shift, $word), (Use $r)>.value], [isPart]>;

// store i8 x => atomic word &= ~mask, atomic word |= x << 8 byte
def StorePartOfWord : RuleInSteps<(LLVM_StoreOp:$r $x, $p),
  locate # [(AtomicAnd $word, others), (AtomicOr $word, Placed<(Use $x)>.value)], [isPart, (Not<IsOrdered> $r)]>;
// Another thread could see what is between those two steps.
// store atomic i8 x => a loop of cmpxchg on the word
def StorePartOfWordAtOnce : RuleInSteps<(LLVM_StoreOp:$r $x, $p), Replace<(Use $x)>.steps, [isPart, (IsOrdered $r)]>;

class Update<EnumCase kind, dag update> : RuleInSteps<
  (LLVM_AtomicRMWOp:$r Matches<kind>, $p, $x), Replace<update>.steps # [replaced], [isPart]>;
class Row<EnumCase atomic, Op plain> {
  EnumCase kind = atomic;
  Op op = plain;
}
// ExpandAtomics.td has made loops of cmpxchg for the other updates.
// atomicrmw op(p, i8 x) => a loop of cmpxchg on the word
foreach row = [Row<AtomicBinOpAdd, LLVM_AddOp>, Row<AtomicBinOpSub, LLVM_SubOp>, Row<AtomicBinOpAnd, LLVM_AndOp>,
               Row<AtomicBinOpOr, LLVM_OrOp>, Row<AtomicBinOpXor, LLVM_XOrOp>,
               Row<AtomicBinOpMax, LLVM_SMaxOp>, Row<AtomicBinOpMin, LLVM_SMinOp>,
               Row<AtomicBinOpUMax, LLVM_UMaxOp>, Row<AtomicBinOpUMin, LLVM_UMinOp>] in
  def Short<row.op>.text # PartOfWord : Update<row.kind, (New<row.op> $old, $x)>;
// atomicrmw xchg(p, i8 x) => a loop of cmpxchg on the word
def ExchangePartOfWord : Update<AtomicBinOpXchg, (Use $x)>;

// cmpxchg(p, i8 a, x) => a loop of cmpxchg on the word, which puts old == a ? x : old there
def CompareExchangePartOfWord : RuleInSteps<(LLVM_AtomicCmpXchgOp:$r $p, $a, $x),
  Replace<(Select (ICmp<"eq"> $old, $a), $x, $old)>.steps
  # [(Fields $r, !setdagopname(replaced, "was"), (ICmp<"eq"> $was, $a))], [isPart]>;
