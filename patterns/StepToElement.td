// DXIL names a byte of a structured or typed buffer by an element and a place
// inside it, but a pointer may walk on to other elements.

include "patterns/prelude/Resources.td"

def MayLeaveElement : Guard<"mayLeaveElement($0)", "it may have left its element of a buffer">;
def InOwnElement : Build<"buildInOwnElement($_builder, $_loc, $0)">;

// These come before an access is cut, so that its pieces share an element.
class Step<dag source, dag result> : Rule<source, result, [(MayLeaveElement $p)], 3>;

// load(&a[i] + n) => load(&a[i + n / size] + n mod size)
def StepLoad : Step<(LLVM_LoadOp:$r $p), (Again $r, $r, (InOwnElement $p))>;
// store(x, &a[i] + n) => store(x, &a[i + n / size] + n mod size)
def StepStore : Step<(LLVM_StoreOp:$r $x, $p), (Redo $r, $x, (InOwnElement $p))>;
// atomicrmw(&a[i] + n, x) => atomicrmw(&a[i + n / size] + n mod size, x)
def StepUpdate : Step<(LLVM_AtomicRMWOp:$r $_, $p, $x), (Again $r, $r, (InOwnElement $p), $x)>;
// cmpxchg(&a[i] + n, x, y) => cmpxchg(&a[i + n / size] + n mod size, x, y)
def StepCompareExchange : Step<(LLVM_AtomicCmpXchgOp:$r $p, $x, $y), (Again $r, $r, (InOwnElement $p), $x, $y)>;
