// Guards and builders for the builtins of kernels.

#ifndef DXIL_LIB_PRELUDE_BUILTINS_H
#define DXIL_LIB_PRELUDE_BUILTINS_H

#include "lib/Analysis/Kernel.h"
#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

/// Whether `op` calls an intrinsic or an undefined OpenCL function that has one
/// of the comma-separated `names`.
bool namesBuiltin(OpLike op, StringRef names);
/// prelude/Kernels.td explains `shape`.
bool hasShape(OpLike op, StringRef shape);
inline bool callsBuiltin(OpLike op, StringRef names, StringRef shape) {
  return namesBuiltin(op, names) && hasShape(op, shape);
}
/// Whether the mangled name says that the first parameter is a signed integer,
/// or points to one.
bool takesSignedIntegers(OpLike call);
/// Whether its memory scope may reach beyond the group.
bool hasDeviceScope(OpLike call);

inline bool isInKernel() { return ask<Kernel>().exists; }
bool hasWavesOf(Number size);
inline bool isAxis(Number axis) { return axis >= 0 && axis < 3; }
Value buildGroupSize(OpBuilder &builder, Location loc, Number axis);
Value buildGroupCount(OpBuilder &builder, Location loc, Number axis);
/// A pointer to the one groupshared scalar of `type` that builtins exchange
/// values through.
Value buildGroupScratch(OpBuilder &builder, Location loc, TypeLike type);

/// The predicate that orders offsets as `predicate` orders addresses.
LLVM::ICmpPredicateAttr getSignedPredicate(LLVM::ICmpPredicateAttr predicate);

// These have the ordering and the scope that the call of an atomic builtin asks
// for, or the strongest where that is no constant.

Value buildCalledUpdate(OpBuilder &builder, Location loc, OpLike call,
                        LLVM::AtomicBinOp kind, Value pointer, Value value);
/// Gives the old value.
Value buildCalledExchange(OpBuilder &builder, Location loc, OpLike call,
                          Value pointer, Value expected, Value value);
Value buildCalledLoad(OpBuilder &builder, Location loc, OpLike call,
                      TypeLike type, Value pointer);
void buildCalledStore(OpBuilder &builder, Location loc, OpLike call,
                      Value value, Value pointer);
void buildGroupFence(OpBuilder &builder, Location loc);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_BUILTINS_H
