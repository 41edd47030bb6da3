#include "lib/Compiler/Settings.h"

using namespace mlir;
using namespace mlir::dxil;

static llvm::Expected<OutputFormat> getAskedFormat(const Settings &settings,
                                                   StringRef outputPath,
                                                   OutputFormat fallback) {
  std::optional<OutputFormat> named = getFormatOfPath(outputPath);
  std::optional<OutputFormat> emitted =
      settings.emit ? getFormatOfName(*settings.emit) : std::nullopt;
  if (settings.emit && !emitted)
    return llvm::createStringError("--emit takes mlir, bytecode, llvm, bitcode "
                                   "or container, not '" +
                                   *settings.emit + "'");
  if (!settings.emitBytecode)
    return emitted.value_or(named.value_or(fallback));
  if (emitted && emitted != OutputFormat::Bytecode)
    return llvm::createStringError(
        "--emit-bytecode and --emit ask for different formats");
  if (named && named != OutputFormat::Bytecode)
    return llvm::createStringError("--emit-bytecode and the extension of '" +
                                   outputPath +
                                   "' ask for different formats; use .mlirbc");
  return OutputFormat::Bytecode;
}

llvm::Error Settings::chooseFormat(StringRef outputPath,
                                   OutputFormat fallback) {
  if (llvm::Error error =
          getAskedFormat(*this, outputPath, fallback).moveInto(format))
    return error;
  if (format != OutputFormat::Container &&
      (stripReflection || wantsDebugInfo()))
    return llvm::createStringError(
        "--strip-reflection, --embed-debug and --debug-file need a container "
        "as output");
  if (debugFile && (debugFile->empty() || debugFile == "-" || splitInputFile))
    return llvm::createStringError(
        "--debug-file needs the name of a file or a folder, and an input that "
        "is not split");
  if (debugFile && printBindings && isSameFile(*debugFile, *printBindings))
    return llvm::createStringError(
        "--debug-file and --print-bindings name the same file");
  return llvm::Error::success();
}

bool Settings::isPlainCompilation() const {
  return format == OutputFormat::Container && !wantsDebugInfo() &&
         ruleFiles.empty() && joiningRuleFiles.empty() && !traceRules &&
         !verifyDiagnostics && !splitInputFile && !addPasses && !isWatched;
}

std::vector<Flag> dxil::getTargetFlags(ImportOptions &options) {
  return {
      {"profile", &options.profile, "name",
       "Such as cs_6_2 or lib_6_3 (default: from the triple)"},
      {"enable-16bit-types", &options.enable16BitTypes, "",
       "Keep i16 and half"},
      {"validator-version", &options.validatorVersion, "1.n",
       "Write for this version of the validator"},
      {"entry", &options.entry.name, "name", "The function that is the shader"},
      {"inputs", &options.entry.inputs, "semantics",
       "Of its parameters, such as 'SV_Position, TEXCOORD0'"},
      {"outputs", &options.entry.outputs, "semantics",
       "Of its result, such as SV_Target0"},
      {"early-depth-stencil", &options.entry.earlyDepthStencil, "",
       "Test depth and stencil before the pixel shader runs"},
      {"kernel", &options.kernel.name, "name",
       "The OpenCL, CUDA, Rust or MLIR kernel that is the shader"},
      {"group-size", &options.kernel.groupSize, "x,y,z",
       "The threads of a kernel's group"},
      {"local-size", &options.kernel.localSizes, "argument:bytes",
       "The memory that a kernel's 'local' argument points to",
       Flag::CommaSeparated},
      {"shared-size", &options.kernel.sharedSize, "bytes",
       "A kernel's 'extern __shared__' memory"},
      {"wave-size", &options.kernel.waveSize, "lanes",
       "The size of wave that a kernel needs"},
      {"link", &options.libraries, "file.bc",
       "Take undefined functions from a library, such as libclc"}};
}

std::vector<Flag> dxil::getOutputFlags(Settings &settings) {
  return {
      {"legalize", &settings.legalize, "",
       "Normalize the input and run every stage"},
      {"emit", &settings.emit, "format",
       "mlir, bytecode, llvm, bitcode or container (default: by the extension "
       "of -o)"},
      {"emit-bytecode", &settings.emitBytecode, "",
       "Write MLIR bytecode, as mlir-opt does"},
      {"print-bindings", &settings.printBindings, "file",
       "Write what the host must supply, as JSON", Flag::ValueOptional},
      {"strip-reflection", &settings.stripReflection, "",
       "Leave the STAT part out of the container"},
      {"embed-debug", &settings.embedDebug, "",
       "Put the input's debug information into the container"},
      {"debug-file", &settings.debugFile, "path",
       "Write it to this file, or into this folder if it ends in '/'"}};
}

std::vector<Flag> dxil::getRuleFlags(Settings &settings) {
  return {{"rules", &settings.ruleFiles, "file.pdll",
           "Run these rules before the built-in stages"},
          {"rules-at", &settings.joiningRuleFiles, "stage:file.pdll",
           "Run these rules together with a stage's own"},
          {"I", &settings.includeDirs, "folder",
           "Seek what the rule files include here too", Flag::Prefix},
          {"disable-rule", &settings.disabledRules, "name",
           "Leave a rule, or a file of rules, out", Flag::CommaSeparated},
          {"only-rule", &settings.onlyRule, "name",
           "Run these rules, or files of rules, and no other"},
          {"trace-rules", &settings.traceRules, "",
           "Print each firing, with the ops before and after"},
          {"rule-stats", &settings.ruleStats, "",
           "Count the firings of each rule"}};
}

std::vector<Flag> dxil::getTestingFlags(Settings &settings) {
  return {{"split-input-file", &settings.splitInputFile, "",
           "Treat the parts between '// -----' apart"},
          {"verify-diagnostics", &settings.verifyDiagnostics, "",
           "Check diagnostics against the input's expected-* comments"},
          {"verify-each", &settings.verifyEach, "",
           "Verify after each pass (default: on, without --legalize)"},
          {"allow-unregistered-dialect", &settings.allowUnregisteredDialects,
           "", "Accept ops of unknown dialects", Flag::Hidden},
          {"record-dir", &settings.recordDir, "folder",
           "Leave each run's firings, near misses and container here",
           Flag::Hidden}};
}
