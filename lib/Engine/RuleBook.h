// All the rules of a legalizer, and the choices that one run makes among them.

#ifndef DXIL_LIB_ENGINE_RULEBOOK_H
#define DXIL_LIB_ENGINE_RULEBOOK_H

#include "lib/Engine/RuleContext.h"
#include "lib/Engine/RuleFile.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace mlir::dxil {

struct RuleBook {
  ArrayRef<Stage> stages;
  /// Names the dialects whose ops the rules create.
  void (*requireDialects)(DialectRegistry &registry);
  /// Defines those of the prelude's guards and builders that the module calls.
  void (*defineNatives)(PDLPatternModule &module);
  /// A discardable attribute that passes from an op to those that a rule makes
  /// in its place, so that no rule needs to know of it.
  StringRef inheritedAttribute;
  /// The prelude's guards and builders in PDLL, but for the names given.
  std::string (*declareNatives)(const llvm::StringSet<> &taken) = nullptr;
  /// Turns the regions that rules make into blocks, when a group is at rest.
  const Step *flattenRegions = nullptr;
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
  /// An op had the shape of `rule`, but a guard turned it away.
  virtual void notifyGuardFailed(const RuleInfo & /*rule*/,
                                 const GuardInfo & /*guard*/) {}
};

struct RunOptions {
  llvm::StringSet<> disabledRules;
  /// Unless empty, only these rules run, and no check. Commas part the names.
  std::string onlyRule;
  /// A check that the caller makes itself afterwards.
  Check deferredCheck = nullptr;
  RuleObserver *observer = nullptr;
  /// Whether an error notes the guards that turned rules away from its op.
  bool noteRefusals = true;
  /// Rules that join each group of the stage with that name.
  llvm::StringMap<const RuleFile *> joinedRules;

  bool isEnabled(StringRef rule) const { return isEnabled(RuleInfo{rule}); }
  bool isEnabled(const RuleInfo &rule) const {
    return !isDisabled(rule) && (onlyRule.empty() || isChosen(rule));
  }
  bool isDisabled(const RuleInfo &rule) const {
    return !disabledRules.empty() && (disabledRules.contains(rule.name) ||
                                      disabledRules.contains(rule.alias));
  }
  bool isChosen(const RuleInfo &rule) const;
};

struct ListedRule {
  RuleInfo info;
  const Stage *stage;
  /// As in `PatternRule`.
  StringRef guards = {};
};

/// Each rule and step once, under the first stage that uses it.
std::vector<ListedRule> listRules(ArrayRef<Stage> stages);

/// The rule of that name. The error suggests a similar name.
llvm::Expected<ListedRule> findRule(ArrayRef<ListedRule> rules, StringRef name);

/// What a name stands for: the rule of that name, or else each rule that has it
/// as its alias or as the name of its file. A rule is given for each of its
/// uses, under the alias that it has there.
llvm::Expected<std::vector<ListedRule>> findRules(ArrayRef<Stage> stages,
                                                  StringRef name);

RuleInfo describe(const PatternRule &rule, const RuleUse &use);
RuleInfo describe(const NativeRule &rule);
RuleInfo describe(const Step &step);

/// `drr`, `pdll` or `c++`.
StringRef getLanguageName(Language language);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_RULEBOOK_H
