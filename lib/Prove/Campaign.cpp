#include "lib/Prove/Campaign.h"

#include "lib/Compiler/Pipeline.h"
#include "lib/Engine/StagePass.h"
#include "lib/Legalize/Stages.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/ThreadPool.h"

#include <atomic>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

static std::vector<ImportOptions> getTargets(StringRef profiles) {
  std::vector<ImportOptions> targets;
  for (StringRef profile : llvm::split(profiles, ' '))
    targets.push_back({.profile = profile.rtrim('+').str(),
                       .enable16BitTypes = profile.ends_with("+")});
  return targets;
}

std::vector<Trial> prove::planLegalization(ArrayRef<Seed> seeds) {
  std::vector<Trial> trials;
  for (const Seed &seed : seeds) {
    StringRef text = seed.text;
    if (seed.name.starts_with("dxil-")) {
      llvm::append_range(trials, planPasses(seed));
      continue;
    }
    if (!seed.profiles.empty()) {
      for (const ImportOptions &target : getTargets(seed.profiles))
        trials.push_back({&seed, target});
      continue;
    }
    trials.push_back({&seed, {.profile = "lib_6_3"}});
    if (text.contains("i16") || text.contains("half") || text.contains("dx.") ||
        text.contains("@g"))
      trials.push_back(
          {&seed, {.profile = "lib_6_6", .enable16BitTypes = true}});
    if (text.contains('<'))
      trials.push_back(
          {&seed, {.profile = "lib_6_9", .enable16BitTypes = true}});
  }
  return trials;
}

std::vector<Trial> prove::planForwarding(ArrayRef<Seed> seeds) {
  std::vector<Trial> trials;
  for (const Seed &seed : seeds)
    for (StringRef layout : {R"(target datalayout = "e-p:32:32")",
                             R"(target datalayout = "E-p:32:32")"})
      trials.push_back(
          {&seed, {.normalize = false}, "dxil-forward-loads", layout});
  return trials;
}

std::vector<Trial> prove::planPasses(ArrayRef<Seed> seeds) {
  std::vector<Trial> trials;
  for (const Seed &seed : seeds)
    for (ImportOptions &target : getTargets(
             seed.profiles.empty() ? "lib_6_3 lib_6_9+" : seed.profiles)) {
      target.normalize = false;
      trials.push_back({&seed, target, seed.name});
    }
  return trials;
}

std::unique_ptr<MLIRContext> prove::makeContext() {
  DialectRegistry registry;
  registerDialects(registry);
  auto context =
      std::make_unique<MLIRContext>(registry, MLIRContext::Threading::DISABLED);
  context->disableMultithreading();
  context->loadAllAvailableDialects();
  context->printOpOnDiagnostic(false);
  return context;
}

OwningOpRef<ModuleOp> prove::importText(StringRef text, MLIRContext &context,
                                        const ImportOptions &options) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, "seed"),
                             SMLoc());
  return importFile(sources, &context, options);
}

static void runTrial(Trial &trial, MLIRContext &context, Prover *prover) {
  std::string text = trial.preamble.str() + trial.seed->text;
  llvm::PrettyStackTraceFormat crashNote(
      "For %s:\n%s", trial.options.profile.c_str(), text.c_str());
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (trial.refusal.empty() &&
        diagnostic.getSeverity() == DiagnosticSeverity::Error)
      trial.refusal = diagnostic.str();
  });
  OwningOpRef<ModuleOp> module = importText(text, context, trial.options);
  if (!module)
    return;
  if (prover)
    prover->watch(*module);
  for (const Stage &stage : getRuleBook().stages) {
    if (!trial.pass.empty() && stage.pass != trial.pass)
      continue;
    if (failed(prover ? prover->run(*module, stage, /*noteRefusals=*/false)
                      : runStage(*module, stage, getRuleBook(),
                                 {.noteRefusals = false})))
      return;
    if (failed(verify(*module))) {
      // The verifier of dxil ops is what refuses an op that the target lacks.
      if (!StringRef(trial.refusal).contains("[Sm."))
        trial.refusal =
            ("invalid IR after the stage " + stage.name + ": " + trial.refusal)
                .str();
      return;
    }
  }
}

void prove::runTrials(MutableArrayRef<Trial> trials, unsigned threads,
                      Findings *findings) {
  std::atomic<size_t> next = 0;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(threads));
  // A thread takes a run of trials, as neighbours ask the same questions.
  constexpr size_t kRun = 64;
  for (unsigned thread = 0; thread < pool.getMaxConcurrency(); ++thread) {
    pool.async([&] {
      std::unique_ptr<MLIRContext> context = makeContext();
      std::optional<Prover> prover;
      if (findings)
        prover.emplace(*findings);
      for (size_t first = next.fetch_add(kRun); first < trials.size();
           first = next.fetch_add(kRun))
        for (Trial &trial : trials.drop_front(first).take_front(kRun))
          runTrial(trial, *context, prover ? &*prover : nullptr);
    });
  }
  pool.wait();
}
