// Intrinsics that only stand between a resource and its use.

include "dialect/DX/Intrinsics.td"
include "dialect/DX/Resources.td"
include "patterns/prelude/Memory.td"

// casthandle(casthandle h) => h
def CancelHandleCasts : Rule<(DX_CastHandleOp:$r (DX_CastHandleOp $h)), (replaceWithValue $h),
  [(SameType $r, $h)]>;

// interlocked.add(p, x) => atomicrmw add p, x monotonic
def MapInterlockedAdd : Rule<(DX_InterlockedAddOp $p, $x), (AtomicAdd $p, $x)>;
// interlocked.or(p, x) => atomicrmw or p, x monotonic
def MapInterlockedOr : Rule<(DX_InterlockedOrOp $p, $x), (AtomicOr $p, $x)>;
