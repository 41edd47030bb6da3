#include "lib/Engine/Driver.h"

#include "lib/Engine/Lineage.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

class Driver : public RewriterBase::ForwardingListener {
public:
  Driver(MLIRContext *mlirContext, RuleSet &rules, Refusals &refusals)
      : ForwardingListener(rules.getOptions().observer), rules(rules),
        observer(rules.getOptions().observer), refusals(refusals),
        ruleRewriter(mlirContext),
        noAttributes(DictionaryAttr::get(mlirContext)) {}

  LogicalResult run(Region &body, const FrozenRewritePatternSet &dispatcher,
                    bool mayHaveDeadBlocks);
  LogicalResult rewrite(Operation *op, PatternRewriter &rewriter);

  RulesOutcome outcome;

private:
  /// Tries the rules on one op after another, until one fires or an op is dead.
  bool findWork(Region &body, PatternRewriter &rewriter);
  /// The ops to start from, the first one last as the worklist wants them.
  std::vector<Operation *> collectSeeds(Region &body);
  LogicalResult attempt(Candidate &next);
  void checkUntestedRule();
  /// The error to come is a rule's fault, which no refusal explains.
  void stop() {
    hasFailed = true;
    refusals.truncate(0);
  }
  void reportCycle(Location loc);
  void reportBrokenRule(const Twine &fault);

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override;
  void notifyOperationReplaced(Operation *op, ValueRange values) override;
  void notifyOperationErased(Operation *op) override;
  void notifyOperationModified(Operation *op) override;
  void notifyBlockErased(Block *block) override;
  void notifyMatchFailure(Location loc,
                          function_ref<void(Diagnostic &)> explain) override;
  using ForwardingListener::notifyOperationReplaced;

  /// How much longer than the function a line of descent may grow.
  static constexpr unsigned kSpareDepth = 4096;
  static constexpr unsigned kMaxRounds = 1024;
  static constexpr unsigned kUsualFiringsPerOp = 4;

  RuleSet &rules;
  RuleObserver *observer;
  Refusals &refusals;
  RuleContext &context = RuleContext::get();
  RuleRewriter ruleRewriter;
  DictionaryAttr noAttributes;
  Lineage lineage;
  unsigned maxDepth = 0;
  bool hasFailed = false;
  /// Since all the blocks were last known to be reachable.
  bool mayHaveLostEdges = false;
  /// Only the last walk sees just the ops that stay.
  bool recordsRefusals = false;

  // The attempt in progress.
  const Candidate *candidate = nullptr;
  Operation *root = nullptr;
  LocationAttr rootLoc;
  unsigned rootOrigin = 0;
  Attribute inherited;
  SmallVector<Operation *> opsToVerify;
  /// Whether an untested rule made or erased an op that touches memory.
  bool touchedMemory = false;
};

/// The one pattern that the greedy driver sees.
struct Dispatcher : RewritePattern {
  Dispatcher(MLIRContext *context, Driver &driver)
      : RewritePattern(MatchAnyOpTypeTag(), 1, context), driver(driver) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    return driver.rewrite(op, rewriter);
  }

  Driver &driver;
};

} // namespace

void Driver::notifyOperationInserted(Operation *op,
                                     OpBuilder::InsertPoint previous) {
  if (candidate && !previous.isSet()) {
    lineage.credit(op);
    // The fused location that patterns give would grow along a chain.
    if (candidate->isPattern())
      op->setLoc(rootLoc);
    if (inherited && !op->hasTrait<OpTrait::ConstantLike>())
      op->setDiscardableAttr(rules.getBook().inheritedAttribute, inherited);
    if (candidate->isUntested())
      opsToVerify.push_back(op);
  }
  ForwardingListener::notifyOperationInserted(op, previous);
}

void Driver::notifyOperationReplaced(Operation *op, ValueRange values) {
  if (candidate && candidate->isUntested() &&
      !llvm::equal(op->getResultTypes(), values.getTypes()))
    return reportBrokenRule("replaced an op with values of other types");
  context.notifyOperationReplaced(op, values);
  ForwardingListener::notifyOperationReplaced(op, values);
}

void Driver::notifyOperationModified(Operation *op) {
  mayHaveLostEdges |= op->getNumSuccessors() != 0;
  ForwardingListener::notifyOperationModified(op);
}

void Driver::notifyBlockErased(Block *block) {
  context.notifyBlockErased(block);
  ForwardingListener::notifyBlockErased(block);
}

void Driver::notifyOperationErased(Operation *op) {
  if (candidate && candidate->isUntested()) {
    if (!op->use_empty())
      reportBrokenRule("erased an op that is still used");
    op->dropAllUses();
    llvm::erase(opsToVerify, op);
    touchedMemory |= !isMemoryEffectFree(op);
  }
  mayHaveLostEdges |= op->getNumSuccessors() != 0;
  context.notifyOperationErased(op);
  unsigned origin = lineage.forget(op);
  if (candidate && op == root) {
    root = nullptr;
    rootOrigin = origin;
  }
  ForwardingListener::notifyOperationErased(op);
}

void Driver::notifyMatchFailure(Location,
                                function_ref<void(Diagnostic &)> explain) {
  if (!recordsRefusals || !candidate || candidate->isPattern() || !root)
    return;
  Diagnostic reason(rootLoc, DiagnosticSeverity::Note);
  explain(reason);
  refusals.record(root, candidate->getInfo().name, reason);
}

void Driver::checkUntestedRule() {
  for (Operation *op : opsToVerify) {
    if (!hasFailed && failed(verify(op)))
      reportBrokenRule("made an invalid op");
    touchedMemory |= !isMemoryEffectFree(op);
  }
  opsToVerify.clear();
  // The analyses follow only such changes as the built-in rules make.
  if (std::exchange(touchedMemory, false))
    context.forgetAnalyses();
}

LogicalResult Driver::attempt(Candidate &next) {
  const RuleInfo &info = next.getInfo();
  if (observer)
    observer->notifyRuleBegin(info, root);
  candidate = &next;
  context.failedGuard = {};
  LogicalResult result = next.apply(root, ruleRewriter);
  if (!context.fault.empty())
    reportBrokenRule(std::exchange(context.fault, {}));
  if (next.isUntested())
    checkUntestedRule();
  candidate = nullptr;
  if (failed(result) && !context.failedGuard.getKey().empty()) {
    if (recordsRefusals && root && !next.isOptional())
      refusals.record(root, info.name, context.failedGuard);
    if (observer)
      observer->notifyGuardFailed(info, context.failedGuard);
  }
  if (observer)
    observer->notifyRuleEnd(info, succeeded(result) && !hasFailed);
  return success(succeeded(result) || hasFailed);
}

LogicalResult Driver::rewrite(Operation *op, PatternRewriter &rewriter) {
  MutableArrayRef<Candidate> candidates = rules.lookup(op->getName());
  if (hasFailed || candidates.empty())
    return failure();
  root = op;
  rootLoc = op->getLoc();
  inherited = op->getRawDictionaryAttrs() == noAttributes
                  ? Attribute()
                  : op->getDiscardableAttr(rules.getBook().inheritedAttribute);
  ruleRewriter.setListener(rewriter.getListener());
  const Candidate *previous = nullptr;
  bool isTaken = false;
  for (Candidate &next : candidates) {
    if (!previous || !next.sharesFilterWith(*previous))
      isTaken = next.takes(op);
    previous = &next;
    if (!isTaken || failed(attempt(next)))
      continue;
    if (root) {
      rootOrigin = lineage.forget(root);
      lineage.credit(root);
    }
    unsigned depth = lineage.record(next.getInfo(), rootOrigin);
    if (depth > maxDepth)
      reportCycle(rootLoc);
    return success();
  }
  return failure();
}

static void noteDefinition(InFlightDiagnostic &error, const RuleInfo &rule,
                           MLIRContext *context) {
  error.attachNote(FileLineColLoc::get(context, rule.file, rule.line, 1))
      << rule.name << " is defined here";
}

void Driver::reportBrokenRule(const Twine &fault) {
  if (hasFailed)
    return;
  stop();
  InFlightDiagnostic error = emitError(rootLoc, "rule ")
                             << candidate->getInfo().name << ' ' << fault;
  noteDefinition(error, candidate->getInfo(), rootLoc.getContext());
}

void Driver::reportCycle(Location loc) {
  stop();
  SmallVector<const RuleInfo *> cycle = lineage.getRecentRules();
  InFlightDiagnostic error = emitError(loc, "these rules fire in a cycle: ");
  llvm::interleaveComma(cycle, error,
                        [&](const RuleInfo *rule) { error << rule->name; });
  for (const RuleInfo *rule : cycle)
    noteDefinition(error, *rule, loc.getContext());
}

static bool isDead(Operation *op) {
  unsigned results = op->getNumResults();
  bool isUnused = results == 1 ? op->getResult(0).use_empty()
                               : results > 1 && op->use_empty();
  return isUnused && wouldOpBeTriviallyDead(op);
}

/// A cheap proof that all blocks are reachable, which most functions have.
static bool isEachBlockReachedFromAbove(Region &body) {
  llvm::SmallPtrSet<Block *, 32> reached{&body.front()};
  for (Block &block : body) {
    if (!reached.contains(&block))
      return false;
    if (!block.empty())
      reached.insert_range(block.back().getSuccessors());
  }
  return true;
}

bool Driver::findWork(Region &body, PatternRewriter &rewriter) {
  llvm::SaveAndRestore recording(recordsRefusals,
                                 rules.getOptions().noteRefusals);
  for (Block &block : body) {
    for (Operation &op : block) {
      if (isDead(&op) || (!rules.lookup(op.getName()).empty() &&
                          succeeded(rewrite(&op, rewriter))))
        return true;
      outcome.hasRegions |= op.getNumRegions() != 0;
    }
  }
  return false;
}

std::vector<Operation *> Driver::collectSeeds(Region &body) {
  std::vector<Operation *> seeds;
  unsigned size = 0;
  for (Block &block : llvm::reverse(body)) {
    for (Operation &op : llvm::reverse(block)) {
      ++size;
      // The filter of a rule file may ask an analysis, so it waits its turn.
      auto mayApply = [&](const Candidate &rule) {
        return rule.isPattern() || rule.takes(&op);
      };
      if (llvm::any_of(rules.lookup(op.getName()), mayApply) || isDead(&op))
        seeds.push_back(&op);
    }
  }
  if (maxDepth == kSpareDepth) {
    maxDepth += size;
    lineage.overlook(kUsualFiringsPerOp * size);
  }
  return seeds;
}

LogicalResult Driver::run(Region &body,
                          const FrozenRewritePatternSet &dispatcher,
                          bool mayHaveDeadBlocks) {
  mayHaveLostEdges = mayHaveDeadBlocks;
  lineage = {};
  maxDepth = kSpareDepth;
  PatternRewriter rewriter(body.getContext());
  rewriter.setListener(this);
  GreedyRewriteConfig config;
  config.setScope(&body).setListener(this).enableFolding(false);
  size_t earlierRefusals = refusals.size();
  // The worklist revisits only the neighbours of a change, and a guard may look
  // further than that. So the fixed point is when no op at all gives work,
  // which a plain walk finds out at a third of the worklist's cost.
  for (unsigned round = 0; round < kMaxRounds; ++round) {
    // Unreachable code may use its own results, which sends rules in circles.
    if (mayHaveLostEdges && !isEachBlockReachedFromAbove(body))
      outcome.changed |= succeeded(eraseUnreachableBlocks(rewriter, body));
    mayHaveLostEdges = false;
    refusals.truncate(earlierRefusals);
    context.notifyRoundBegin();
    if (!findWork(body, rewriter))
      return success();
    outcome.changed = true;
    // What a broken rule left is not fit for the driver.
    if (hasFailed)
      return failure();
    (void)applyOpPatternsGreedily(collectSeeds(body), dispatcher, config);
    if (hasFailed)
      return failure();
  }
  reportCycle(body.getLoc());
  return failure();
}

FailureOr<RulesOutcome> dxil::applyRules(ModuleOp module, RuleSet &rules,
                                         Refusals &refusals,
                                         bool mayHaveDeadBlocks) {
  Driver driver(module.getContext(), rules, refusals);
  RewritePatternSet patterns(module.getContext());
  patterns.add<Dispatcher>(module.getContext(), driver);
  FrozenRewritePatternSet dispatcher(std::move(patterns));
  for (auto function : module.getOps<FunctionOpInterface>())
    if (!function.isExternal() &&
        failed(driver.run(function.getFunctionBody(), dispatcher,
                          mayHaveDeadBlocks)))
      return failure();
  return driver.outcome;
}
