// The steps from a module of LLVM IR to llvm and dx ops, which a file, a
// caller's module and a module of the llvm dialect all go through.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_FROMLLVM_H
#define DXIL_LIB_TRANSLATE_IMPORT_FROMLLVM_H

#include "lib/Translate/Import/ShaderMetadata.h"

namespace mlir::dxil {

/// Marks a module that `normalizeModule` has nothing left to do to.
constexpr StringLiteral kNormalizedAttrName = "dx.normalized";

/// Checks the limits, and runs LLVM's verifier.
LogicalResult checkInput(llvm::Module &module, Location file);

/// Imports a checked module that has origins.
OwningOpRef<ModuleOp> importChecked(std::unique_ptr<llvm::Module> module,
                                    const ImportOptions &options, Location file,
                                    SymbolAttributes attributes = {});

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_FROMLLVM_H
