// What any guard or builder can reach while rules run.

#ifndef DXIL_LIB_ENGINE_RULECONTEXT_H
#define DXIL_LIB_ENGINE_RULECONTEXT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/AnalysisManager.h"
#include "llvm/Support/SaveAndRestore.h"

namespace mlir::dxil {

/// An analysis that remembers ops or values derives from this, and so hears of
/// each op that is replaced or erased while it lives.
struct TrackingAnalysis : RewriterBase::Listener {
  /// The driver is about to look at every op again, so this is the time to
  /// forget what has become too cautious.
  virtual void notifyRoundBegin() {}
};

/// A rule that repeats itself for each part of a value is applied once for each
/// part. Only the last turn replaces its root.
struct Repetition {
  uint64_t turn = 0;
  /// Set during a turn that is not the last.
  bool goesOn = false;
  SmallVector<Value> gathered;
  /// What the previous turn passed on, and what this one does.
  Value soFar, passedOn;
  /// What a PDLL rule's guards said in its first turn, and how many of them
  /// this turn has asked.
  SmallVector<bool> verdicts;
  unsigned numAsked = 0;

  void reset() {
    turn = numAsked = 0;
    goesOn = false;
    soFar = passedOn = {};
    gathered.clear();
    verdicts.clear();
  }
};

/// A guard as an error's note names it. Only those of PDLL have a name.
struct GuardInfo {
  StringRef name;
  StringRef summary;

  StringRef getKey() const { return name.empty() ? summary : name; }
};

/// As an analysis of the module, this lasts from one stage to the next.
class RuleContext : public RewriterBase::Listener {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RuleContext)

  explicit RuleContext(Operation *module) : module(cast<ModuleOp>(module)) {}
  RuleContext(const RuleContext &) = delete;
  RuleContext &operator=(const RuleContext &) = delete;
  bool isInvalidated(const AnalysisManager::PreservedAnalyses &) {
    return false;
  }

  /// Makes a context this thread's while it lives.
  struct Scope : llvm::SaveAndRestore<RuleContext *> {
    explicit Scope(RuleContext &context) : SaveAndRestore(current, &context) {}
  };
  static RuleContext &get() { return *current; }
  static RuleContext *getIfAny() { return current; }

  /// The analysis, which is made from the module on first use.
  template <typename Analysis>
  Analysis &getAnalysis();
  /// Keeps only those that declare `kReadsOnlyAttributes`, and those only if
  /// the module's attributes are unchanged.
  void forgetAnalyses();
  void notifyRoundBegin();

  void notifyOperationReplaced(Operation *op, ValueRange values) override;
  void notifyOperationErased(Operation *op) override;
  void notifyBlockErased(Block *) override { forgetAnalyses(); }
  using Listener::notifyOperationReplaced;

  // The attempt in progress.
  Repetition repetition;
  GuardInfo failedGuard;
  /// What a rule that was loaded at run time did wrong.
  std::string fault;

private:
  struct Entry {
    const void *key;
    std::shared_ptr<void> analysis;
    /// Null unless the analysis depends on nothing else.
    DictionaryAttr attributes;
  };
  template <typename Analysis>
  static inline char key;
  static inline thread_local RuleContext *current = nullptr;

  ModuleOp module;
  SmallVector<Entry> analyses;
  SmallVector<TrackingAnalysis *> trackers;
};

template <typename Analysis>
Analysis &RuleContext::getAnalysis() {
  for (const Entry &entry : analyses)
    if (entry.key == &key<Analysis>)
      return *static_cast<Analysis *>(entry.analysis.get());
  auto analysis = std::make_shared<Analysis>(module);
  Entry entry{&key<Analysis>, analysis};
  if constexpr (std::is_base_of_v<TrackingAnalysis, Analysis>)
    trackers.push_back(analysis.get());
  else if constexpr (requires { Analysis::kReadsOnlyAttributes; })
    entry.attributes = module->getRawDictionaryAttrs();
  analyses.push_back(std::move(entry));
  return *analysis;
}

template <typename Analysis>
Analysis &ask() {
  return RuleContext::get().getAnalysis<Analysis>();
}

/// Guards are asked in a rule's first turn only, as it makes ops that they see.
inline bool isLaterTurn() {
  RuleContext *context = RuleContext::getIfAny();
  return context && context->repetition.turn > 0;
}

/// Notes that a guard failed, and returns false.
inline bool turnAway(StringRef summary, StringRef name = {}) {
  if (RuleContext *context = RuleContext::getIfAny())
    context->failedGuard = {name, summary};
  return false;
}

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_RULECONTEXT_H
