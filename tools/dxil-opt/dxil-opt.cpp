// The legalizer's command, and an mlir-opt for its dialects and passes.

#include "lib/Compiler/Pipeline.h"
#include "lib/Legalize/Stages.h"
#include "mlir/Transforms/Passes.h"
#include "tools/dxil-opt/Batch.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;
using namespace mlir::dxil;

static void printRules(ArrayRef<ListedRule> rules) {
  for (const auto &[rule, stage] : rules)
    llvm::outs() << rule.name << '\t' << stage->name << '\t'
                 << getLanguageName(rule.language) << '\t' << rule.file << ':'
                 << rule.line << '\n';
}

static llvm::Error selectRules(Session &session) {
  const CommandLine &options = session.options;
  if (options.legalize)
    for (const Stage &stage : getRuleBook().stages)
      session.stages.push_back(&stage);
  if (options.disabledRules.empty() && options.onlyRule.empty())
    return llvm::Error::success();

  std::vector<ListedRule> rules = listRules(getRuleBook().stages);
  for (const std::string &name : options.disabledRules) {
    if (llvm::Error error = findRule(rules, name).takeError())
      return error;
    session.runOptions.disabledRules.insert(name);
  }
  if (options.onlyRule.empty())
    return llvm::Error::success();
  llvm::Expected<ListedRule> only = findRule(rules, options.onlyRule);
  if (!only)
    return only.takeError();
  session.runOptions.onlyRule = options.onlyRule;
  if (!options.legalize && !options.passes.hasAnyOccurrences())
    session.stages.push_back(only->stage);
  return llvm::Error::success();
}

static LogicalResult run(const CommandLine &options) {
  if (options.listRules) {
    printRules(listRules(getRuleBook().stages));
    return success();
  }
  DialectRegistry registry;
  registerDialects(registry);
  Session session{options, registry};
  session.format =
      options.emit.getNumOccurrences()
          ? options.emit
          : getFormatOfPath(options.output).value_or(session.format);
  if (failed(reportError(llvm::errs(), selectRules(session))))
    return failure();
  FailureOr<std::vector<Job>> jobs = planJobs(session);
  if (failed(jobs))
    return failure();

  LogicalResult result = runJobs(*jobs, session);
  if (options.ruleStats) {
    FiringCounts total;
    for (const Job &job : *jobs)
      for (const auto &[name, count] : job.firings)
        total[name] += count;
    printFiringCounts(total, llvm::errs());
  }
  return result;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  llvm::setBugReportMsg("dxil-opt crashed, which is a bug in mlir-dxil.\n");
  registerPasses();
  registerCanonicalizerPass();
  registerCSEPass();
  registerSymbolDCEPass();
  CommandLine options(argc, argv);
  return failed(run(options)) ? EXIT_FAILURE : EXIT_SUCCESS;
}
