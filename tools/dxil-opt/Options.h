// The command line of dxil-opt.

#ifndef DXIL_TOOLS_DXIL_OPT_OPTIONS_H
#define DXIL_TOOLS_DXIL_OPT_OPTIONS_H

#include "lib/Compiler/CommandLine.h"
#include "mlir/Pass/PassRegistry.h"

namespace mlir::dxil {

/// The passes must be registered before this is made.
struct CommandLine {
  /// Exits for --help, --version and a malformed command line.
  CommandLine(int argc, char **argv);

  Settings settings;

  FlagGroup general{"Input and output", getOutputFlags(settings)};
  cl::list<std::string> inputs{cl::Positional, cl::desc("<input files>"),
                               cl::cat(general.category)};
  cl::opt<std::string> output{"o", cl::value_desc("file"), cl::init("-"),
                              cl::desc("Output file"),
                              cl::cat(general.category)};
  cl::opt<std::string> outputDir{
      "output-dir", cl::value_desc("folder"),
      cl::desc("Write a file for each input into this folder"),
      cl::cat(general.category)};
  cl::opt<unsigned> jobs{
      "j",          cl::value_desc("n"),
      cl::Prefix,   cl::desc("Inputs to work on at once (default: all cores)"),
      cl::init(0U), cl::cat(general.category)};

  FlagGroup target{"Target", getTargetFlags(settings.target)};

  FlagGroup rules{"Rules", getRuleFlags(settings)};
  cl::opt<bool> listRules{
      "list-rules",
      cl::desc("Print each rule's name, stage, language, file and line"),
      cl::cat(rules.category)};

  FlagGroup testing{"Testing", getTestingFlags(settings)};
  cl::opt<bool> listGuards{"list-guards",
                           cl::desc("Print each rule's name and guards"),
                           cl::Hidden, cl::cat(testing.category)};

  PassPipelineCLParser passes{"", "Passes to run", "p"};
};

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_OPTIONS_H
