// From MLIR to LLVM IR.

#ifndef DXIL_LIB_TRANSLATE_EXPORT_EXPORT_H
#define DXIL_LIB_TRANSLATE_EXPORT_EXPORT_H

#include "mlir/IR/BuiltinOps.h"

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace mlir::dxil {

/// Registers the dialects and hooks that `exportModule` needs.
void registerExport(DialectRegistry &registry);

/// Translates any mix of `llvm`, `dx` and `dxil` ops, and leaves `module` as it
/// is. Reports why it cannot, and then returns null.
std::unique_ptr<llvm::Module> exportModule(ModuleOp module,
                                           llvm::LLVMContext &context);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_EXPORT_EXPORT_H
