#include "lib/Compiler/RuleSelection.h"

#include "lib/Compiler/CommandLine.h"
#include "lib/Legalize/Select/Steps.h"
#include "lib/Legalize/Stages.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

ArrayRef<Stage> RuleSelection::getAllStages() {
  if (!allStages.empty())
    return allStages;
  allStages.push_back(userRules.getStage());
  for (const auto &[stage, rules] : userRules.getJoined())
    allStages.push_back(rules.getStage());
  llvm::append_range(allStages, getRuleBook().stages);
  allStages.push_back(getRegionStage());
  return allStages;
}

llvm::Expected<std::vector<ListedRule>>
RuleSelection::expand(StringRef name, llvm::StringSet<> &names) {
  llvm::Expected<std::vector<ListedRule>> rules =
      findRules(getAllStages(), name);
  if (rules)
    for (const ListedRule &rule : *rules)
      names.insert(rule.info.alias == name ? name : rule.info.name);
  return rules;
}

llvm::Error RuleSelection::filterRules(const Settings &options) {
  for (const std::string &name : options.disabledRules)
    if (llvm::Error error = expand(name, runOptions.disabledRules).takeError())
      return error;
  if (options.onlyRule.empty())
    return llvm::Error::success();
  llvm::StringSet<> chosen, homes;
  for (StringRef name : llvm::split(options.onlyRule, ',')) {
    llvm::Expected<std::vector<ListedRule>> rules = expand(name, chosen);
    if (!rules)
      return rules.takeError();
    // A rule that serves in several stages runs in the first. Steps of one name
    // do other work in each.
    llvm::StringSet<> seen;
    for (const auto &[rule, stage, guards] : *rules)
      if (seen.insert((rule.name + "," + rule.alias).str()).second)
        homes.insert(stage->name);
  }
  runOptions.onlyRule = llvm::join(chosen.keys(), ",");
  if (options.legalize || options.addPasses)
    return llvm::Error::success();
  // One of these two always leaves the module alone.
  if (homes.contains("vectors"))
    homes.insert("native-vectors");
  for (const Stage &stage : getRuleBook().stages)
    if (homes.contains(stage.name))
      stages.push_back(&stage);
  return llvm::Error::success();
}

LogicalResult RuleSelection::select(const Settings &options,
                                    raw_ostream &errors) {
  for (const std::string &file : options.ruleFiles)
    if (failed(userRules.load(file, options.includeDirs, errors)))
      return failure();
  for (const std::string &file : options.joiningRuleFiles)
    if (failed(userRules.loadAt(file, options.includeDirs, errors)))
      return failure();
  for (const auto &[stage, rules] : userRules.getJoined())
    runOptions.joinedRules[stage] = &rules.getFile();
  if (!options.ruleFiles.empty())
    stages.push_back(&userRules.getStage());
  if (options.legalize)
    llvm::append_range(stages, llvm::make_pointer_range(getRuleBook().stages));
  // The container's writer verifies.
  if (options.format == OutputFormat::Container)
    runOptions.deferredCheck = checkLegal;
  // Expected diagnostics should not have to change with every new rule.
  runOptions.noteRefusals = !options.verifyDiagnostics;
  return reportError(errors, filterRules(options));
}
