// A front end fills a local array by copying a constant. If nothing else writes
// the array, its loads move to the constant, and then the copy goes.

include "patterns/prelude/Shortening.td"

// memcpy(local, constant); load local + i => load constant + i
def LoadFromCopiedConstant : Rule<(LLVM_LoadOp:$r $p), (Again $r, $r, (SamePlaceIn $p, (CopiedConstant $p))),
  [(IsCopyOfConstant $p)]>;
// memcpy(local, constant) => nothing
def DropUnreadCopy : RuleInSteps<(LLVM_MemcpyOp $p), [], [(IsUnreadConstant $p)]>;
