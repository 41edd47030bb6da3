#include "lib/Engine/StagePass.h"

#include "lib/Engine/Driver.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Pass/Pass.h"

using namespace mlir;
using namespace mlir::dxil;

static LogicalResult runStep(ModuleOp module, const Step &step,
                             const RunOptions &options) {
  if (!options.isEnabled(step.name))
    return success();
  RuleObserver *observer = options.observer;
  RuleInfo info = describe(step);
  IRRewriter rewriter(module.getContext(), observer);
  if (observer)
    observer->notifyRuleBegin(info, module);
  StepResult result = step.run(module, rewriter);
  if (observer)
    observer->notifyRuleEnd(info, result == StepResult::Changed);
  return failure(result == StepResult::Failed);
}

static LogicalResult runPhase(ModuleOp module, const Phase &phase,
                              const RuleBook &book, const RunOptions &options,
                              Refusals &refusals) {
  if (const auto *group = std::get_if<RuleGroup>(&phase)) {
    RuleSet rules(*group, book, options);
    return applyRules(module, rules, options.observer, refusals);
  }
  if (const auto *step = std::get_if<const Step *>(&phase))
    return runStep(module, **step, options);
  Check check = std::get<Check>(phase);
  bool isSkipped = !options.onlyRule.empty() || check == options.deferredCheck;
  return isSkipped ? success() : check(module);
}

static LogicalResult runPhases(ModuleOp module, const Stage &stage,
                               const RuleBook &book, const RunOptions &options,
                               Refusals &refusals) {
  if (stage.applies && !stage.applies(module))
    return success();
  std::optional<RefusalNoter> noter;
  if (options.noteRefusals)
    noter.emplace(module, refusals);
  for (const Phase &phase : stage.phases)
    if (failed(runPhase(module, phase, book, options, refusals)))
      return failure();
  return success();
}

LogicalResult dxil::runStage(ModuleOp module, const Stage &stage,
                             const RuleBook &book, const RunOptions &options) {
  Refusals refusals(module);
  return runPhases(module, stage, book, options, refusals);
}

void dxil::requireDialects(const RuleBook &book, DialectRegistry &registry) {
  registry.insert<pdl::PDLDialect, pdl_interp::PDLInterpDialect>();
  book.requireDialects(registry);
}

namespace {

struct StagePass : PassWrapper<StagePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StagePass)

  StagePass(const Stage &stage, const RuleBook &book)
      : stage(stage), book(book) {}

  StringRef getName() const override { return stage.pass; }
  StringRef getArgument() const override { return stage.pass; }
  StringRef getDescription() const override { return stage.summary; }

  void getDependentDialects(DialectRegistry &registry) const override {
    requireDialects(book, registry);
  }

  void runOnOperation() override {
    if (failed(runPhases(getOperation(), stage, book, runOptions,
                         getAnalysis<Refusals>())))
      signalPassFailure();
  }

  const Stage &stage;
  const RuleBook &book;
  RunOptions runOptions;
};

} // namespace

std::unique_ptr<Pass> dxil::createStagePass(const Stage &stage,
                                            const RuleBook &book) {
  return std::make_unique<StagePass>(stage, book);
}

void dxil::setRunOptions(OpPassManager &pipeline, const RunOptions &options) {
  for (Pass &pass : pipeline.getPasses())
    if (auto *stagePass = dyn_cast<StagePass>(&pass))
      stagePass->runOptions = options;
}
