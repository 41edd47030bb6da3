#include "lib/Compiler/Job.h"

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Verifier.h"
#include "lib/Compiler/Bindings.h"
#include "lib/Compiler/CommandLine.h"
#include "lib/Compiler/Patch.h"
#include "lib/Compiler/Pipeline.h"
#include "lib/Container/Container.h"
#include "lib/Engine/StagePass.h"
#include "lib/Legalize/Stages.h"
#include "lib/Translate/Import.h"
#include "lib/Translate/Reading/Format.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Support/Timing.h"
#include "mlir/Support/ToolUtilities.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;
using llvm::MemoryBuffer;

namespace {

/// How much of the input's debug information a compilation keeps.
enum class DebugLevel : uint8_t { None, Lines, Variables };

class JobRunner {
public:
  JobRunner(const Session &session, Workshop *workshop, JobResult &result,
            raw_ostream &messages)
      : session(session), options(session.options), workshop(workshop),
        result(result), messages(messages),
        log(options.traceRules ? &messages : nullptr) {
    if (options.configureTimers)
      options.configureTimers(timers);
  }

  LogicalResult run(std::unique_ptr<MemoryBuffer> input);

private:
  LogicalResult runParts(const MemoryBuffer &file);
  LogicalResult runPart(std::unique_ptr<MemoryBuffer> part);
  LogicalResult compile(llvm::SourceMgr &sources, MLIRContext &context);
  OwningOpRef<ModuleOp> compileForDebugger(llvm::SourceMgr &sources,
                                           ModuleOp module, StringRef program);
  LogicalResult writeWithParts(llvm::SourceMgr &sources, ModuleOp module,
                               raw_ostream &os);
  ImportOptions getImportOptions(DebugLevel level);
  OwningOpRef<ModuleOp> read(llvm::SourceMgr &sources, MLIRContext &context,
                             DebugLevel level);
  LogicalResult runPasses(ModuleOp module, TimingScope &timing);
  void addStages(PassManager &pipeline);
  LogicalResult runKeptStages(ModuleOp module, TimingScope &timing);
  LogicalResult configure(PassManager &pipeline, bool isPatch,
                          TimingScope &timing);
  LogicalResult runPipeline(PassManager &pipeline, ModuleOp module,
                            bool isPatch, TimingScope &timing);
  LogicalResult record(StringRef extension, StringRef bytes);
  LogicalResult recordChosenRules();
  bool countsFirings() const {
    return options.traceRules || options.ruleStats ||
           !options.recordDir.empty();
  }
  FiringLog &getLog() { return isRepeating ? unreadLog : log; }

  const Session &session;
  const Settings &options;
  /// Null unless the job may share one with others.
  Workshop *workshop;
  JobResult &result;
  raw_ostream &messages;
  FiringLog log;
  FiringLog unreadLog{nullptr};
  DefaultTimingManager timers;
  /// The outcome of each trial, by its subject and its file.
  std::map<std::pair<std::string, std::string>, std::string> trials;
  /// Set while an input is compiled in the workshop.
  WorkshopTurn *turn = nullptr;
  /// Whether the rules run once more, and so go untraced and uncounted.
  bool isRepeating = false;
};

} // namespace

ImportOptions JobRunner::getImportOptions(DebugLevel level) {
  ImportOptions import = options.target;
  // The input may be read several times, but is tried once.
  if (import.trial)
    import.trial = [&](StringRef subject, llvm::MemoryBufferRef bytes,
                       function_ref<std::string()> read) {
      auto [outcome, isNew] = trials.try_emplace(
          {subject.str(), bytes.getBufferIdentifier().str()});
      if (isNew)
        outcome->second = options.target.trial(subject, bytes, read);
      return outcome->second;
    };
  import.normalize = options.legalize;
  import.stripDebugInfo = level == DebugLevel::None;
  import.stripVariables = level == DebugLevel::Lines;
  import.verifyNormalized = options.verifyEach.value_or(false);
  import.keepUndefinedCalls =
      !options.ruleFiles.empty() || !options.joiningRuleFiles.empty();
  return import;
}

OwningOpRef<ModuleOp> JobRunner::read(llvm::SourceMgr &sources,
                                      MLIRContext &context, DebugLevel level) {
  return importFile(sources, &context, getImportOptions(level));
}

LogicalResult JobRunner::configure(PassManager &pipeline, bool isPatch,
                                   TimingScope &timing) {
  if (options.configurePasses && !isRepeating &&
      failed(options.configurePasses(pipeline)))
    return failure();
  if (timers.isEnabled())
    pipeline.enableTiming(timing);
  RunOptions runOptions = session.rules.getRunOptions();
  if (isPatch || countsFirings())
    runOptions.observer = &getLog();
  setRunOptions(pipeline, runOptions);
  // A patch may leave symbols unused, so it is verified once they are gone.
  pipeline.enableVerifier(!isPatch &&
                          options.verifyEach.value_or(!options.legalize));
  return success();
}

LogicalResult JobRunner::runPipeline(PassManager &pipeline, ModuleOp module,
                                     bool isPatch, TimingScope &timing) {
  return success(pipeline.empty() ||
                 (succeeded(configure(pipeline, isPatch, timing)) &&
                  succeeded(pipeline.run(module))));
}

void JobRunner::addStages(PassManager &pipeline) {
  for (const Stage *stage : session.rules.getStages())
    pipeline.addPass(createStagePass(*stage, getRuleBook()));
}

LogicalResult JobRunner::runKeptStages(ModuleOp module, TimingScope &timing) {
  std::optional<PassManager> &stages = workshop->stages;
  if (!stages) {
    addStages(stages.emplace(module->getName()));
    if (failed(configure(*stages, /*isPatch=*/false, timing))) {
      stages.reset();
      return failure();
    }
  }
  return stages->run(module);
}

static uint64_t countFirings(const FiringLog &log) {
  uint64_t total = 0;
  for (const auto &rule : log.getCounts())
    total += rule.second;
  return total;
}

LogicalResult JobRunner::runPasses(ModuleOp module, TimingScope &timing) {
  bool isLegal = !module.getOps<FuncOp>().empty() && holdsOnlyDXIL(module);
  if (turn && options.legalize && !isLegal && !countsFirings() &&
      !timers.isEnabled())
    return runKeptStages(module, timing);
  auto stages = PassManager::on<ModuleOp>(module.getContext());
  addStages(stages);
  // --pass-pipeline would replace the stages, so it gets a manager of its own.
  auto passes = PassManager::on<ModuleOp>(module.getContext(),
                                          PassManager::Nesting::Implicit);
  if (options.addPasses && failed(options.addPasses(passes, messages)))
    return failure();
  bool isPatch = isLegal && !(stages.empty() && passes.empty());
  OwningOpRef<ModuleOp> original = isPatch ? module.clone() : nullptr;
  uint64_t firings = countFirings(getLog());
  if (failed(runPipeline(stages, module, isPatch, timing)) ||
      failed(runPipeline(passes, module, isPatch, timing)))
    return failure();
  if (!isPatch)
    return success();
  // The driver erases dead ops even where no rule applies.
  if (passes.empty() && !options.legalize &&
      countFirings(getLog()) == firings) {
    module.getBodyRegion().takeBody(original->getBodyRegion());
    return success();
  }
  return finishPatch(module, *original);
}

/// A debug value is a use, and may keep a rule from firing. So the code of a
/// container comes from a compilation that has seen none, and a debugger gets
/// the most informative one that arrives at the same `program`.
OwningOpRef<ModuleOp> JobRunner::compileForDebugger(llvm::SourceMgr &sources,
                                                    ModuleOp module,
                                                    StringRef program) {
  llvm::SaveAndRestore repeating(isRepeating, true);
  auto compileWith = [&](DebugLevel level) -> OwningOpRef<ModuleOp> {
    ScopedDiagnosticHandler silence(module.getContext(), [](Diagnostic &) {});
    TimingScope untimed;
    OwningOpRef<ModuleOp> other = read(sources, *module.getContext(), level);
    if (other && succeeded(runPasses(*other, untimed)) &&
        succeeded(verifyLegal(*other)) && encodeProgram(*other) == program)
      return other;
    return nullptr;
  };
  if (OwningOpRef<ModuleOp> other = compileWith(DebugLevel::Variables)) {
    if (!hasDebugInfo(*other))
      emitWarning(module.getLoc(), "the input has no debug information, which "
                                   "its front end makes for -g or -Zi");
    return other;
  }
  OwningOpRef<ModuleOp> other = compileWith(DebugLevel::Lines);
  if (other)
    emitWarning(module.getLoc(),
                "the debug information has lines but no local variables, "
                "since keeping those would change the code");
  else
    emitError(module.getLoc(),
              "keeping the debug information would change the code");
  return other;
}

LogicalResult JobRunner::writeWithParts(llvm::SourceMgr &sources,
                                        ModuleOp module, raw_ostream &os) {
  ContainerOptions parts{options.stripReflection, options.embedDebug};
  if (!options.wantsDebugInfo())
    return writeContainer(module, os, parts);
  if (failed(verifyLegal(module)))
    return failure();
  std::string program = encodeProgram(module);
  OwningOpRef<ModuleOp> debugModule =
      compileForDebugger(sources, module, program);
  if (!debugModule)
    return failure();
  parts.debugModule = *debugModule;
  if (options.debugFile) {
    parts.debugFile = &result.debugFile;
    result.debugPath = *options.debugFile;
    if (llvm::sys::path::is_separator(result.debugPath.back()))
      result.debugPath += getDefaultDebugName(program);
    else
      parts.debugName = result.debugPath;
  }
  return writeContainer(module, os, parts);
}

LogicalResult JobRunner::compile(llvm::SourceMgr &sources,
                                 MLIRContext &context) {
  TimingScope timing = timers.getRootScope();
  TimingScope reading = timing.nest("Input");
  bool isContainer = options.format == OutputFormat::Container;
  OwningOpRef<ModuleOp> module =
      turn ? turn->read(getImportOptions(DebugLevel::None))
           : read(sources, context,
                  isContainer ? DebugLevel::None : DebugLevel::Variables);
  reading.stop();
  if (!module)
    return failure();
  std::optional<Bindings> description;
  if (options.printBindings)
    description.emplace(*module);
  if (failed(runPasses(*module, timing)))
    return failure();
  if (description && !holdsOnlyDXIL(*module))
    return emitError(module->getLoc(),
                     "--print-bindings needs --legalize, or DXIL as input");
  if (description)
    result.bindings += description->print(*module);

  TimingScope writing = timing.nest("Output");
  std::string bytes;
  llvm::raw_string_ostream os(bytes);
  if (failed(isContainer ? writeWithParts(sources, *module, os)
                         : writeModule(*module, options.format, os)))
    return failure();
  result.output += bytes;
  return isContainer ? record(".dxil", bytes) : success();
}

LogicalResult JobRunner::runPart(std::unique_ptr<MemoryBuffer> part) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(part), SMLoc());
  decodeText(sources);
  trials.clear();
  // MLIR's own readers refuse a struct whose name is taken.
  if (workshop && guessFormat(sources) != Format::MLIR) {
    WorkshopTurn own(*workshop, session, sources, messages);
    llvm::SaveAndRestore taking(turn, &own);
    return compile(sources, *workshop->context);
  }
  std::unique_ptr<MLIRContext> context = session.makeContext();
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
    if (index > 0 && options.format == OutputFormat::Mlir)
      result.output += std::string(kDefaultSplitMarker) + "\n";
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

LogicalResult JobRunner::run(std::unique_ptr<MemoryBuffer> input) {
  LogicalResult outcome =
      options.splitInputFile ? runParts(*input) : runPart(std::move(input));
  result.firings = log.getCounts();
  std::string counts;
  llvm::raw_string_ostream os(counts);
  printFiringCounts(result.firings, os);
  return failure(failed(record(".firings", counts)) ||
                 failed(recordChosenRules()) || failed(outcome));
}

LogicalResult Worker::run(std::unique_ptr<MemoryBuffer> input,
                          JobResult &result, raw_ostream &messages) {
  return JobRunner(session,
                   session.options.isPlainCompilation() ? &workshop : nullptr,
                   result, messages)
      .run(std::move(input));
}

LogicalResult dxil::runJob(std::unique_ptr<MemoryBuffer> input,
                           const Settings &options, JobResult &result,
                           raw_ostream &messages) {
  RuleSelection rules;
  if (failed(rules.select(options, messages)))
    return failure();
  DialectRegistry registry;
  registerDialects(registry);
  Session session{options, registry, rules};
  return Worker(session).run(std::move(input), result, messages);
}
