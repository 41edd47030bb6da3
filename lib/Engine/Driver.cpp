#include "lib/Engine/Driver.h"

#include "lib/Engine/Symbols.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// Remembers which firing made or last rewrote each op. A cycle shows as a line
/// of descent that grows without end, however large the function is.
class Lineage {
public:
  /// A cycle is still there after so many more firings, which most runs never
  /// reach. So these need no record.
  void overlook(unsigned count) { firingsToOverlook += count; }

  /// Credits `op` to the firing that is recorded next.
  void credit(Operation *op) {
    if (firingsToOverlook == 0)
      origins[op] = firings.size();
  }

  /// Returns the firing that `op` was credited to.
  unsigned forget(Operation *op) {
    auto entry = origins.find(op);
    if (entry == origins.end())
      return 0;
    unsigned origin = entry->second;
    origins.erase(entry);
    return origin;
  }

  /// Returns the length of the new firing's line of descent.
  unsigned record(const RuleInfo &rule, unsigned parent) {
    if (firingsToOverlook > 0) {
      --firingsToOverlook;
      return 0;
    }
    firings.push_back({&rule, parent, firings[parent].depth + 1});
    return firings.back().depth;
  }

  /// The rules that led to the last firing, in the order of their last turn.
  SmallVector<const RuleInfo *> getRecentRules() const {
    SmallVector<const RuleInfo *> rules;
    Firing firing = firings.back();
    for (unsigned i = 0; i < 64 && firing.rule; ++i) {
      if (llvm::none_of(rules, [&](const RuleInfo *rule) {
            return rule->name == firing.rule->name;
          }))
        rules.insert(rules.begin(), firing.rule);
      firing = firings[firing.parent];
    }
    return rules;
  }

private:
  struct Firing {
    const RuleInfo *rule;
    unsigned parent;
    unsigned depth;
  };

  /// The first entry stands for the input.
  std::vector<Firing> firings{Firing{}};
  DenseMap<Operation *, unsigned> origins;
  unsigned firingsToOverlook = 0;
};

class Driver : public RewriterBase::ForwardingListener {
public:
  Driver(RuleSet &rules, RuleObserver *observer, Refusals &refusals)
      : ForwardingListener(observer), rules(rules), observer(observer),
        refusals(refusals) {}

  LogicalResult run(Region &body, const FrozenRewritePatternSet &dispatcher);
  LogicalResult rewrite(Operation *op, PatternRewriter &rewriter);

private:
  /// Tries the rules on one op after another, until one fires or an op is dead.
  bool findWork(Region &body, PatternRewriter &rewriter);
  /// The ops to start from, the first one last as the worklist wants them.
  std::vector<Operation *> collectSeeds(Region &body);
  LogicalResult attempt(Candidate &next, PatternRewriter &rewriter);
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
  Lineage lineage;
  unsigned maxDepth = 0;
  bool hasFailed = false;
  /// Only the last walk sees just the ops that stay.
  bool recordsRefusals = false;

  // The attempt in progress.
  const Candidate *candidate = nullptr;
  Operation *root = nullptr;
  LocationAttr rootLoc;
  unsigned rootOrigin = 0;
  Attribute inherited;
  SmallVector<Operation *> opsToVerify;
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
    reportBrokenRule("replaced an op with values of other types");
  else
    ForwardingListener::notifyOperationReplaced(op, values);
}

void Driver::notifyOperationErased(Operation *op) {
  if (candidate && candidate->isUntested()) {
    if (!op->use_empty())
      reportBrokenRule("erased an op that is still used");
    op->dropAllUses();
    llvm::erase(opsToVerify, op);
  }
  unsigned origin = lineage.forget(op);
  if (candidate && op == root) {
    root = nullptr;
    rootOrigin = origin;
  }
  ForwardingListener::notifyOperationErased(op);
}

void Driver::notifyMatchFailure(Location,
                                function_ref<void(Diagnostic &)> explain) {
  if (!recordsRefusals || !candidate || !root)
    return;
  Diagnostic reason(rootLoc, DiagnosticSeverity::Note);
  explain(reason);
  refusals.record(root, candidate->getInfo().name, reason,
                  candidate->isPattern());
}

LogicalResult Driver::attempt(Candidate &next, PatternRewriter &rewriter) {
  if (observer)
    observer->notifyRuleBegin(next.getInfo(), root);
  candidate = &next;
  LogicalResult result = next.apply(root, rewriter);
  for (Operation *op : opsToVerify)
    if (!hasFailed && failed(verify(op)))
      reportBrokenRule("made an invalid op");
  opsToVerify.clear();
  candidate = nullptr;
  if (observer)
    observer->notifyRuleEnd(next.getInfo(), succeeded(result) && !hasFailed);
  return result;
}

LogicalResult Driver::rewrite(Operation *op, PatternRewriter &rewriter) {
  MutableArrayRef<Candidate> candidates = rules.lookup(op->getName());
  if (hasFailed || candidates.empty())
    return failure();
  root = op;
  rootLoc = op->getLoc();
  inherited = op->getDiscardableAttr(rules.getBook().inheritedAttribute);
  for (Candidate &next : candidates) {
    if (failed(attempt(next, rewriter)))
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
  for (Block &block : body)
    for (Operation &op : block)
      if (isDead(&op) || succeeded(rewrite(&op, rewriter)))
        return true;
  return false;
}

std::vector<Operation *> Driver::collectSeeds(Region &body) {
  std::vector<Operation *> seeds;
  unsigned size = 0;
  for (Block &block : llvm::reverse(body)) {
    for (Operation &op : llvm::reverse(block)) {
      ++size;
      if (!rules.lookup(op.getName()).empty() || isDead(&op))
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
                          const FrozenRewritePatternSet &dispatcher) {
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
    if (!isEachBlockReachedFromAbove(body))
      (void)eraseUnreachableBlocks(rewriter, body);
    refusals.truncate(earlierRefusals);
    if (!findWork(body, rewriter))
      return success();
    (void)applyOpPatternsGreedily(collectSeeds(body), dispatcher, config);
    if (hasFailed)
      return failure();
  }
  reportCycle(body.getLoc());
  return failure();
}

LogicalResult dxil::applyRules(ModuleOp module, RuleSet &rules,
                               RuleObserver *observer, Refusals &refusals) {
  FixedSymbols symbols;
  Driver driver(rules, observer, refusals);
  RewritePatternSet patterns(module.getContext());
  patterns.add<Dispatcher>(module.getContext(), driver);
  FrozenRewritePatternSet dispatcher(std::move(patterns));
  for (auto function : module.getOps<FunctionOpInterface>())
    if (!function.isExternal() &&
        failed(driver.run(function.getFunctionBody(), dispatcher)))
      return failure();
  return success();
}
