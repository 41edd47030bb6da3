// Proves that rules keep the meaning of the ops that they rewrite.

#include "lib/Compiler/CommandLine.h"
#include "lib/Compiler/UserRules.h"
#include "lib/Legalize/Stages.h"
#include "lib/Prove/Reports.h"
#include "lib/Prove/Variations.h"
#include "lib/Translate/Reading/Format.h"
#include "tools/dxil-prove/Comparing.h"
#include "tools/trial/Trial.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

namespace {

struct Options {
  cl::OptionCategory proofs{"Proofs"};
  cl::list<std::string> inputs{cl::Positional, cl::desc("[input files]"),
                               cl::cat(proofs)};
  cl::list<std::string> rules{
      "rules", cl::value_desc("file.pdll"),
      cl::desc("Check these rules, not the built-in ones"), cl::cat(proofs)};
  cl::list<std::string> includeDirs{
      "I", cl::Prefix, cl::value_desc("folder"),
      cl::desc("Look here too for what rules include"), cl::cat(proofs)};
  cl::list<std::string> only{"rule", cl::value_desc("name"), cl::CommaSeparated,
                             cl::desc("Check only this rule"), cl::cat(proofs)};
  cl::opt<bool> asIs{"no-normalize",
                     cl::desc("Take the inputs as they are, on any triple"),
                     cl::cat(proofs)};
  cl::opt<unsigned> effort{
      "effort", cl::value_desc("n"), cl::init(128),
      cl::desc("Millions of solver steps for one question, or for all of "
               "--compare (default: 128)"),
      cl::cat(proofs)};
  cl::opt<unsigned> threads{"j",
                            cl::Prefix,
                            cl::value_desc("n"),
                            cl::init(0U),
                            cl::desc("Threads (default: all cores)"),
                            cl::cat(proofs)};

  cl::OptionCategory instead{"Instead of proofs of rules"};
  cl::opt<bool> compare{
      "compare",
      cl::desc("Check that the second input refines the first, or that "
               "legalizing the one input does"),
      cl::cat(instead)};
  cl::list<std::string> joiningRules{
      "rules-at", cl::value_desc("stage:file.pdll"),
      cl::desc("With --compare, run these rules together with a stage's own"),
      cl::cat(instead)};
  cl::opt<bool> matrix{
      "matrix", cl::desc("Print which operation is legalized at which type"),
      cl::cat(instead)};
  cl::opt<bool> hostCheck{
      "host-check",
      cl::desc("Print a program for lli that tests the meanings of ops"),
      cl::cat(instead)};

  TargetFlags target{tryInChild};
};

} // namespace

static LogicalResult fail(llvm::Error error) {
  return reportError(llvm::errs(), std::move(error));
}

static LogicalResult makeMatrix(const Options &options) {
  std::vector<Seed> seeds = instantiate(getOperations());
  std::vector<Trial> trials = planLegalization(seeds);
  runTrials(trials, options.threads, /*findings=*/nullptr);
  return printMatrix(trials, llvm::outs(), llvm::errs());
}

static bool runsOnHost(StringRef seed) {
  auto mentionsAny = [&](ArrayRef<StringRef> words) {
    return llvm::any_of(words,
                        [&](StringRef word) { return seed.contains(word); });
  };
  // Flags let the host bend a result.
  if (!seed.starts_with("\ndefine") ||
      mentionsAny({"dx.", "fast", "nsz", "fp128", "callbr"}))
    return false;
  // LLVM 22's x86 back end fails on these.
  return !mentionsAny({"x half>", "half @llvm.canonicalize", "@llvm.modf(half",
                       "@llvm.frexp(<2 x double>", "i32 @llvm.llr",
                       "i32> @llvm.llr"});
}

static LogicalResult makeHostCheck(const Options &options) {
  std::vector<std::string> modules;
  for (const std::string &path : options.inputs) {
    auto file = readFile(path);
    if (!file)
      return fail(file.takeError());
    modules.push_back((*file)->getBuffer().str());
  }
  if (modules.empty())
    for (Seed &seed : instantiate(getOperations()))
      if (runsOnHost(seed.text))
        modules.push_back(std::move(seed.text));
  return printHostCheck(modules, llvm::outs());
}

static void proveOnSeeds(const Options &options, Findings &findings) {
  // It takes minutes to give up on their forms for double.
  static constexpr StringRef kBeyondSolver[] = {"ExpandDoubleRoundEven",
                                                "ExpandLdexp"};
  if (options.only.empty())
    findings.beyondSolver = kBeyondSolver;
  std::vector<Seed> seeds = instantiate(getOperations());
  llvm::append_range(seeds, instantiate(getSituations()));
  llvm::append_range(seeds, instantiate(getEffectSituations()));
  std::vector<Seed> forwardings = instantiate(getForwardings());
  std::vector<Trial> trials = planLegalization(seeds);
  llvm::append_range(trials, planForwarding(forwardings));
  std::vector<Seed> dialectSeeds = makeDialectSeeds();
  llvm::append_range(dialectSeeds, makePassSeeds());
  llvm::append_range(dialectSeeds, makeBuiltinSeeds());
  llvm::append_range(trials, planPasses(dialectSeeds));
  runTrials(trials, options.threads, &findings);
}

static LogicalResult proveOnFile(StringRef path, ArrayRef<Stage> stages,
                                 const Options &options, Findings &findings) {
  auto file = readFile(path);
  if (!file)
    return fail(file.takeError());
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(*file), SMLoc());
  decodeText(sources);
  std::unique_ptr<MLIRContext> context = makeContext();
  SourceMgrDiagnosticHandler handler(sources, context.get());
  ImportOptions import = options.target.options;
  import.normalize = !options.asIs;
  OwningOpRef<ModuleOp> module = importFile(sources, context.get(), import);
  if (!module)
    return failure();
  Prover prover(findings);
  prover.watch(*module);
  if (!options.rules.empty())
    tryVariations(*module, stages.front(), prover);
  for (const Stage &stage : stages)
    if (failed(prover.run(*module, stage, /*noteRefusals=*/true)))
      return failure();
  return success();
}

static unsigned getSteps(const Options &options) {
  constexpr uint64_t kMillion = 1000000;
  return std::clamp<uint64_t>(options.effort * kMillion, kMillion, UINT32_MAX);
}

static LogicalResult compareInputs(const Options &options) {
  Settings settings{
      .legalize = true,
      .target = options.target.options,
      .ruleFiles = {options.rules.begin(), options.rules.end()},
      .joiningRuleFiles = {options.joiningRules.begin(),
                           options.joiningRules.end()},
      .includeDirs = {options.includeDirs.begin(), options.includeDirs.end()}};
  return compareFiles(options.inputs, settings, getSteps(options));
}

/// The ops that the rules of those names rewrite.
static llvm::StringSet<> findRoots(ArrayRef<Stage> stages,
                                   const llvm::StringSet<> &names) {
  llvm::StringSet<> roots;
  for (const Stage &stage : stages)
    for (const Phase &phase : stage.phases)
      if (const auto *group = std::get_if<RuleGroup>(&phase))
        for (const RuleUse &use : group->files)
          for (const PatternRule &rule : use.file->rules)
            if (names.contains(rule.info.name))
              roots.insert(rule.root);
  return roots;
}

static LogicalResult proveRules(const Options &options) {
  if (!options.joiningRules.empty())
    return reportError(llvm::errs(), "--rules-at needs --compare");
  if (!options.rules.empty() && options.inputs.empty())
    return reportError(llvm::errs(),
                       "--rules needs an input for the rules to fire on");
  UserRules userRules;
  for (const std::string &path : options.rules)
    if (failed(userRules.load(path, options.includeDirs, llvm::errs())))
      return failure();
  ArrayRef<Stage> stages = options.rules.empty()
                               ? getRuleBook().stages
                               : ArrayRef(userRules.getStage());

  Findings findings{getSteps(options)};
  std::vector<Stage> listed = stages;
  if (options.rules.empty())
    listed.push_back(getRegionStage());
  std::vector<ListedRule> rules = listRules(listed);
  for (const std::string &name : options.only) {
    if (failed(fail(findRule(rules, name).takeError())))
      return failure();
    findings.wanted.insert(name);
  }

  findings.wantedRoots = findRoots(stages, findings.wanted);
  findings.triesAllFlags = options.inputs.empty();

  bool allRan = true;
  if (options.inputs.empty())
    proveOnSeeds(options, findings);
  for (const std::string &path : options.inputs)
    allRan &= succeeded(proveOnFile(path, stages, options, findings));

  llvm::erase_if(rules, [&](const ListedRule &rule) {
    if (!findings.wanted.empty() && !findings.wanted.contains(rule.info.name))
      return true;
    if (options.inputs.empty() ||
        findings.rules.lookup(rule.info.name).hasFired)
      return false;
    if (!options.rules.empty())
      llvm::errs() << rule.info.file << ':' << rule.info.line
                   << ": warning: " << rule.info.name
                   << " does not fire, so it is not checked\n";
    return true;
  });
  return success(
      succeeded(printFindings(rules, findings, llvm::outs(), llvm::errs())) &&
      allRan);
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  Options options;
  describeTool("dxil-prove", {&options.proofs, &options.instead,
                              &options.target.group.category});
  cl::ParseCommandLineOptions(
      argc, argv,
      "Proves that rules keep the meaning of what they rewrite. Without input\n"
      "files, it checks every built-in rule on inputs of its own.\n");
  LogicalResult result = options.compare     ? compareInputs(options)
                         : options.matrix    ? makeMatrix(options)
                         : options.hostCheck ? makeHostCheck(options)
                                             : proveRules(options);
  return failed(result) ? EXIT_FAILURE : EXIT_SUCCESS;
}
