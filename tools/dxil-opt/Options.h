// The command line of dxil-opt.

#ifndef DXIL_TOOLS_DXIL_OPT_OPTIONS_H
#define DXIL_TOOLS_DXIL_OPT_OPTIONS_H

#include "lib/Compiler/CommandLine.h"
#include "lib/Compiler/Output.h"
#include "mlir/Pass/PassRegistry.h"

namespace mlir::dxil {

/// The passes must be registered before this is made.
struct CommandLine {
  /// Exits for --help, --version and a malformed command line.
  CommandLine(int argc, char **argv);

  /// Reports options that ask for different formats.
  LogicalResult checkOutputFormat() const;
  OutputFormat getOutputFormat() const;
  /// Whether only the built-in stages run, and nothing is wanted of them but a
  /// container and diagnostics.
  bool isPlainCompilation() const;

  cl::OptionCategory general{"Input and output"};
  cl::opt<bool> legalize{"legalize",
                         cl::desc("Normalize the input and run every stage"),
                         cl::cat(general)};
  cl::list<std::string> inputs{cl::Positional, cl::desc("<input files>"),
                               cl::cat(general)};
  cl::opt<std::string> output{"o", cl::value_desc("file"), cl::init("-"),
                              cl::desc("Output file"), cl::cat(general)};
  cl::opt<OutputFormat> emit{
      "emit", cl::desc("Output format (default: by the extension of -o)"),
      cl::values(
          clEnumValN(OutputFormat::Mlir, "mlir", "MLIR text (.mlir)"),
          clEnumValN(OutputFormat::Bytecode, "bytecode",
                     "MLIR bytecode (.mlirbc)"),
          clEnumValN(OutputFormat::Llvm, "llvm", "LLVM IR text (.ll)"),
          clEnumValN(OutputFormat::Bitcode, "bitcode", "LLVM 22 bitcode (.bc)"),
          clEnumValN(OutputFormat::Container, "container",
                     "Signed DXIL container (.dxil)")),
      cl::cat(general)};
  cl::opt<bool> emitBytecode{"emit-bytecode",
                             cl::desc("Write MLIR bytecode, as mlir-opt does"),
                             cl::cat(general)};
  cl::opt<std::string> outputDir{
      "output-dir", cl::value_desc("folder"),
      cl::desc("Write a file for each input into this folder"),
      cl::cat(general)};
  cl::opt<std::string> printBindings{
      "print-bindings", cl::value_desc("file"), cl::ValueOptional,
      cl::desc("Write what the host must supply, as JSON"), cl::cat(general)};
  cl::opt<unsigned> jobs{
      "j",          cl::value_desc("n"),
      cl::Prefix,   cl::desc("Inputs to work on at once (default: all cores)"),
      cl::init(0U), cl::cat(general)};

  TargetFlags target;

  cl::OptionCategory rules{"Rules"};
  cl::opt<bool> listRules{
      "list-rules",
      cl::desc("Print each rule's name, stage, language, file and line"),
      cl::cat(rules)};
  cl::list<std::string> ruleFiles{
      "rules", cl::value_desc("file.pdll"),
      cl::desc("Run these rules before the built-in stages"), cl::cat(rules)};
  cl::list<std::string> joiningRuleFiles{
      "rules-at", cl::value_desc("stage:file.pdll"),
      cl::desc("Run these rules together with a stage's own"), cl::cat(rules)};
  cl::list<std::string> includeDirs{
      "I", cl::value_desc("folder"), cl::Prefix,
      cl::desc("Seek what the rule files include here too"), cl::cat(rules)};
  cl::list<std::string> disabledRules{
      "disable-rule", cl::value_desc("name"), cl::CommaSeparated,
      cl::desc("Leave a rule, or a file of rules, out"), cl::cat(rules)};
  cl::opt<std::string> onlyRule{
      "only-rule", cl::value_desc("name"),
      cl::desc("Run these rules, or files of rules, and no other"),
      cl::cat(rules)};
  cl::opt<bool> traceRules{
      "trace-rules",
      cl::desc("Print each firing, with the ops before and after"),
      cl::cat(rules)};
  cl::opt<bool> ruleStats{
      "rule-stats", cl::desc("Count the firings of each rule"), cl::cat(rules)};

  cl::OptionCategory testing{"Testing"};
  cl::opt<bool> splitInputFile{
      "split-input-file", cl::desc("Treat the parts between '// -----' apart"),
      cl::cat(testing)};
  cl::opt<bool> verifyDiagnostics{
      "verify-diagnostics",
      cl::desc("Check diagnostics against the input's expected-* comments"),
      cl::cat(testing)};
  cl::opt<cl::boolOrDefault> verifyEach{
      "verify-each",
      cl::desc("Verify after each pass (default: on, without --legalize)"),
      cl::cat(testing)};
  cl::opt<bool> allowUnregisteredDialects{
      "allow-unregistered-dialect", cl::desc("Accept ops of unknown dialects"),
      cl::Hidden, cl::cat(testing)};
  cl::opt<bool> listGuards{"list-guards",
                           cl::desc("Print each rule's name and guards"),
                           cl::Hidden, cl::cat(testing)};
  cl::opt<std::string> recordDir{
      "record-dir", cl::value_desc("folder"),
      cl::desc("Leave each run's firings, near misses and container here"),
      cl::Hidden, cl::cat(testing)};

  PassPipelineCLParser passes{"", "Passes to run", "p"};
};

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_OPTIONS_H
