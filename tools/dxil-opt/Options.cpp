#include "tools/dxil-opt/Options.h"

#include "lib/Legalize/Stages.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Support/Timing.h"
#include "llvm/Support/Format.h"

using namespace mlir;
using namespace mlir::dxil;

static std::string getOverview() {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << "legalizes LLVM IR and MLIR for DXIL\n\n"
        "  dxil-opt --legalize in.{ll,bc,mlir} -o out.{dxil,ll,bc,mlir}\n"
        "  dxil-opt --rules=mine.pdll in.dxil -o out.{dxil,ll,bc,mlir}\n\n"
        "'-' is standard input or output, and @file reads arguments from a "
        "file.\nEach stage also runs alone, by its flag or in "
        "--pass-pipeline:\n\n";
  for (const Stage &stage : getRuleBook().stages)
    os << "  --" << llvm::left_justify(stage.pass, 30) << stage.summary << '\n';
  return text;
}

CommandLine::CommandLine(int argc, char **argv) {
  registerAsmPrinterCLOptions();
  registerMLIRContextCLOptions();
  registerPassManagerCLOptions();
  registerDefaultTimingManagerCLOptions();

  describeTool("dxil-opt", {&general, &target.category, &rules});
  static const std::string overview = getOverview();
  cl::ParseCommandLineOptions(argc, argv, overview, /*Errs=*/nullptr,
                              /*VFS=*/nullptr, "DXIL_OPT_OPTIONS");
}

LogicalResult CommandLine::checkOutputFormat() const {
  if (!emitBytecode)
    return success();
  if (emit.getNumOccurrences() && emit != OutputFormat::Bytecode)
    return reportError(llvm::errs(),
                       "--emit-bytecode and --emit ask for different formats");
  std::optional<OutputFormat> named = getFormatOfPath(output);
  if (named && named != OutputFormat::Bytecode)
    return reportError(llvm::errs(),
                       "--emit-bytecode and the extension of '" + output +
                           "' ask for different formats; use .mlirbc");
  return success();
}

OutputFormat CommandLine::getOutputFormat() const {
  if (emitBytecode)
    return OutputFormat::Bytecode;
  if (emit.getNumOccurrences())
    return emit;
  return getFormatOfPath(output).value_or(OutputFormat::Mlir);
}

bool CommandLine::isPlainCompilation() const {
  auto printsMore = [](const auto &option) {
    return (option.first.starts_with("mlir-print-ir") ||
            option.first == "mlir-pass-statistics") &&
           option.second->getNumOccurrences() > 0;
  };
  return legalize && getOutputFormat() == OutputFormat::Container &&
         ruleFiles.empty() && joiningRuleFiles.empty() && !traceRules &&
         !verifyDiagnostics && !splitInputFile && !passes.hasAnyOccurrences() &&
         llvm::none_of(cl::getRegisteredOptions(), printsMore);
}
