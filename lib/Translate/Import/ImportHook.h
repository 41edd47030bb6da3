// Runs MLIR's importer, with the work that it needs before and after.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_IMPORTHOOK_H
#define DXIL_LIB_TRANSLATE_IMPORT_IMPORTHOOK_H

#include "lib/Translate/Import/ShaderMetadata.h"

namespace mlir::dxil {

void registerImportHook(DialectRegistry &registry);

/// Translates a module that has origins and has passed the checks.
OwningOpRef<ModuleOp> translateToMLIR(std::unique_ptr<llvm::Module> module,
                                      const SymbolAttributes &attributes,
                                      Location file);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_IMPORTHOOK_H
