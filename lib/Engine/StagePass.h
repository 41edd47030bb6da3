// A stage as an MLIR pass.

#ifndef DXIL_LIB_ENGINE_STAGEPASS_H
#define DXIL_LIB_ENGINE_STAGEPASS_H

#include "lib/Engine/RuleBook.h"
#include "mlir/Pass/PassManager.h"

namespace mlir::dxil {

/// `stage` and `book` must outlive the pass.
std::unique_ptr<Pass> createStagePass(const Stage &stage, const RuleBook &book);

/// Gives `options` to the stages that are in `pipeline` now.
void setRunOptions(OpPassManager &pipeline, const RunOptions &options);

/// Runs a stage without a pass manager. The dialects must have been loaded.
LogicalResult runStage(ModuleOp module, const Stage &stage,
                       const RuleBook &book, const RunOptions &options);

/// The dialects that running the rules of `book` needs.
void requireDialects(const RuleBook &book, DialectRegistry &registry);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_STAGEPASS_H
