// A libFuzzer target: reads bytes as a container, and writes again whatever the
// reader accepts.

#include "lib/Compiler/Output.h"
#include "lib/Compiler/Pipeline.h"
#include "lib/Translate/DXIL/Reader.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

/// Making a context takes longer than reading most inputs, but it never frees
/// an attribute, so each serves for a while.
static MLIRContext &getContext() {
  constexpr unsigned kInputsPerContext = 500;
  static std::unique_ptr<MLIRContext> context;
  static unsigned inputs = 0;
  if (inputs++ % kInputsPerContext == 0) {
    DialectRegistry registry;
    registerDialects(registry);
    context = std::make_unique<MLIRContext>(registry,
                                            MLIRContext::Threading::DISABLED);
    context->printOpOnDiagnostic(false);
    context->getDiagEngine().registerHandler([](Diagnostic &) {});
  }
  return *context;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  OwningOpRef<ModuleOp> module = readContainer(
      llvm::toStringRef(ArrayRef(data, size)), UnknownLoc::get(&getContext()));
  if (module)
    for (OutputFormat format :
         {OutputFormat::Container, OutputFormat::Llvm, OutputFormat::Mlir})
      (void)writeModule(*module, format, llvm::nulls());
  return 0;
}
