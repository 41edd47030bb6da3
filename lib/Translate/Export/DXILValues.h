// The dxil dialect's types, constants and metadata in today's LLVM.

#ifndef DXIL_LIB_TRANSLATE_EXPORT_DXILVALUES_H
#define DXIL_LIB_TRANSLATE_EXPORT_DXILVALUES_H

#include "lib/Encoding/Metadata.h"
#include "llvm/IR/Module.h"

namespace mlir::dxil {

/// The `llvm` dialect's type for one of the `dxil` dialect's.
Type toOpaque(Type type);

/// `value` is spelled as that of a `dxil.global`.
llvm::Constant *convertConstant(Attribute value, llvm::Type *type);

/// A library's global for a resource, which is made on first use.
llvm::GlobalVariable *getResourceGlobal(ResourceOp resource, llvm::Type *type,
                                        llvm::Module &module);

void attach(const Attachment &attachment, llvm::Instruction &instruction);

/// Gives the export of a legal module DXIL's triple, layout and metadata.
void describeLegalModule(ModuleOp source, llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_EXPORT_DXILVALUES_H
