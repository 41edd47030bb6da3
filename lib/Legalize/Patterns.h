// The groups of rules that need no structural step, as patterns for any of
// MLIR's drivers. Each function loads the dialects that its rules make ops of.

#ifndef DXIL_LIB_LEGALIZE_PATTERNS_H
#define DXIL_LIB_LEGALIZE_PATTERNS_H

#include "mlir/IR/PatternMatch.h"

namespace mlir::dxil {

/// Folds constants, and removes identities and glue that cancels.
void populateSimplifyPatterns(RewritePatternSet &patterns);
/// Forwards handles through memory.
void populateHandlePatterns(RewritePatternSet &patterns);
/// Replaces loads whose bytes are at hand.
void populateLoadForwardingPatterns(RewritePatternSet &patterns);
/// Drops hints, and expands the loads and stores of matrices.
void populateHintPatterns(RewritePatternSet &patterns);
/// Expands the functions that mix a vector's lanes.
void populateGeometryPatterns(RewritePatternSet &patterns);
/// Splits ops on vectors and aggregates, leaving glue where they are needed
/// whole.
void populateVectorPatterns(RewritePatternSet &patterns);
/// Turns that glue into insertions. It undoes the vector patterns, so run it
/// after them.
void populateRebuildPatterns(RewritePatternSet &patterns);
/// Expands the scalar intrinsics that DXIL lacks, and maps the rest.
void populateIntrinsicPatterns(RewritePatternSet &patterns);
/// Widens and splits integers and halves, leaving glue at block arguments.
void populateIntegerPatterns(RewritePatternSet &patterns);
/// Gives poison, undef and undefined operations a value.
void populateDefinednessPatterns(RewritePatternSet &patterns);
/// Writes `fneg` and truncations to `i1` as LLVM 3.7 can, and casts pointers.
void populatePreparePatterns(RewritePatternSet &patterns);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_PATTERNS_H
