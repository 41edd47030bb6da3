// The export hook of the dxil dialect.

#ifndef DXIL_LIB_TRANSLATE_DXILEXPORT_H
#define DXIL_LIB_TRANSLATE_DXILEXPORT_H

#include "mlir/IR/BuiltinOps.h"

namespace llvm {
class Module;
} // namespace llvm

namespace mlir::dxil {

void registerDXILExport(DialectRegistry &registry);

/// Gives the export of a legal module DXIL's triple, layout and metadata.
void describeLegalModule(ModuleOp source, llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_DXILEXPORT_H
