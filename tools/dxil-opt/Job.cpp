#include "tools/dxil-opt/Job.h"

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Loading.h"
#include "lib/Compiler/Bindings.h"
#include "lib/Compiler/Patch.h"
#include "lib/Engine/StagePass.h"
#include "lib/Legalize/Stages.h"
#include "lib/Translate/Import.h"
#include "lib/Translate/Reading/Format.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Support/Timing.h"
#include "mlir/Support/ToolUtilities.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;
using llvm::MemoryBuffer;

namespace {

class JobRunner {
public:
  JobRunner(const Session &session, MLIRContext *sharedContext,
            raw_ostream &messages)
      : session(session), options(session.options),
        sharedContext(sharedContext), messages(messages),
        log(options.traceRules ? &messages : nullptr) {
    applyDefaultTimingManagerCLOptions(timers);
  }

  LogicalResult run(Job &job);

private:
  LogicalResult runParts(const MemoryBuffer &file);
  LogicalResult runPart(std::unique_ptr<MemoryBuffer> part);
  LogicalResult compileInHaste(llvm::SourceMgr &sources);
  LogicalResult compile(llvm::SourceMgr &sources, MLIRContext &context);
  OwningOpRef<ModuleOp> read(llvm::SourceMgr &sources, MLIRContext &context);
  LogicalResult runPasses(ModuleOp module, TimingScope &timing);
  LogicalResult runPipeline(PassManager &pipeline, ModuleOp module,
                            bool isPatch, TimingScope &timing);
  LogicalResult record(StringRef extension, StringRef bytes);
  LogicalResult recordChosenRules();

  const Session &session;
  const CommandLine &options;
  /// Null unless the job may be tried in haste.
  MLIRContext *sharedContext;
  raw_ostream &messages;
  FiringLog log;
  DefaultTimingManager timers;
  std::string output;
  std::string bindings;
  /// Whether to leave out the work that only diagnostics need.
  bool isInHaste = false;
};

} // namespace

OwningOpRef<ModuleOp> JobRunner::read(llvm::SourceMgr &sources,
                                      MLIRContext &context) {
  ImportOptions import = options.target.getImportOptions();
  import.normalize = options.legalize;
  import.stripDebugInfo = session.format == OutputFormat::Container;
  import.locateInstructions = !isInHaste;
  import.verifyNormalized = options.verifyEach == cl::BOU_TRUE;
  import.keepUndefinedCalls =
      !options.ruleFiles.empty() || !options.joiningRuleFiles.empty();
  return importFile(sources, &context, import);
}

LogicalResult JobRunner::runPipeline(PassManager &pipeline, ModuleOp module,
                                     bool isPatch, TimingScope &timing) {
  if (pipeline.empty())
    return success();
  if (failed(applyPassManagerCLOptions(pipeline)))
    return failure();
  if (timers.isEnabled())
    pipeline.enableTiming(timing);
  RunOptions runOptions = session.rules.getRunOptions();
  if (isPatch || options.traceRules || options.ruleStats ||
      !options.recordDir.empty())
    runOptions.observer = &log;
  runOptions.noteRefusals &= !isInHaste;
  setRunOptions(pipeline, runOptions);
  // A patch may leave symbols unused, so it is verified once they are gone.
  pipeline.enableVerifier(!isPatch &&
                          (options.verifyEach == cl::BOU_UNSET
                               ? !options.legalize
                               : options.verifyEach == cl::BOU_TRUE));
  return pipeline.run(module);
}

static uint64_t countFirings(const FiringLog &log) {
  uint64_t total = 0;
  for (const auto &rule : log.getCounts())
    total += rule.second;
  return total;
}

LogicalResult JobRunner::runPasses(ModuleOp module, TimingScope &timing) {
  auto stages = PassManager::on<ModuleOp>(module.getContext());
  for (const Stage *stage : session.rules.getStages())
    stages.addPass(createStagePass(*stage, getRuleBook()));
  // --pass-pipeline would replace the stages, so it gets a manager of its own.
  auto passes = PassManager::on<ModuleOp>(module.getContext(),
                                          PassManager::Nesting::Implicit);
  auto report = [&](const Twine &text) { return reportError(messages, text); };
  if (failed(options.passes.addToPipeline(passes, report)))
    return failure();
  bool isPatch = !(stages.empty() && passes.empty()) &&
                 !module.getOps<FuncOp>().empty() && holdsOnlyDXIL(module);
  OwningOpRef<ModuleOp> original = isPatch ? module.clone() : nullptr;
  uint64_t firings = countFirings(log);
  if (failed(runPipeline(stages, module, isPatch, timing)) ||
      failed(runPipeline(passes, module, isPatch, timing)))
    return failure();
  if (!isPatch)
    return success();
  // The driver erases dead ops even where no rule applies.
  if (passes.empty() && !options.legalize && countFirings(log) == firings) {
    module.getBodyRegion().takeBody(original->getBodyRegion());
    return success();
  }
  return finishPatch(module, *original);
}

LogicalResult JobRunner::compile(llvm::SourceMgr &sources,
                                 MLIRContext &context) {
  TimingScope timing = timers.getRootScope();
  TimingScope reading = timing.nest("Input");
  OwningOpRef<ModuleOp> module = read(sources, context);
  reading.stop();
  if (!module)
    return failure();
  std::optional<Bindings> description;
  if (options.printBindings.getNumOccurrences())
    description.emplace(*module);
  if (failed(runPasses(*module, timing)))
    return failure();
  if (description && !holdsOnlyDXIL(*module))
    return emitError(module->getLoc(),
                     "--print-bindings needs --legalize, or DXIL as input");
  if (description)
    bindings += description->print(*module);

  TimingScope writing = timing.nest("Output");
  std::string bytes;
  llvm::raw_string_ostream os(bytes);
  if (failed(writeModule(*module, session.format, os)))
    return failure();
  output += bytes;
  return session.format == OutputFormat::Container && !isInHaste
             ? record(".dxil", bytes)
             : success();
}

static std::unique_ptr<MLIRContext> makeContext(const Session &session) {
  auto context = std::make_unique<MLIRContext>(
      session.registry, MLIRContext::Threading::DISABLED);
  context->allowUnregisteredDialects(session.options.allowUnregisteredDialects);
  context->printOpOnDiagnostic(false);
  return context;
}

/// A container holds no locations, and none of the names of structs, which a
/// used context would change. Only a diagnostic shows them, and most inputs get
/// none. One that does fails here without a trace, to be compiled again with
/// care.
LogicalResult JobRunner::compileInHaste(llvm::SourceMgr &sources) {
  llvm::SaveAndRestore haste(isInHaste, true);
  bool isSilent = true;
  ScopedDiagnosticHandler handler(sharedContext,
                                  [&](Diagnostic &) { isSilent = false; });
  if (succeeded(compile(sources, *sharedContext)) && isSilent)
    return success();
  output.clear();
  bindings.clear();
  log.clear();
  return failure();
}

LogicalResult JobRunner::runPart(std::unique_ptr<MemoryBuffer> part) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(part), SMLoc());
  decodeText(sources);
  if (sharedContext && succeeded(compileInHaste(sources)))
    return record(".dxil", output);
  std::unique_ptr<MLIRContext> context = makeContext(session);
  if (!options.verifyDiagnostics) {
    SourceMgrDiagnosticHandler handler(sources, context.get(), messages);
    return compile(sources, *context);
  }
  SourceMgrDiagnosticVerifierHandler handler(sources, context.get(), messages);
  (void)compile(sources, *context);
  return handler.verify();
}

/// Each part keeps the file's name and its own line numbers.
LogicalResult JobRunner::runParts(const MemoryBuffer &file) {
  SmallVector<StringRef> parts;
  file.getBuffer().split(parts, kDefaultSplitMarker);
  bool anyFailed = false;
  std::string padding;
  for (auto [index, part] : llvm::enumerate(parts)) {
    if (index > 0 && session.format == OutputFormat::Mlir)
      output += std::string(kDefaultSplitMarker) + "\n";
    anyFailed |= failed(runPart(MemoryBuffer::getMemBufferCopy(
        padding + part.str(), file.getBufferIdentifier())));
    padding.append(part.count('\n'), '\n');
  }
  return failure(anyFailed);
}

LogicalResult JobRunner::record(StringRef extension, StringRef bytes) {
  if (options.recordDir.empty())
    return success();
  SmallString<32> name;
  llvm::sys::fs::createUniquePath("%%%%%%%%%%%%" + extension, name,
                                  /*MakeAbsolute=*/false);
  return reportError(messages,
                     writeFile((options.recordDir + "/" + name).str(), bytes));
}

/// A line for each rule that fired, and for each guard that turned one away.
LogicalResult JobRunner::recordChosenRules() {
  if (options.onlyRule.empty())
    return success();
  std::string lines;
  for (StringRef rule : log.getCounts().keys())
    lines += (rule + "\t\n").str();
  for (auto [rule, guard] : log.getNearMisses())
    lines += (rule + "\t" + guard + "\n").str();
  return record(".chosen", lines);
}

LogicalResult JobRunner::run(Job &job) {
  auto file = readFile(job.input);
  if (!file)
    return reportError(messages, file.takeError());
  LogicalResult result =
      options.splitInputFile ? runParts(**file) : runPart(std::move(*file));

  job.firings = log.getCounts();
  std::string counts;
  llvm::raw_string_ostream os(counts);
  printFiringCounts(job.firings, os);
  if (failed(record(".firings", counts)) || failed(recordChosenRules()) ||
      failed(result))
    return failure();
  bool takesStandardOutput = job.bindings == "-" && job.output == "-";
  if (!takesStandardOutput &&
      failed(reportError(messages, writeFile(job.output, output))))
    return failure();
  return job.bindings.empty()
             ? success()
             : reportError(messages, writeFile(job.bindings, bindings));
}

LogicalResult Worker::run(Job &job, raw_ostream &messages) {
  // A context never frees a constant.
  constexpr unsigned kMaxJobsInContext = 64;
  if (session.options.isPlainCompilation() &&
      jobsInContext++ % kMaxJobsInContext == 0) {
    sharedContext = makeContext(session);
    loadWithoutStageOperations(sharedContext.get());
  }
  return JobRunner(session, sharedContext.get(), messages).run(job);
}
