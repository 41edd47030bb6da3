// Exports llvm and dx ops, and undoes what import did to make them expressible.

#ifndef DXIL_LIB_TRANSLATE_EXPORT_DXEXPORT_H
#define DXIL_LIB_TRANSLATE_EXPORT_DXEXPORT_H

#include "mlir/IR/BuiltinOps.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace mlir::dxil {

/// Registers the export hooks of the builtin, llvm and dx dialects.
void registerDXExport(DialectRegistry &registry);

/// The stock `translateModuleToLLVMIR`, but values get their names back, and
/// handles and constant buffers the form that clang gives them. It changes
/// attributes and locations of `scratch`, so pass a copy. LLVM's verifier is
/// not run, as it rejects IR that clang emits.
std::unique_ptr<llvm::Module> translateToLLVM(ModuleOp scratch,
                                              llvm::LLVMContext &context);

/// Makes `translateToLLVM` record each op's location as the origin of its
/// instructions, for a module that is imported again.
void requestOrigins(ModuleOp scratch);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_EXPORT_DXEXPORT_H
