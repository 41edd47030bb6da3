// Watches rules fire, and judges each firing.

#ifndef DXIL_LIB_PROVE_PROVER_H
#define DXIL_LIB_PROVE_PROVER_H

#include "lib/Engine/RuleBook.h"
#include "lib/Prove/Refinement.h"

#include <mutex>
#include <set>

namespace mlir::dxil::prove {

/// What is known of one rule.
struct Finding {
  bool hasFired = false;
  /// The worst verdict on a firing that computes values, if there was one.
  std::optional<Verdict> worst;
  /// The types of those firings, by verdict.
  std::map<Status, std::set<std::string>> types;
};

/// Shared by the provers of all threads.
struct Findings {
  /// Solver steps for one question.
  unsigned effort;
  /// Unless empty, the only rules to judge.
  llvm::StringSet<> wanted;
  /// For a rule, how many of the constants that it matches a guard allows only
  /// one value.
  llvm::StringMap<unsigned> pinnedConstants;
  /// Whether the inputs have each op with each of its predicates and flags.
  bool triesAllFlags = false;

  std::mutex mutex;
  llvm::StringMap<Finding> rules;
  /// By the keys of their claims.
  llvm::StringMap<Verdict> verdicts;
};

/// For one thread.
class Prover : public RuleObserver {
public:
  explicit Prover(Findings &findings) : findings(findings) {}

  /// Call before rules run on `module`.
  void watch(ModuleOp module) { layout.emplace(module); }

private:
  void notifyRuleBegin(const RuleInfo &rule, Operation *root) override;
  void notifyRuleEnd(const RuleInfo &rule, bool fired) override;
  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override;
  void notifyOperationReplaced(Operation *op, ValueRange values) override;
  using RuleObserver::notifyOperationReplaced;

  Verdict judge(Operation *op, ValueRange values, Layout &sizes);
  Verdict qualify(const Claim &claim, Layout &sizes);
  Verdict recall(const Claim &claim, Layout &sizes);
  void record(const Verdict &verdict, const std::string &types);

  Findings &findings;
  Context scratch;
  std::optional<Layout> layout;

  // The attempt in progress. Nothing is judged while `rule` is empty.
  StringRef rule;
  /// The root, if it computes values and has not been replaced yet.
  Operation *pendingRoot = nullptr;
  DenseSet<Operation *> created;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_PROVER_H
