// The legalizer's command, and an mlir-opt for its dialects and passes.

#include "lib/Compiler/Pipeline.h"
#include "tools/dxil-opt/Batch.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;
using namespace mlir::dxil;

static void printRules(ArrayRef<ListedRule> rules) {
  for (const auto &[rule, stage, guards] : rules)
    llvm::outs() << rule.name << '\t' << stage->name << '\t'
                 << getLanguageName(rule.language) << '\t' << rule.file << ':'
                 << rule.line << '\n';
}

static void printGuards(ArrayRef<ListedRule> rules) {
  for (const ListedRule &rule : rules)
    if (!rule.guards.empty())
      llvm::outs() << rule.info.name << '\t' << rule.guards << '\n';
}

static LogicalResult run(CommandLine &options) {
  Settings &settings = options.settings;
  RuleSelection rules;
  if (failed(reportError(
          llvm::errs(),
          settings.chooseFormat(options.output, OutputFormat::Mlir))) ||
      failed(rules.select(settings, llvm::errs())))
    return failure();
  if (options.listRules || options.listGuards) {
    (options.listRules ? printRules : printGuards)(rules.listAll());
    return success();
  }
  DialectRegistry registry;
  registerDialects(registry);
  Session session{settings, registry, rules};
  FailureOr<std::vector<Job>> jobs = planJobs(options);
  if (failed(jobs))
    return failure();

  LogicalResult result = runJobs(*jobs, session, options.jobs);
  if (settings.ruleStats) {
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
  registerToolPasses();
  CommandLine options(argc, argv);
  return failed(run(options)) ? EXIT_FAILURE : EXIT_SUCCESS;
}
