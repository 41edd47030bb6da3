// DXIL has only some atomic updates, and none for a thread's own memory.

include "patterns/prelude/Control.td"
include "patterns/prelude/Memory.td"

// Memory holds only scalars by now, so a vector goes as the integer of a cmpxchg even in a thread's own.
def TakesLoop : Guard<"(isSeenByOthers($0) || ::llvm::isa<::mlir::VectorType>($1.getType()))",
                      "other threads see the memory, or the value is a vector">;

// A poison lane would spoil the others in their integer.
def FreezeLanes : Build<"::llvm::isa<::mlir::VectorType>($0.getType()) "
                      # "? buildOp($_builder, $_loc, \"llvm.freeze\", $0, {$0}) : ::mlir::Value($0)">;

// `update` makes the new value of $old and $x.
multiclass Update<EnumCase kind, dag update, bit isNative = 0> {
  // No other thread sees the memory, so a load and a store do.
  def ExpandPrivate # NAME : RuleInSteps<(LLVM_AtomicRMWOp:$r Matches<kind>, $p, Scalar:$x),
    [(LoadLike:$old $r, $r, $p), (StoreLike $r, update, $p), (replaceWithValue $old)], [(IsPrivate $p)]>;
  // Try until no other thread came between the read and the write.
  // atomicrmw op(p, x) => a loop of cmpxchg(p, old, op(old, x))
  if !not(isNative) then
    def ExpandShared # NAME : RuleInSteps<(LLVM_AtomicRMWOp:$r Matches<kind>, $p, Numbers:$x), [
      (Repeat (LoadLike $r, (WholeBitsType $r), $p)),
      (Bitcast:$old (Carried<0>:$expected), $r),
      (CompareExchange:$seen $r, $p, $expected, (Bitcast (FreezeLanes update), $expected)),
      (Bitcast (WhileWith (ICmp<"ne"> $seen, $expected), $seen), $r)],
      [(TakesLoop $p, $x)]>;
}
multiclass Plain<EnumCase kind, Op op, bit isNative = 0> {
  defm NAME : Update<kind, (New<op> $old, $x), isNative>;
}

// atomicrmw op(p, x) => old = *p, *p = op(old, x), if only this thread sees p
defm Exchange : Update<AtomicBinOpXchg, (Use $x), 1>;
defm Add : Plain<AtomicBinOpAdd, LLVM_AddOp, 1>;
defm Sub : Plain<AtomicBinOpSub, LLVM_SubOp, 1>;
defm And : Plain<AtomicBinOpAnd, LLVM_AndOp, 1>;
defm Or : Plain<AtomicBinOpOr, LLVM_OrOp, 1>;
defm Xor : Plain<AtomicBinOpXor, LLVM_XOrOp, 1>;
defm SMax : Plain<AtomicBinOpMax, LLVM_SMaxOp, 1>;
defm SMin : Plain<AtomicBinOpMin, LLVM_SMinOp, 1>;
defm UMax : Plain<AtomicBinOpUMax, LLVM_UMaxOp, 1>;
defm UMin : Plain<AtomicBinOpUMin, LLVM_UMinOp, 1>;

// atomicrmw op(p, x) => old = *p, *p = op(old, x); by a loop of cmpxchg, if others see p
defm FAdd : Plain<AtomicBinOpFAdd, LLVM_FAddOp>;
defm FSub : Plain<AtomicBinOpFSub, LLVM_FSubOp>;
defm FMax : Plain<AtomicBinOpFMax, LLVM_MaxNumOp>;
defm FMin : Plain<AtomicBinOpFMin, LLVM_MinNumOp>;
defm FMaximum : Plain<AtomicBinOpFMaximum, LLVM_MaximumOp>;
defm FMinimum : Plain<AtomicBinOpFMinimum, LLVM_MinimumOp>;
defm USubSat : Plain<AtomicBinOpUSubSat, LLVM_USubSat>;
// atomicrmw nand(p, x) => *p = ~(old & x), likewise
defm Nand : Update<AtomicBinOpNand, (Xor (BitAnd $old, $x), (Int<-1> $x))>;
// atomicrmw usub_cond(p, x) => *p = old >= x ? old - x : old, likewise
defm USubCond : Update<AtomicBinOpUSubCond, (Select (ICmp<"uge"> $old, $x), (Sub $old, $x), $old)>;
// atomicrmw uinc_wrap(p, x) => *p = old >= x ? 0 : old + 1, likewise
defm UIncWrap : Update<AtomicBinOpUIncWrap, (Select (ICmp<"uge"> $old, $x), (Int<0> $x), (Add $old, (Int<1> $x)))>;
// Zero wraps to the greatest number, which is above any limit.
// atomicrmw udec_wrap(p, x) => *p = umin(old - 1, x), likewise
defm UDecWrap : Update<AtomicBinOpUDecWrap, (UMin (Sub $old, (Int<1> $x)), $x)>;

// atomicrmw sub(shared p, x) => atomicrmw add(p, 0 - x)
def ExpandSharedSub : Rule<(LLVM_AtomicRMWOp:$r Matches<AtomicBinOpSub>, $p, $x),
  (AtomicLike<"add"> $r, $p, (Negate $x)), [(IsShared $p), (HasAtomicWidth $x)]>;
// atomicrmw xchg(shared p, a float) => bitcast(atomicrmw xchg(p, its bits))
def ExpandSharedExchange : Rule<(LLVM_AtomicRMWOp:$r Matches<AtomicBinOpXchg>, $p, AnyFloat:$x),
  (Bitcast (AtomicLike<"xchg"> $r, $p, (Bits $x)), $r), [(IsShared $p), (HasAtomicWidth $x)]>;

// A plain access of 64 bits may be two.
def Long : AnyTypeOf<[I64, F64], "a number of 64 bits">;
// load atomic i64, shared p => atomicrmw or(p, 0)
def ExpandSharedLoad : Rule<(LLVM_LoadOp:$r $p), (Bitcast (AtomicLike<"_or"> $r, $p, (Zero (BitsType $r))), $r),
  [(IsAtomic $r), (Is<Long> $r), (IsShared $p)]>;
// store atomic i64 x, shared p => atomicrmw xchg(p, x)
def ExpandSharedStore : RuleInSteps<(LLVM_StoreOp:$s $x, $p), [(AtomicLike<"xchg"> $s, $p, (Bits $x))],
  [(IsAtomic $s), (Is<Long> $x), (IsShared $p)]>;

// cmpxchg(private p, a, b) => old = *p, *p = old == a ? b : old
def ExpandPrivateCompareExchange : RuleInSteps<(LLVM_AtomicCmpXchgOp:$r $p, AnySignlessInteger:$a, $b), [
  (ICmp<"eq">:$matches (LoadLike:$old $r, $a, $p), $a),
  (StoreLike $r, (Select $matches, $b, $old), $p),
  (Fields $r, $old, $matches)], [(IsPrivate $p)]>;
