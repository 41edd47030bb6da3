#include "lib/Compiler/Translations.h"

#include "dialect/DXIL/Verifier.h"
#include "lib/Compiler/Output.h"
#include "lib/Compiler/Patch.h"
#include "lib/Compiler/Pipeline.h"
#include "lib/Translate/Reading/Format.h"
#include "mlir/Tools/mlir-translate/Translation.h"

using namespace mlir;
using namespace mlir::dxil;

/// MLIR's own registration would read the input without our decoding and
/// checks.
static void registerOutput(StringRef name, StringRef description,
                           OutputFormat format, const ReadingTrial &trial) {
  TranslateRegistration registration(
      name, description,
      [format, trial](const std::shared_ptr<llvm::SourceMgr> &sources,
                      raw_ostream &os, MLIRContext *context) {
        DialectRegistry registry;
        registerDialects(registry);
        context->appendDialectRegistry(registry);
        OwningOpRef<ModuleOp> module =
            importFile(*sources, context, {.normalize = false, .trial = trial});
        return module ? writeModule(*module, format, os) : failure();
      });
}

static OwningOpRef<Operation *> importDXIL(llvm::SourceMgr &sources,
                                           MLIRContext *context,
                                           ImportOptions options) {
  options.normalize = false;
  OwningOpRef<ModuleOp> module = importFile(sources, context, options);
  if (!module)
    return nullptr;
  if (!holdsOnlyDXIL(*module)) {
    emitError(locateInFile(sources, context),
              "this is not DXIL; --import-dx reads IR that is yet to be "
              "legalized");
    return nullptr;
  }
  if (failed(verifyLegal(*module)))
    return nullptr;
  return module;
}

void dxil::registerTranslations(const TargetFlags &target) {
  TranslateToMLIRRegistration registration(
      "import-dx", "Normalize LLVM IR and import it as llvm and dx ops",
      [&target](llvm::SourceMgr &sources,
                MLIRContext *context) -> OwningOpRef<Operation *> {
        return importFile(sources, context, target.options);
      },
      registerDialects);
  TranslateToMLIRRegistration ofDXIL(
      "import-dxil",
      "Read a container, or LLVM IR with dx.op calls, as dxil ops",
      [&target](llvm::SourceMgr &sources, MLIRContext *context) {
        return importDXIL(sources, context, target.options);
      },
      registerDialects);
  registerOutput("dxil-to-llvmir", "Write llvm, dx and dxil ops as LLVM IR",
                 OutputFormat::Llvm, target.options.trial);
  registerOutput("dxil-to-container", "Write dxil ops as a signed container",
                 OutputFormat::Container, target.options.trial);
}
