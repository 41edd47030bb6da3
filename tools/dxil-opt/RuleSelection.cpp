#include "tools/dxil-opt/RuleSelection.h"

#include "lib/Legalize/Select/Steps.h"
#include "lib/Legalize/Stages.h"

using namespace mlir;
using namespace mlir::dxil;

std::vector<ListedRule> RuleSelection::listAll() const {
  std::vector<ListedRule> rules = listRules(userRules.getStage());
  llvm::append_range(rules, listRules(getRuleBook().stages));
  return rules;
}

llvm::Error RuleSelection::filterRules(const CommandLine &options) {
  if (options.disabledRules.empty() && options.onlyRule.empty())
    return llvm::Error::success();
  std::vector<ListedRule> rules = listAll();
  for (const std::string &name : options.disabledRules) {
    if (llvm::Error error = findRule(rules, name).takeError())
      return error;
    runOptions.disabledRules.insert(name);
  }
  if (options.onlyRule.empty())
    return llvm::Error::success();
  llvm::Expected<ListedRule> only = findRule(rules, options.onlyRule);
  if (!only)
    return only.takeError();
  runOptions.onlyRule = options.onlyRule;
  if (!options.legalize && !options.passes.hasAnyOccurrences())
    stages = {only->stage};
  return llvm::Error::success();
}

LogicalResult RuleSelection::select(const CommandLine &options) {
  for (const std::string &file : options.ruleFiles)
    if (failed(userRules.load(file, options.includeDirs, llvm::errs())))
      return failure();
  if (!options.ruleFiles.empty())
    stages.push_back(&userRules.getStage());
  if (options.legalize)
    llvm::append_range(stages, llvm::make_pointer_range(getRuleBook().stages));
  // The container's writer verifies.
  if (options.getOutputFormat() == OutputFormat::Container)
    runOptions.deferredCheck = checkLegal;
  // Expected diagnostics should not have to change with every new rule.
  runOptions.noteRefusals = !options.verifyDiagnostics;
  return reportError(llvm::errs(), filterRules(options));
}
