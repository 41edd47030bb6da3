#include "tools/dxil-opt/Options.h"

#include "lib/Legalize/Stages.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Support/Timing.h"
#include "tools/trial/Trial.h"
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

  describeTool("dxil-opt",
               {&general.category, &target.category, &rules.category});
  static const std::string overview = getOverview();
  cl::ParseCommandLineOptions(argc, argv, overview, /*Errs=*/nullptr,
                              /*VFS=*/nullptr, "DXIL_OPT_OPTIONS");

  settings.target.trial = tryInChild;
  settings.configurePasses = applyPassManagerCLOptions;
  settings.configureTimers = applyDefaultTimingManagerCLOptions;
  settings.isWatched =
      llvm::any_of(cl::getRegisteredOptions(), [](const auto &option) {
        return (option.first.starts_with("mlir-print-ir") ||
                option.first == "mlir-pass-statistics") &&
               option.second->getNumOccurrences() > 0;
      });
  if (passes.hasAnyOccurrences())
    settings.addPasses = [this](OpPassManager &manager, raw_ostream &errors) {
      return passes.addToPipeline(manager, [&](const Twine &text) {
        return reportError(errors, text);
      });
    };
}
