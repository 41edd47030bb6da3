// In LLVM 3.7 a pointer has a type, which must be the one that is accessed.

include "patterns/prelude/Memory.td"

defvar differs = (Not<PointsToType> $p, $x);

// load T, p => load T, (cast p to T)
foreach op = [LLVM_LoadOp, DX_LoadHandleOp] in
  def CastFor # !subst("DX_", "", Short<op>.text) : Rule<(op:$x $p), (Again $x, $x, (PointerCast $p, $x)), [differs]>;
// store x : T, p => store x, (cast p to T)
foreach op = [LLVM_StoreOp, DX_StoreHandleOp] in
  def CastFor # !subst("DX_", "", Short<op>.text) : Rule<(op:$store $x, $p), (Redo $store, $x, (PointerCast $p, $x)), [differs]>;
// atomicrmw p, x : T => atomicrmw (cast p to T), x
def CastForAtomicRMW : Rule<(LLVM_AtomicRMWOp:$r $_, $p, $x), (Again $r, $r, (PointerCast $p, $x), $x), [differs]>;
// cmpxchg p, x : T, y => cmpxchg (cast p to T), x, y
def CastForCmpXchg : Rule<(LLVM_AtomicCmpXchgOp:$r $p, $x, $y), (Again $r, $r, (PointerCast $p, $x), $x, $y), [differs]>;
// getelementptr T, p, i... => getelementptr T, (cast p to T), i...
def CastForGEP : Rule<(LLVM_GEPOp:$r Pointer:$p, $indices, $_, $x), (Again $r, $r, (PointerCast $p, $x), $indices),
  [differs]>;
