// Guards and builders on atomic accesses, their orderings and fences.

#ifndef DXIL_LIB_PRELUDE_ATOMICS_H
#define DXIL_LIB_PRELUDE_ATOMICS_H

#include "lib/Prelude/Pointers.h"

namespace mlir::dxil {

bool isAccess(OpLike op);
bool isAtomicAccess(OpLike op);
bool isOrderedAccess(OpLike op);
bool hasAtomicWidth(TypeLike type);

Value buildAtomic(OpBuilder &builder, Location loc, LLVM::AtomicBinOp kind,
                  Value pointer, Value value);
/// These have the ordering and the scope of `access`, and are at least
/// `monotonic`.
Value buildAtomicLike(OpBuilder &builder, Location loc, OpLike access,
                      LLVM::AtomicBinOp kind, Value pointer, Value value);
Value buildCompareExchange(OpBuilder &builder, Location loc, OpLike access,
                           Value pointer, Value expected, Value value);
/// A load of a word that is as atomic and as volatile as `load`.
Value buildWordLoadLike(OpBuilder &builder, Location loc, OpLike load,
                        TypeLike type, Value pointer);

//===- Orderings ----------------------------------------------------------===//

/// Whether it acquires or releases, in memory that other threads see.
bool ordersOthers(OpLike op);
/// The access once more, but `monotonic`.
Operation *buildRelaxed(OpBuilder &builder, Location loc, OpLike access);
/// The load once more, but not volatile.
Value buildUnmarked(OpBuilder &builder, Location loc, OpLike load);
void buildFence(OpBuilder &builder, Location loc);
void buildReleaseFence(OpBuilder &builder, Location loc, OpLike access);
void buildAcquireFence(OpBuilder &builder, Location loc, OpLike access);
/// Whether the threads that run `op` may be in a group.
bool runsInGroup(OpLike op);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_ATOMICS_H
