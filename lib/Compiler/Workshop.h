// One context for many jobs, since making it is a fifth of one.

#ifndef DXIL_LIB_COMPILER_WORKSHOP_H
#define DXIL_LIB_COMPILER_WORKSHOP_H

#include "lib/Compiler/Messages.h"
#include "lib/Compiler/Session.h"
#include "lib/Engine/LazyPlaces.h"

namespace mlir::dxil {

struct Workshop {
  std::unique_ptr<MLIRContext> context;
  std::optional<PassManager> stages;
  unsigned imports = 0;
};

/// One input's turn in a workshop. While it lasts, the context's diagnostics go
/// to `messages`, and show nothing of earlier turns.
class WorkshopTurn {
public:
  WorkshopTurn(Workshop &workshop, const Session &session,
               llvm::SourceMgr &sources, raw_ostream &messages);

  /// The module's places are found only for a message, so it must not outlive
  /// the turn.
  OwningOpRef<ModuleOp> read(const ImportOptions &options);

private:
  OwningOpRef<ModuleOp> import(ImportOptions options, bool withPlaces);

  Workshop &workshop;
  const Session &session;
  llvm::SourceMgr &sources;
  MLIRContext *context;
  /// Not empty if earlier imports have left their structs in the context.
  std::string structSuffix;
  std::optional<LazyPlaces> places;
  SourceMgrDiagnosticHandler printer;
  MessageRestorer restorer;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_WORKSHOP_H
