// Intrinsics that only stand between a resource and its use.

include "dialect/DX/Intrinsics.td"
include "dialect/DX/Resources.td"
include "patterns/Prelude.td"

// casthandle(casthandle h) => h
def CancelHandleCasts : Rule<(DX_CastHandleOp:$r (DX_CastHandleOp $h)), (replaceWithValue $h),
  [(SameType $r, $h)]>;

class Interlocked<Op op, string kind> : Rule<(op $p, $x),
  (Build<"::mlir::LLVM::AtomicRMWOp::create($_builder, $_loc, ::mlir::LLVM::AtomicBinOp::"
         # kind # ", $0, $1, ::mlir::LLVM::AtomicOrdering::monotonic).getResult()"> $p, $x)>;
// interlocked.add(p, x) => atomicrmw add p, x monotonic
def MapInterlockedAdd : Interlocked<DX_InterlockedAddOp, "add">;
// interlocked.or(p, x) => atomicrmw or p, x monotonic
def MapInterlockedOr : Interlocked<DX_InterlockedOrOp, "_or">;
