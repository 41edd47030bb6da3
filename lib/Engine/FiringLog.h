// Counts the firings of rules, and prints them on request.

#ifndef DXIL_LIB_ENGINE_FIRINGLOG_H
#define DXIL_LIB_ENGINE_FIRINGLOG_H

#include "lib/Engine/RuleBook.h"
#include "mlir/IR/AsmState.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::dxil {

using FiringCounts = llvm::StringMap<uint64_t>;

/// Prints a line for each rule, the most frequent first.
void printFiringCounts(const FiringCounts &counts, raw_ostream &os);

class FiringLog : public RuleObserver {
public:
  /// Each firing is written to `trace`, if there is one, as a diff.
  explicit FiringLog(raw_ostream *trace) : trace(trace) {}

  const FiringCounts &getCounts() const { return counts; }
  /// Each rule that a guard turned away, with that guard.
  const auto &getNearMisses() const { return nearMisses; }
  void clear() {
    counts.clear();
    nearMisses.clear();
  }

private:
  void notifyRuleBegin(const RuleInfo &rule, Operation *root) override;
  void notifyRuleEnd(const RuleInfo &rule, bool fired) override;
  void notifyGuardFailed(const RuleInfo &rule,
                         const GuardInfo &guard) override {
    nearMisses.insert({rule.name, guard.getKey()});
  }
  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override;
  void notifyOperationModified(Operation *op) override;
  void notifyOperationReplaced(Operation *op, ValueRange values) override;
  void notifyOperationErased(Operation *op) override;

  void printFiring(const RuleInfo &rule);
  std::string print(Operation *op);
  AsmState &getNames();

  FiringCounts counts;
  DenseSet<std::pair<StringRef, StringRef>> nearMisses;
  raw_ostream *trace;

  /// The function or module in which values are numbered, and their numbers
  /// while nothing has changed.
  Operation *scope = nullptr;
  std::optional<AsmState> names;

  /// What is known of the attempt in progress.
  struct Attempt {
    Location loc;
    Operation *root;
    DenseMap<Operation *, std::string> oldText{0};
    SmallVector<std::string> removed;
    llvm::SetVector<Operation *> added;
    SmallVector<Value> replacement;
  };
  std::optional<Attempt> attempt;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_FIRINGLOG_H
