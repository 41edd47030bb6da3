// Restates what MLIR's importer would reject or get wrong.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_PREPARE_H
#define DXIL_LIB_TRANSLATE_IMPORT_PREPARE_H

#include "llvm/IR/Module.h"

namespace mlir::dxil {

void prepareForImporter(llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_PREPARE_H
