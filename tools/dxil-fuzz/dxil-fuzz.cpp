// A libFuzzer target: reads bytes as a container, and writes again whatever the
// reader accepts.

#include "lib/Compiler/Output.h"
#include "lib/Compiler/Pipeline.h"
#include "lib/Translate/DXIL/Reader.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  DialectRegistry registry;
  registerDialects(registry);
  // A context never frees an attribute, so each input has its own.
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  ScopedDiagnosticHandler silence(&context, [](Diagnostic &) {});
  OwningOpRef<ModuleOp> module = readContainer(
      llvm::toStringRef(ArrayRef(data, size)), UnknownLoc::get(&context));
  if (module)
    for (OutputFormat format :
         {OutputFormat::Container, OutputFormat::Llvm, OutputFormat::Mlir})
      (void)writeModule(*module, format, llvm::nulls());
  return 0;
}
