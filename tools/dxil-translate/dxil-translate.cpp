// Translates between LLVM IR, MLIR and containers, and legalizes nothing.
// MLIR's own main would destroy the output file on an error.

#include "lib/Compiler/Output.h"
#include "lib/Compiler/Translations.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Tools/mlir-translate/Translation.h"
#include "tools/trial/Trial.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;

static LogicalResult translate(const Translation &translation, StringRef input,
                               StringRef output) {
  auto file = readFile(input);
  if (!file)
    return reportError(llvm::errs(), file.takeError());
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(*file), SMLoc());
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler handler(*sources, &context);

  std::string bytes;
  llvm::raw_string_ostream os(bytes);
  if (failed(translation(sources, os, &context)))
    return failure();
  return reportError(llvm::errs(), writeFile(output, bytes));
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  TargetFlags target(tryInChild);
  registerTranslations(target);
  registerAsmPrinterCLOptions();
  registerTranslationCLOptions();
  cl::OptionCategory category("Translation");
  cl::opt<std::string> input(cl::Positional, cl::desc("<input file>"),
                             cl::init("-"), cl::cat(category));
  cl::opt<std::string> output("o", cl::value_desc("file"), cl::init("-"),
                              cl::desc("Output file"), cl::cat(category));
  cl::opt<const Translation *, false, TranslationParser> translation(
      "", cl::desc("One of:"), cl::cat(category));
  describeTool("dxil-translate", {&category, &target.group.category});
  cl::ParseCommandLineOptions(argc, argv,
                              "translates between LLVM IR, MLIR and DXIL\n");

  LogicalResult result =
      translation.getNumOccurrences() == 1
          ? translate(*translation, input, output)
          : reportError(llvm::errs(),
                        "choose one of --import-dx, --import-dxil, "
                        "--dxil-to-llvmir and --dxil-to-container");
  return failed(result) ? EXIT_FAILURE : EXIT_SUCCESS;
}
