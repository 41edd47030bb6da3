// Which guards turned rules away, kept to explain an op that is left over.

#ifndef DXIL_LIB_ENGINE_REFUSALS_H
#define DXIL_LIB_ENGINE_REFUSALS_H

#include "lib/Engine/RuleContext.h"
#include "llvm/Support/StringSaver.h"

namespace mlir::dxil {

/// As an analysis of the module, this lasts from one stage to the next.
class Refusals {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Refusals)

  explicit Refusals(Operation * /*module*/) {}
  bool isInvalidated(const AnalysisManager::PreservedAnalyses &) {
    return false;
  }

  void record(Operation *op, StringRef rule, GuardInfo guard) {
    entries.push_back({op->getLoc(), op->getName(), rule, guard});
  }
  /// A rule in C++ has no guards, and gives a reason.
  void record(Operation *op, StringRef rule, const Diagnostic &reason) {
    entries.push_back(
        {op->getLoc(), op->getName(), rule, {}, strings.save(reason.str())});
  }
  size_t size() const { return entries.size(); }
  void truncate(size_t size) { entries.truncate(size); }

  /// Adds notes for the ops of `module` that are at the error's location.
  void addNotes(Diagnostic &error, ModuleOp module) const;

private:
  struct Entry {
    Location loc;
    OperationName op;
    StringRef rule;
    GuardInfo guard;
    StringRef reason;
  };

  SmallVector<Entry, 0> entries;
  llvm::BumpPtrAllocator allocator;
  llvm::UniqueStringSaver strings{allocator};
};

/// Holds back this thread's errors while it lives, then emits them with notes.
class RefusalNoter {
public:
  RefusalNoter(ModuleOp module, const Refusals &refusals);
  ~RefusalNoter();
  RefusalNoter(const RefusalNoter &) = delete;
  RefusalNoter &operator=(const RefusalNoter &) = delete;

private:
  DiagnosticEngine &engine;
  DiagnosticEngine::HandlerID handler;
  std::vector<Diagnostic> errors;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_REFUSALS_H
