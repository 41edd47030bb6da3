// Watches rules fire, and judges each firing.

#ifndef DXIL_LIB_PROVE_PROVER_H
#define DXIL_LIB_PROVE_PROVER_H

#include "lib/Engine/RuleBook.h"
#include "lib/Prove/Enumeration.h"
#include "lib/Prove/Refinement.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>

namespace mlir::dxil::prove {

/// What is known of one rule.
struct Finding {
  bool hasFired = false;
  /// The worst verdict on a firing whose op has a meaning, if there was one.
  std::optional<Verdict> worst;
  /// The types of those firings, by verdict.
  std::map<Status, std::set<std::string>> types;
  /// What its proofs are limited to.
  std::set<std::string> bounds;
  /// Of the builtins that it accepts, whether each was tried.
  std::map<std::string, bool> builtins;
};

/// Shared by the provers of all threads.
struct Findings {
  /// Solver steps for one question.
  unsigned effort;
  /// Unless empty, the only rules to judge.
  llvm::StringSet<> wanted;
  /// The ops that those rewrite.
  llvm::StringSet<> wantedRoots;
  /// Whether the inputs have each op with each of its predicates and flags.
  bool triesAllFlags = false;

  /// The rules that get little effort, as much is known not to help.
  ArrayRef<StringRef> beyondSolver;

  std::mutex mutex;
  std::condition_variable hasNewVerdict;
  llvm::StringMap<Finding> rules;
  /// By the keys of their claims. One is empty while a prover is at work on it.
  llvm::StringMap<std::optional<Verdict>> verdicts;
  /// The keys of the enumerations that some prover has taken on.
  llvm::StringSet<> enumerated;
};

/// For one thread.
class Prover : private RuleObserver {
public:
  explicit Prover(Findings &findings) : findings(findings) {}

  /// Call before rules run on `module`, or on copies of it.
  void watch(ModuleOp module) { layout.emplace(module); }
  /// Runs the stage, and judges what its rules do.
  LogicalResult run(ModuleOp module, const Stage &stage, bool noteRefusals);

private:
  struct Task {
    Enumeration enumeration;
    std::string types;
    /// Whether the firing that it comes from is among its cases.
    bool isWhole;
  };

  void notifyRuleBegin(const RuleInfo &rule, Operation *root) override;
  void notifyRuleEnd(const RuleInfo &rule, bool fired) override;
  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override;
  void notifyOperationReplaced(Operation *op, ValueRange values) override;
  void notifyOperationErased(Operation *op) override;
  using RuleObserver::notifyOperationReplaced;

  void varyForOthers(const Firing &firing);
  Verdict judge(const Firing &firing);
  Verdict generalize(const Firing &firing, const Claim &own, unsigned depth,
                     const Verdict &verdict);
  Verdict enumerate(const Firing &firing, const Claim &claim,
                    std::vector<Axis> axes, const Verdict &verdict);
  void tryCounterexample(const Firing &firing, const Claim &claim,
                         const Verdict &refutation);

  void runTask(const Task &task);
  Verdict recall(const Claim &claim);
  void record(StringRef name, const Verdict &verdict, const std::string &types);

  Findings &findings;
  Context scratch;
  std::optional<Layout> layout;
  const Stage *stage = nullptr;
  std::deque<Task> tasks;

  // The case of an enumeration that is running, if one is.
  Operation **focus = nullptr;
  llvm::StringSet<> firedInTask;

  // The attempt in progress. Nothing is judged while `rule` is empty.
  StringRef rule;
  /// The root, if it has a meaning and has not been replaced yet.
  Operation *pendingRoot = nullptr;
  bool isWanted = false;
  bool isStep = false;
  bool isNative = false;
  llvm::SetVector<Operation *> created;
  DenseSet<Operation *> replaced;
  std::vector<Fact> facts;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_PROVER_H
