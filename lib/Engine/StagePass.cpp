#include "lib/Engine/StagePass.h"

#include "lib/Engine/Driver.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Pass/Pass.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// What earlier phases have left nothing to do for. As an analysis, this lasts
/// until another pass runs.
struct Settled {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Settled)

  explicit Settled(Operation *) {}

  /// Those that have run since the module last changed.
  llvm::SmallPtrSet<const Step *, 8> steps;
  /// Rules leave no unreachable block, but a step may.
  bool mayHaveDeadBlocks = true;
};

/// Finding and making the rules of each op is a twentieth of a compilation, so
/// a pass keeps them from one module to the next. Its copies make their own.
struct RuleSets : std::map<const RuleGroup *, RuleSet> {
  RuleSets() = default;
  RuleSets(const RuleSets &) : RuleSets() {}
  RuleSets &operator=(const RuleSets &) = delete;
};

/// One stage at work on one module.
struct StageRun {
  ModuleOp module;
  const Stage &stage;
  const RuleBook &book;
  const RunOptions &options;
  RuleContext &context;
  Refusals &refusals;
  Settled &settled;
  RuleSets &ruleSets;

  LogicalResult run();
  StepResult runStep(const Step &step);
  LogicalResult runRules(RuleSet &rules);
  LogicalResult runPhase(const Phase &phase);
};

} // namespace

StepResult StageRun::runStep(const Step &step) {
  if (settled.steps.contains(&step))
    return StepResult::Unchanged;
  RuleObserver *observer = options.observer;
  RuleInfo info = describe(step);
  IRRewriter rewriter(module.getContext(), observer);
  if (observer)
    observer->notifyRuleBegin(info, module);
  StepResult result = step.run(module, rewriter);
  if (observer)
    observer->notifyRuleEnd(info, result == StepResult::Changed);
  context.forgetAnalyses();
  if (result != StepResult::Unchanged) {
    settled.steps.clear();
    settled.mayHaveDeadBlocks = true;
  }
  settled.steps.insert(&step);
  return result;
}

LogicalResult StageRun::runRules(RuleSet &rules) {
  // Only a rule that makes the loop which it rewrites would nest them deeper.
  constexpr unsigned kMaxNesting = 64;
  const Step *flatten = book.flattenRegions;
  for (unsigned depth = 0; depth < kMaxNesting; ++depth) {
    FailureOr<RulesOutcome> outcome =
        applyRules(module, rules, refusals,
                   std::exchange(settled.mayHaveDeadBlocks, false));
    context.forgetAnalyses();
    if (failed(outcome))
      return failure();
    if (outcome->changed)
      settled.steps.clear();
    if (!outcome->hasRegions || !flatten ||
        options.isDisabled(describe(*flatten)))
      return success();
    if (StepResult result = runStep(*flatten); result != StepResult::Changed)
      return failure(result == StepResult::Failed);
  }
  return emitError(module.getLoc(), "the rules of the stage '")
         << stage.name << "' make loops or branches without end";
}

LogicalResult StageRun::runPhase(const Phase &phase) {
  if (const auto *group = std::get_if<RuleGroup>(&phase)) {
    const RuleFile *joined = options.joinedRules.lookup(stage.name);
    // Each of their firings may cost the analyses, so most come before any is.
    static const RuleGroup kNoRules;
    auto run = [&](const RuleGroup &own) {
      return runRules(
          ruleSets.try_emplace(&own, own, joined, book, options).first->second);
    };
    if (joined && failed(run(kNoRules)))
      return failure();
    return group->files.empty() && group->natives.empty() ? success()
                                                          : run(*group);
  }
  if (const auto *step = std::get_if<const Step *>(&phase))
    return failure(options.isEnabled(describe(**step)) &&
                   runStep(**step) == StepResult::Failed);
  Check check = std::get<Check>(phase);
  bool isSkipped = !options.onlyRule.empty() || check == options.deferredCheck;
  LogicalResult result = isSkipped ? success() : check(module);
  context.forgetAnalyses();
  return result;
}

LogicalResult StageRun::run() {
  if (stage.applies && !stage.applies(module))
    return success();
  RuleContext::Scope scope(context);
  // Another pass may have run since the last stage.
  context.forgetAnalyses();
  std::optional<RefusalNoter> noter;
  if (options.noteRefusals)
    noter.emplace(module, refusals);
  return success(llvm::all_of(stage.phases, [&](const Phase &phase) {
    return succeeded(runPhase(phase));
  }));
}

LogicalResult dxil::runStage(ModuleOp module, const Stage &stage,
                             const RuleBook &book, const RunOptions &options) {
  RuleContext context(module);
  Refusals refusals(module);
  Settled settled(module);
  RuleSets ruleSets;
  return StageRun{module,  stage,    book,    options,
                  context, refusals, settled, ruleSets}
      .run();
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

  LogicalResult initialize(MLIRContext *) override {
    ruleSets.clear();
    return success();
  }

  void runOnOperation() override {
    StageRun run{getOperation(),
                 stage,
                 book,
                 runOptions,
                 getAnalysis<RuleContext>(),
                 getAnalysis<Refusals>(),
                 getAnalysis<Settled>(),
                 ruleSets};
    markAnalysesPreserved<Settled>();
    if (failed(run.run()))
      signalPassFailure();
  }

  const Stage &stage;
  const RuleBook &book;
  RunOptions runOptions;
  RuleSets ruleSets;
};

} // namespace

std::unique_ptr<Pass> dxil::createStagePass(const Stage &stage,
                                            const RuleBook &book) {
  return std::make_unique<StagePass>(stage, book);
}

void dxil::setRunOptions(OpPassManager &pipeline, const RunOptions &options) {
  for (Pass &pass : pipeline.getPasses())
    if (auto *stagePass = dyn_cast<StagePass>(&pass)) {
      stagePass->runOptions = options;
      stagePass->ruleSets.clear();
    }
}
