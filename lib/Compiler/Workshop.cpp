#include "lib/Compiler/Workshop.h"

#include "lib/Translate/Reading/Format.h"

using namespace mlir;
using namespace mlir::dxil;

static MLIRContext *prepareContext(Workshop &workshop, const Session &session) {
  // A context never frees a constant.
  constexpr unsigned kMaxImports = 64;
  if (!workshop.context || workshop.imports >= kMaxImports) {
    workshop.stages.reset();
    workshop.context = session.makeContext();
    workshop.imports = 0;
  }
  return workshop.context.get();
}

WorkshopTurn::WorkshopTurn(Workshop &workshop, const Session &session,
                           llvm::SourceMgr &sources, raw_ostream &messages)
    : workshop(workshop), session(session), sources(sources),
      context(prepareContext(workshop, session)),
      printer(sources, context, messages), restorer(context, structSuffix) {}

/// MLIR would number a struct whose name is taken in the context, and a message
/// might show that. A number of our own can be taken out again.
OwningOpRef<ModuleOp> WorkshopTurn::import(ImportOptions options,
                                           bool withPlaces) {
  if (workshop.imports++ > 0)
    options.structSuffix = structSuffix =
        ".00000000" + std::to_string(workshop.imports);
  options.locateInstructions = withPlaces;
  return importFile(sources, context, options);
}

OwningOpRef<ModuleOp> WorkshopTurn::read(const ImportOptions &options) {
  if (guessFormat(sources) == Format::Container)
    return import(options, /*withPlaces=*/true);
  bool isSilent = true;
  std::optional<ScopedDiagnosticHandler> listener;
  listener.emplace(context, [&](Diagnostic &) { isSilent = false; });
  OwningOpRef<ModuleOp> module = import(options, /*withPlaces=*/false);
  listener.reset();
  // The import's own messages come before there are ops to number.
  if (!module || !isSilent)
    return import(options, /*withPlaces=*/true);
  places.emplace(*module, [this, options](function_ref<void(ModuleOp)> take) {
    // The workshop's context may be in the middle of a diagnostic.
    std::unique_ptr<MLIRContext> own = session.makeContext();
    if (OwningOpRef<ModuleOp> located = importFile(sources, own.get(), options))
      take(*located);
  });
  return module;
}
