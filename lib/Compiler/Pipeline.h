// The dialects, passes and pipeline, for tools that are built on MLIR.

#ifndef DXIL_LIB_COMPILER_PIPELINE_H
#define DXIL_LIB_COMPILER_PIPELINE_H

#include "mlir/IR/DialectRegistry.h"
#include "mlir/Pass/PassManager.h"

namespace mlir::dxil {

/// Adds the dx, dxil and llvm dialects with their import and export hooks.
void registerDialects(DialectRegistry &registry);

/// Registers a pass for each stage, and the `dxil-legalize` pipeline.
void registerPasses();

/// The same, and those of MLIR's passes that dxil-opt has.
void registerToolPasses();

/// Adds every stage, for a module that has been normalized.
void addStages(OpPassManager &pipeline);

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_PIPELINE_H
