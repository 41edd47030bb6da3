// Takes the functions that a module calls from a library, such as libclc.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_LINK_H
#define DXIL_LIB_TRANSLATE_IMPORT_LINK_H

#include "lib/Translate/Import.h"

namespace mlir::dxil {

/// `trial` may be null.
LogicalResult linkLibrary(llvm::Module &module, StringRef path,
                          const ReadingTrial &trial, MLIRContext *context);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_LINK_H
