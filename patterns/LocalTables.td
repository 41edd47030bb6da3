// A local array that is only filled with constants need not be built by each
// thread. Its loads move to a constant global, and then its stores go.

include "patterns/prelude/Shortening.td"

// load local[i] => load table[i]
def LoadFromTable : Rule<(LLVM_LoadOp:$r $p), (Again $r, $r, (SamePlaceIn $p, (TableOf $p))), [(IsTable $p)]>;
// store constant, local[i] => nothing
def DropUnreadStore : RuleInSteps<(LLVM_StoreOp $_, $p), [], [(IsUnreadConstant $p)]>;
