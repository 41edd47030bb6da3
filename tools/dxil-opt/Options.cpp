#include "tools/dxil-opt/Options.h"

#include "lib/Legalize/Stages.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Support/Timing.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::dxil;

static std::string getOverview() {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << "legalizes LLVM IR and MLIR for DXIL\n\n"
        "  dxil-opt --legalize in.{ll,bc,mlir} -o out.{dxil,ll,bc,mlir}\n\n"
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

  // --help-hidden still shows the options of LLVM and MLIR.
  for (auto &[name, option] : cl::getRegisteredOptions()) {
    bool isShown = name == "help" || name == "help-hidden" ||
                   name == "version" ||
                   llvm::is_contained({&files, &legalization, &rules, &testing},
                                      option->Categories.front());
    if (!isShown && option->getOptionHiddenFlag() == cl::NotHidden)
      option->setHiddenFlag(cl::Hidden);
  }
  cl::SetVersionPrinter([](raw_ostream &os) {
    os << "dxil-opt " DXIL_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  static const std::string overview = getOverview();
  cl::ParseCommandLineOptions(argc, argv, overview, /*Errs=*/nullptr,
                              /*VFS=*/nullptr, "DXIL_OPT_OPTIONS");
}

OutputFormat CommandLine::getOutputFormat() const {
  if (emit.getNumOccurrences())
    return emit;
  return getFormatOfPath(output).value_or(OutputFormat::Mlir);
}

LogicalResult dxil::reportError(raw_ostream &messages, const Twine &text) {
  llvm::WithColor::error(messages, "dxil-opt") << text << '\n';
  return failure();
}

LogicalResult dxil::reportError(raw_ostream &messages, llvm::Error error) {
  return error ? reportError(messages, toString(std::move(error))) : success();
}
