// A run of pieces becomes one op that names a handle.

include "patterns/prelude/Resources.td"

//===- Loads --------------------------------------------------------------===//

// The first load of a run does `fetch`. Each takes its piece from that, as $all.
multiclass LoadRun<dag fetch, dag take, list<dag> guards> {
  def Load # NAME : RuleInSteps<(LLVM_LoadOp:$r $p), [(Share:$all $r, fetch), take], guards # [(StartsRun $r)]>;
  def TakeFrom # NAME : RuleInSteps<(LLVM_LoadOp:$r $p), [(Shared:$all $r), take], guards # [(FollowsInRun $r)]>;
}

// load p, load p + 4 => load.rawbuffer(p)[0], the same [1]
defm RawRun : LoadRun<
  (Field<0> (NewAs<DX_LoadRawBufferOp> (WithStatus (RunType $r)), (HandleOf $p),
                                       (RawIndex (RunStart:$start $r)), (RawOffset $start))),
  (Bitcast (PartAt $all, (PlaceInRun $r)), $r), [(InRawBuffer $p)]>;

// load p => (load its element)[its lane]
defm TypedRun : LoadRun<(LoadAligned $r, (ElementLanes $p), (ElementStart $p)),
  (Bitcast (NewAs<LLVM_ExtractElementOp> (OneLaneType $all), $all, (LaneNumber $p, $r)), $r),
  [(InTypedResource $p)]>;

defvar row = (LoadRow (HandleOf $p), (RowNumber $p), $r);
// load p => load.cbufferrow(p / 16)[its place in the row]
defm RowRun : LoadRun<row, (PartAt $all, (PlaceInRow $p, $r)), [(InConstantBuffer $p), (HasKnownPlaceInRow $p)]>;
// load p => load.cbufferrow(p / 16)[p / size mod the lanes of a row]
def LoadAnyLaneOfRow : RuleInSteps<(LLVM_LoadOp:$r $p), [
  (Lanes:$all (AllParts row)),
  (NewAs<LLVM_ExtractElementOp> $r, $all, (BitAnd (LaneNumber $p, $r), (Int32Of (LastLane $all))))],
  [(InConstantBuffer $p), (Not<HasKnownPlaceInRow> $p), (IsPiece $r)]>;

//===- Stores -------------------------------------------------------------===//

defvar store = (LLVM_StoreOp:$s $x, $p);

// store a, p; store b, p + 4 => store.rawbuffer(p, lanes(a, b))
def StoreRawRun : RuleInSteps<store, [
  (DX_StoreRawBufferOp (HandleOf $p), (RawIndex (RunStart:$start $s)), (RawOffset $start), (Lanes (RunValues $s))),
  (EraseRestOfRun $s)], [(InRawBuffer $p), (EndsRun $s)]>;

// If the run is the whole element, nothing uses the load, and it goes.
defvar element = (LoadWords:$old (ElementLanes $p), (ElementStart:$start $p));
// store a, p; store b, p + 4 => store(their element, with those lanes replaced)
def StoreTypedRun : RuleInSteps<store, [
  element,
  (PlaceInElement:$first (RunStart $s)),
  (StoreAligned $s, (Whole $old, (PartsBefore $old, $first), (RunValues $s),
                                 (PartsFrom $old, (Sum $first, (CountOf (RunType $s))))), $start),
  (EraseRestOfRun $s)], [(InTypedResource $p), (HasKnownLanes $s), (EndsRun $s)]>;
// store x, p => store(insertelement(its element, x, its lane))
def StoreAnyLane : RuleInSteps<store, [
  element,
  (StoreAligned $s, (New<LLVM_InsertElementOp> $old, (Bitcast $x, (OneLaneType $old)), (LaneNumber $p, $x)), $start)],
  [(InTypedResource $p), (Not<HasKnownLanes> $s), (IsPiece $s)]>;

//===- Atomics ------------------------------------------------------------===//

// Orderings.td has made fences of the stronger orderings.
class OnResource<dag source, dag operation, list<dag> result> : RuleInSteps<source,
  [!setdagopname(operation, "old")] # result, [(IsResourceAtomic $r), (Not<OrdersOthers> $r)]>;
class Updating<dag x, dag kind> { dag op = (DX_AtomicUpdateOp (HandleOf $p), (AtomicPlace $p), x, kind); }
class KindOf<string kind> : Build<"::mlir::LLVM::AtomicBinOpAttr::get($_builder.getContext(), "
                                # "::mlir::LLVM::AtomicBinOp::" # kind # ")">;

// atomicrmw op(p, x) => atomic_update(p's resource and place, x, op)
def LowerAtomicUpdate : OnResource<(LLVM_AtomicRMWOp:$r $kind, $p, $x),
  (DX_AtomicUpdateOp (HandleOf $p), (AtomicPlace $p), $x, $kind), [(Use $old)]>;
// cmpxchg(p, a, b) => {atomic_compare_exchange(p's resource and place, a, b), that == a}
def LowerCompareExchange : OnResource<(LLVM_AtomicCmpXchgOp:$r $p, $a, $b),
  (DX_AtomicCompareExchangeOp (HandleOf $p), (AtomicPlace $p), $a, $b), [(Fields $r, $old, (ICmp<"eq"> $old, $a))]>;
// load atomic p => atomic_update(p's resource and place, 0, or)
def LowerAtomicLoad : OnResource<(LLVM_LoadOp:$r $p), Updating<(Zero (BitsType $r)), (KindOf<"_or">)>.op, [(Bitcast $old, $r)]>;
// store atomic x, p => atomic_update(p's resource and place, x, xchg)
def LowerAtomicStore : OnResource<(LLVM_StoreOp:$r $x, $p), Updating<(Use $x), (KindOf<"xchg">)>.op, []>;
