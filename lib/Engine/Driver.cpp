#include "lib/Engine/Driver.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// Remembers which firing made or last rewrote each op. A cycle shows as a line
/// of descent that grows without end, however large the function is.
class Lineage {
public:
  struct Firing {
    const RuleInfo *rule = nullptr;
    unsigned parent = 0;
    unsigned depth = 0;
  };

  /// The firing that `rule` would be on `root`.
  Firing follow(Operation *root, const RuleInfo &rule) const {
    unsigned parent = origins.lookup(root);
    return {&rule, parent, firings[parent].depth + 1};
  }
  /// Credits `op` to the firing that is recorded next.
  void credit(Operation *op) { origins[op] = firings.size(); }
  void record(Firing firing) { firings.push_back(firing); }
  void forget(Operation *op) { origins.erase(op); }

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
  /// The first entry stands for the input.
  std::vector<Firing> firings{1};
  DenseMap<Operation *, unsigned> origins;
};

class Driver : public RewriterBase::ForwardingListener {
public:
  Driver(RuleSet &rules, RuleObserver *observer)
      : ForwardingListener(observer), rules(rules), observer(observer) {}

  LogicalResult run(Region &body, const FrozenRewritePatternSet &dispatcher);
  LogicalResult rewrite(Operation *op, PatternRewriter &rewriter);

private:
  /// The ops to start from, the first one last as the worklist wants them.
  std::vector<Operation *> collectSeeds(Region &body);
  void reportCycle(Location loc);

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override;
  void notifyOperationErased(Operation *op) override;

  /// How much longer than the function a line of descent may grow.
  static constexpr unsigned kSpareDepth = 4096;
  static constexpr unsigned kMaxRounds = 1024;

  RuleSet &rules;
  RuleObserver *observer;
  Lineage lineage;
  unsigned maxDepth = 0;
  bool fired = false;
  bool foundCycle = false;

  // The attempt in progress.
  const Candidate *candidate = nullptr;
  Operation *root = nullptr;
  LocationAttr rootLoc;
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
  }
  ForwardingListener::notifyOperationInserted(op, previous);
}

void Driver::notifyOperationErased(Operation *op) {
  if (op == root)
    root = nullptr;
  lineage.forget(op);
  ForwardingListener::notifyOperationErased(op);
}

LogicalResult Driver::rewrite(Operation *op, PatternRewriter &rewriter) {
  MutableArrayRef<Candidate> candidates = rules.lookup(op->getName());
  if (foundCycle || candidates.empty())
    return failure();
  root = op;
  rootLoc = op->getLoc();
  Lineage::Firing firing = lineage.follow(op, candidates.front().getInfo());
  for (Candidate &next : candidates) {
    if (observer)
      observer->notifyRuleBegin(next.getInfo(), op);
    candidate = &next;
    bool applied = succeeded(next.apply(op, rewriter));
    candidate = nullptr;
    if (observer)
      observer->notifyRuleEnd(next.getInfo(), applied);
    if (!applied)
      continue;
    if (root)
      lineage.credit(root);
    firing.rule = &next.getInfo();
    lineage.record(firing);
    fired = true;
    if (firing.depth > maxDepth)
      reportCycle(rootLoc);
    return success();
  }
  return failure();
}

void Driver::reportCycle(Location loc) {
  foundCycle = true;
  SmallVector<const RuleInfo *> cycle = lineage.getRecentRules();
  InFlightDiagnostic error = emitError(loc, "these rules fire in a cycle: ");
  llvm::interleaveComma(cycle, error,
                        [&](const RuleInfo *rule) { error << rule->name; });
  for (const RuleInfo *rule : cycle)
    error.attachNote(
        FileLineColLoc::get(loc.getContext(), rule->file, rule->line, 1))
        << rule->name << " is defined here";
}

std::vector<Operation *> Driver::collectSeeds(Region &body) {
  std::vector<Operation *> seeds;
  unsigned size = 0;
  body.walk([&](Operation *op) {
    ++size;
    if (!rules.lookup(op->getName()).empty() || isOpTriviallyDead(op))
      seeds.push_back(op);
  });
  if (maxDepth == 0)
    maxDepth = size + kSpareDepth;
  std::reverse(seeds.begin(), seeds.end());
  return seeds;
}

LogicalResult Driver::run(Region &body,
                          const FrozenRewritePatternSet &dispatcher) {
  lineage = {};
  maxDepth = 0;
  IRRewriter rewriter(body.getContext(), this);
  GreedyRewriteConfig config;
  config.setScope(&body).setListener(this).enableFolding(false);
  // The worklist revisits only the neighbours of a change, and a guard may look
  // further than that, so a round in which nothing fires must follow.
  for (unsigned round = 0; round < kMaxRounds; ++round) {
    // Unreachable code may use its own results, which sends rules in circles.
    if (!body.hasOneBlock())
      (void)eraseUnreachableBlocks(rewriter, body);
    fired = false;
    (void)applyOpPatternsGreedily(collectSeeds(body), dispatcher, config);
    if (foundCycle || !fired)
      return failure(foundCycle);
  }
  reportCycle(body.getLoc());
  return failure();
}

LogicalResult dxil::applyRules(ModuleOp module, RuleSet &rules,
                               RuleObserver *observer) {
  Driver driver(rules, observer);
  RewritePatternSet patterns(module.getContext());
  patterns.add<Dispatcher>(module.getContext(), driver);
  FrozenRewritePatternSet dispatcher(std::move(patterns));
  for (auto function : module.getOps<FunctionOpInterface>())
    if (!function.isExternal() &&
        failed(driver.run(function.getFunctionBody(), dispatcher)))
      return failure();
  return success();
}
