// Loading the dialect in two steps. Registering ops is much of a short run, and
// compiling LLVM IR makes only four of those in StageOperations.td.

#ifndef DXIL_DIALECT_DXIL_LOADING_H
#define DXIL_DIALECT_DXIL_LOADING_H

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace mlir::dxil {
/// Any other way of loading the dialect registers every op.
void loadWithoutStageOperations(MLIRContext *context);

/// Registers the ops that were left out, if any. A reader calls it first.
void completeDialect(MLIRContext *context);
} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_LOADING_H
