#include "lib/Engine/RuleBook.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::dxil;

static RuleInfo describeCpp(StringRef name, std::source_location place) {
  // The path within the project, wherever that was built.
  StringRef file = place.file_name();
  size_t folder = std::string_view(file).rfind("/lib/");
  if (folder != std::string_view::npos)
    file = file.drop_front(folder + 1);
  return {name, Language::Cpp, file, place.line()};
}

RuleInfo dxil::describe(const NativeRule &rule) {
  return describeCpp(rule.name, rule.place);
}

RuleInfo dxil::describe(const Step &step) {
  RuleInfo info = describeCpp(step.name, step.place);
  info.alias = step.alias;
  return info;
}

RuleInfo dxil::describe(const PatternRule &rule, const RuleUse &use) {
  RuleInfo info = rule.info;
  if (!use.alias.empty())
    info.alias = use.alias;
  return info;
}

bool RunOptions::isChosen(const RuleInfo &rule) const {
  return llvm::any_of(llvm::split(onlyRule, ','), [&](StringRef name) {
    return name == rule.name || name == rule.alias;
  });
}

StringRef dxil::getLanguageName(Language language) {
  switch (language) {
  case Language::Drr:
    return "drr";
  case Language::Pdll:
    return "pdll";
  case Language::Cpp:
    return "c++";
  }
  llvm_unreachable("unknown language");
}

/// Each use of each rule and step. A rule is at home where it has its own
/// alias.
static void forEachUse(ArrayRef<Stage> stages,
                       function_ref<void(ListedRule, bool isAtHome)> visit) {
  for (const Stage &stage : stages) {
    for (const Phase &phase : stage.phases) {
      if (const auto *step = std::get_if<const Step *>(&phase))
        visit({describe(**step), &stage}, true);
      const auto *group = std::get_if<RuleGroup>(&phase);
      if (!group)
        continue;
      for (const RuleUse &use : group->files)
        for (const PatternRule &rule : use.file->rules)
          visit({describe(rule, use), &stage, rule.guards}, use.alias.empty());
      for (const NativeRule *rule : group->natives)
        visit({describe(*rule), &stage}, true);
    }
  }
}

std::vector<ListedRule> dxil::listRules(ArrayRef<Stage> stages) {
  std::vector<ListedRule> rules;
  DenseSet<std::pair<StringRef, StringRef>> seen;
  forEachUse(stages, [&](ListedRule rule, bool isAtHome) {
    if (isAtHome && seen.insert({rule.info.name, rule.info.file}).second)
      rules.push_back(rule);
  });
  return rules;
}

llvm::Expected<std::vector<ListedRule>> dxil::findRules(ArrayRef<Stage> stages,
                                                        StringRef name) {
  std::vector<ListedRule> named, related;
  forEachUse(stages, [&](ListedRule rule, bool isAtHome) {
    const RuleInfo &info = rule.info;
    bool isInFile = isAtHome && info.language != Language::Cpp &&
                    llvm::sys::path::stem(info.file) == name;
    if (isAtHome && info.name == name)
      named.push_back(rule);
    else if (isInFile || (!name.empty() && info.alias == name))
      related.push_back(rule);
  });
  if (named.empty() && related.empty())
    return findRule(listRules(stages), name).takeError();
  return named.empty() ? related : named;
}

llvm::Expected<ListedRule> dxil::findRule(ArrayRef<ListedRule> rules,
                                          StringRef name) {
  StringRef nearest;
  unsigned nearestDistance = name.size() / 2 + 1;
  for (const ListedRule &rule : rules) {
    if (rule.info.name == name)
      return rule;
    unsigned distance = name.edit_distance_insensitive(rule.info.name);
    if (distance < nearestDistance) {
      nearest = rule.info.name;
      nearestDistance = distance;
    }
  }
  std::string advice = nearest.empty()
                           ? "--list-rules shows them all"
                           : "did you mean '" + nearest.str() + "'?";
  return llvm::createStringError("no rule is named '" + name + "'; " + advice);
}
