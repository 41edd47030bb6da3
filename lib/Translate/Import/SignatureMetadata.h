// Converts between `!dx.semantic.signatures` and the attributes of an entry.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_SIGNATUREMETADATA_H
#define DXIL_LIB_TRANSLATE_IMPORT_SIGNATUREMETADATA_H

#include "lib/Translate/Import/ShaderMetadata.h"

namespace mlir::dxil {

LogicalResult readSignatures(llvm::Module &module, Location file,
                             SymbolAttributes &attributes);

void writeSignatures(ModuleOp source, llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_SIGNATUREMETADATA_H
