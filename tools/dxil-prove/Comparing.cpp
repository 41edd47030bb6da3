#include "tools/dxil-prove/Comparing.h"

#include "lib/Compiler/CommandLine.h"
#include "lib/Compiler/RuleSelection.h"
#include "lib/Engine/StagePass.h"
#include "lib/Legalize/Stages.h"
#include "lib/Prove/Campaign.h"
#include "lib/Prove/Compare/Compare.h"
#include "lib/Translate/Reading/Format.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/thread.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

namespace {

/// The module as some stage left it.
struct Snapshot {
  StringRef stage;
  OwningOpRef<ModuleOp> module;
};

} // namespace

static LogicalResult load(StringRef path, llvm::SourceMgr &sources) {
  auto file = readFile(path);
  if (!file)
    return reportError(llvm::errs(), file.takeError());
  sources.AddNewSourceBuffer(std::move(*file), SMLoc());
  decodeText(sources);
  return success();
}

/// Takes a file as it is, so that normalization is checked too.
static OwningOpRef<ModuleOp> readAsIs(llvm::SourceMgr &sources,
                                      MLIRContext &context,
                                      const Settings &settings) {
  SourceMgrDiagnosticHandler handler(sources, &context);
  return importFile(sources, &context,
                    {.normalize = false,
                     .stripDebugInfo = true,
                     .trial = settings.target.trial});
}

static LogicalResult legalize(llvm::SourceMgr &sources, MLIRContext &context,
                              const Settings &settings,
                              std::vector<Snapshot> &snapshots) {
  RuleSelection rules;
  if (failed(rules.select(settings, llvm::errs())))
    return failure();
  SourceMgrDiagnosticHandler handler(sources, &context);
  ImportOptions options = settings.target;
  options.stripDebugInfo = true;
  // The file has had its trial.
  if (options.libraries.empty())
    options.trial = nullptr;
  OwningOpRef<ModuleOp> module = importFile(sources, &context, options);
  if (!module)
    return failure();
  snapshots.push_back({"import", module->clone()});
  for (const Stage *stage : rules.getStages()) {
    if (failed(runStage(*module, *stage, getRuleBook(), rules.getRunOptions())))
      return failure();
    // The user's stage dies with the selection.
    snapshots.push_back(
        {StringAttr::get(&context, stage->name), module->clone()});
  }
  return success();
}

/// Runs each snapshot on the counterexample.
static std::string blameStage(FunctionOpInterface function,
                              ArrayRef<Snapshot> snapshots,
                              const Assignment &inputs, const Budget &budget) {
  StringRef firstOpen;
  for (const Snapshot &snapshot : snapshots) {
    auto count = static_cast<int64_t>(snapshots.size());
    Budget share{budget.work / count, budget.steps / count};
    Comparison::Verdict verdict =
        &snapshot == &snapshots.back()
            ? Comparison::Refuted
            : compare(function, *snapshot.module, share, inputs).verdict;
    if (verdict == Comparison::Refuted && firstOpen.empty())
      return ("first wrong after the stage '" + snapshot.stage + "'").str();
    if (verdict == Comparison::Refuted)
      return ("first wrong after one of the stages from '" + firstOpen +
              "' to '" + snapshot.stage + "'")
          .str();
    if (verdict != Comparison::Unknown)
      firstOpen = "";
    else if (firstOpen.empty())
      firstOpen = snapshot.stage;
  }
  llvm_unreachable("the last snapshot is refuted");
}

static LogicalResult
compareModules(ModuleOp before, ArrayRef<Snapshot> snapshots, uint64_t effort) {
  ModuleOp after = *snapshots.back().module;
  SmallVector<FunctionOpInterface> functions =
      getComparedFunctions(before, after);
  if (functions.empty())
    return reportError(llvm::errs(),
                       "the two modules have no function to compare");
  // The functions share the effort, and each has what the earlier ones left.
  Budget left{static_cast<int64_t>(effort / 10),
              static_cast<int64_t>(effort / 8 * 3)};
  bool isRefuted = false;
  for (auto [index, function] : llvm::enumerate(functions)) {
    auto count = static_cast<int64_t>(functions.size() - index);
    Budget share{left.work / count, left.steps / count};
    Budget budget = share;
    Comparison comparison = compare(function, after, budget);
    raw_ostream &os = llvm::outs();
    os << function.getName() << '\t' << getVerdictName(comparison.verdict);
    if (!comparison.detail.empty())
      os << '\t' << comparison.detail;
    if (comparison.verdict == Comparison::Refuted && snapshots.size() > 1)
      os << '\t'
         << blameStage(function, snapshots, comparison.inputs,
                       std::exchange(budget, {}));
    os << '\n';
    os.flush();
    isRefuted |= comparison.verdict == Comparison::Refuted;
    left = {left.work - share.work + budget.work,
            left.steps - share.steps + budget.steps};
  }
  return failure(isRefuted);
}

static LogicalResult run(ArrayRef<std::string> paths, const Settings &settings,
                         uint64_t effort) {
  if (paths.empty() || paths.size() > 2)
    return reportError(llvm::errs(), "--compare takes one file or two");
  if (paths.size() == 2 &&
      (!settings.ruleFiles.empty() || !settings.joiningRuleFiles.empty()))
    return reportError(llvm::errs(),
                       "rules need --compare to legalize one file itself");
  std::unique_ptr<MLIRContext> context = makeContext();
  llvm::SourceMgr first;
  if (failed(load(paths.front(), first)))
    return failure();
  OwningOpRef<ModuleOp> before = readAsIs(first, *context, settings);
  if (!before)
    return failure();
  std::vector<Snapshot> snapshots;
  if (paths.size() == 1 &&
      failed(legalize(first, *context, settings, snapshots)))
    return failure();
  if (llvm::SourceMgr second; paths.size() == 2) {
    if (failed(load(paths.back(), second)))
      return failure();
    snapshots.push_back({"", readAsIs(second, *context, settings)});
  }
  return snapshots.back().module ? compareModules(*before, snapshots, effort)
                                 : failure();
}

LogicalResult prove::compareFiles(ArrayRef<std::string> paths,
                                  const Settings &settings, uint64_t effort) {
  // A walk over a term goes as deep as the program is long.
  constexpr unsigned kStackBytes = 1 << 30;
  LogicalResult result = failure();
  llvm::thread(std::optional(kStackBytes), [&] {
    result = run(paths, settings, effort);
  }).join();
  return result;
}
