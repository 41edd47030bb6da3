// Runs MLIR's importer, with the work that it needs before and after.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_IMPORTHOOK_H
#define DXIL_LIB_TRANSLATE_IMPORT_IMPORTHOOK_H

#include "lib/Translate/Import/ShaderMetadata.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "mlir/IR/Builders.h"

namespace mlir::dxil {

void registerImportHook(DialectRegistry &registry);

/// Translates a module that has origins and has passed the checks.
OwningOpRef<ModuleOp> translateToMLIR(std::unique_ptr<llvm::Module> module,
                                      const SymbolAttributes &attributes,
                                      Location file);

/// The op for a call of `intrinsic`, or null if the dx dialect has none.
Operation *createIntrinsicOp(OpBuilder &builder, Location loc,
                             StringRef intrinsic, ValueRange operands,
                             TypeRange types, LLVM::FastmathFlagsAttr flags);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_IMPORTHOOK_H
