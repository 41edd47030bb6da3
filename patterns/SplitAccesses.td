// Memory is read and written a scalar at a time.

include "patterns/prelude/Memory.td"

defvar load = (LLVM_LoadOp:$r $p);
defvar store = (LLVM_StoreOp:$store $x, $p);

// load {a, b} => fields(load a, load b)
def SplitLoad : Rule<load, (EachPart $r, (LoadLike $r, (PartType $r), (BytePointer $p, (PartOffset $r)))),
  [(HasParts $r), (Not<IsPacked> $r)]>;
// store {a, b} => store a, store b
def SplitStore : RuleInSteps<store,
  [(StoreLike $store, (Part $x), (BytePointer $p, (PartOffset $x))), (ForEachPart $x)],
  [(HasParts $x), (Not<IsPacked> $x)]>;

// Lanes that are not whole bytes have no address, so they go together.
// load <4 x i1> => bitcast(load i4)
def LoadPackedLanes : Rule<load, (Bitcast (LoadLike $r, (WholeBitsType $r), $p), $r), [(IsPacked $r)]>;
// store <4 x i1> => store(bitcast to i4)
def StorePackedLanes : Rule<store, (StoreLike $store, (Bitcast $x, (WholeBitsType $x)), $p), [(IsPacked $x)]>;

// load {} => {}
def LoadNoFields : Rule<load, (Zero $r), [(IsEmpty $r)]>;
// store {} => nothing
def StoreNoFields : RuleInSteps<store, [], [(IsEmpty $x)]>;
// load padding => poison
def LoadPadding : Rule<load, (Poison $r), [(IsPadding $r)]>;
// store padding => nothing
def StorePadding : RuleInSteps<store, [], [(IsPadding $x)]>;
