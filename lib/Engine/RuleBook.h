// All the rules of a legalizer, and the choices that one run makes among them.

#ifndef DXIL_LIB_ENGINE_RULEBOOK_H
#define DXIL_LIB_ENGINE_RULEBOOK_H

#include "lib/Engine/RuleFile.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace mlir::dxil {

struct RuleBook {
  ArrayRef<Stage> stages;
  /// Names the dialects whose ops the rules create.
  void (*requireDialects)(DialectRegistry &registry);
  /// Defines what PDLL files declare without a body.
  void (*defineNatives)(PDLPatternModule &module);
  /// A discardable attribute that passes from an op to those that a rule makes
  /// in its place, so that no rule needs to know of it.
  StringRef inheritedAttribute;
};

/// Watches the rules work. Between a begin and its end it hears, as a listener,
/// of each change that the rule makes. At `notifyOperationReplaced` the old op
/// and the new ones are all in the IR. Dead ops are erased between rules.
struct RuleObserver : RewriterBase::Listener {
  /// `rule` is about to be tried on `root`, which for a step is the module.
  virtual void notifyRuleBegin(const RuleInfo & /*rule*/,
                               Operation * /*root*/) {}
  /// If the rule fired, its root may be gone.
  virtual void notifyRuleEnd(const RuleInfo & /*rule*/, bool /*fired*/) {}
};

struct RunOptions {
  llvm::StringSet<> disabledRules;
  /// Unless empty, no other rule and no check runs.
  std::string onlyRule;
  /// A check that the caller makes itself afterwards.
  Check deferredCheck = nullptr;
  RuleObserver *observer = nullptr;
  /// Whether an error notes the guards that turned rules away from its op.
  bool noteRefusals = true;

  bool isEnabled(StringRef rule) const {
    return (onlyRule.empty() || rule == onlyRule) &&
           !disabledRules.contains(rule);
  }
};

struct ListedRule {
  RuleInfo info;
  const Stage *stage;
};

/// Each rule and step once, under the first stage that uses it.
std::vector<ListedRule> listRules(ArrayRef<Stage> stages);

/// The rule of that name. The error suggests a similar name.
llvm::Expected<ListedRule> findRule(ArrayRef<ListedRule> rules, StringRef name);

RuleInfo describe(const NativeRule &rule);
RuleInfo describe(const Step &step);

/// `drr`, `pdll` or `c++`.
StringRef getLanguageName(Language language);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_RULEBOOK_H
