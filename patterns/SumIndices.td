// Each access sums the indices on the way to its pointer, so that way must be short.

include "patterns/prelude/Memory.td"

// p + i + j + ... + k => p + (i + j + ... + k)
def SumIndices : Rule<(LLVM_GEPOp:$r (LLVM_GEPOp $_, $_, $_, $_, $_)), (WithOneIndex $r), [(HasManyIndices $r)]>;
// cast(p + i + ... + j) + k => cast(p + (i + ... + j + k))
def SumIndicesAcrossCast : Rule<(LLVM_GEPOp:$r (LLVM_AddrSpaceCastOp $_)), (WithOneIndex $r), [(HasManyIndices $r)]>;
