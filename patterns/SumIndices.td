// Each access sums the indices on the way to its pointer, so that way must be short.

include "patterns/prelude/Memory.td"

// p + i + j + ... + k => p + (i + j + ... + k)
def SumIndices : Rule<(LLVM_GEPOp:$r (LLVM_GEPOp $_, $_, $_, $_, $_)), (WithOneIndex $r), [(HasManyIndices $r)]>;
