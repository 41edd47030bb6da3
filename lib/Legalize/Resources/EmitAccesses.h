// Builds the ops that name a handle, for accesses that have been analyzed.

#ifndef DXIL_LIB_LEGALIZE_RESOURCES_EMITACCESSES_H
#define DXIL_LIB_LEGALIZE_RESOURCES_EMITACCESSES_H

#include "lib/Analysis/ResourceAccess.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::dxil {

/// Stores the values of the group's pieces, or loads them.
void emitGroup(AccessGroup &group, RewriterBase &rewriter);

/// The atomic `op` as an op on its resource. Gives its result, if it has one.
Value emitAtomic(Operation *op, const ResourcePlace &place,
                 RewriterBase &rewriter);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_RESOURCES_EMITACCESSES_H
