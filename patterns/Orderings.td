// DXIL's atomic operations order nothing else, and its loads cannot be told to
// look again. Fences do both.

include "patterns/prelude/Resources.td"

def Result : Build<"$0->getResult(0)">;

class Fenced<Op op, list<dag> result> : RuleInSteps<(op:$r),
  [(FenceIfReleases $r), (Relaxed:$relaxed $r), (FenceIfAcquires $r)] # result, [(OrdersOthers $r)], 2>;

// op acq_rel => fence release, op monotonic, fence acquire
foreach op = [LLVM_LoadOp, LLVM_AtomicRMWOp, LLVM_AtomicCmpXchgOp] in
  def Fence # Short<op>.text : Fenced<op, [(Result $relaxed)]>;
// store release => fence release, store monotonic
def FenceStore : Fenced<LLVM_StoreOp, []>;

// BindResources has made the resource coherent.
// load volatile &texture[c] => fence, load &texture[c]
def FenceVolatileLoad : RuleInSteps<(LLVM_LoadOp:$r), [(Fence), (Unmarked $r)], [(IsVolatileElement $r)], 2>;
