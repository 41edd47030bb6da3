#include "lib/Engine/RuleBook.h"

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
  return describeCpp(step.name, step.place);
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

std::vector<ListedRule> dxil::listRules(ArrayRef<Stage> stages) {
  std::vector<ListedRule> rules;
  DenseSet<const void *> seen;
  for (const Stage &stage : stages) {
    auto add = [&](const void *rule, RuleInfo info) {
      if (seen.insert(rule).second)
        rules.push_back({info, &stage});
    };
    for (const Phase &phase : stage.phases) {
      if (const auto *step = std::get_if<const Step *>(&phase))
        add(*step, describe(**step));
      const auto *group = std::get_if<RuleGroup>(&phase);
      if (!group)
        continue;
      for (const RuleFile *file : group->files)
        for (const PatternRule &rule : file->rules)
          add(&rule, rule.info);
      for (const NativeRule *rule : group->natives)
        add(rule, describe(*rule));
    }
  }
  return rules;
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
