// Takes the functions that a module calls from a library, such as libclc.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_LINK_H
#define DXIL_LIB_TRANSLATE_IMPORT_LINK_H

#include "mlir/IR/Location.h"

namespace llvm {
class Module;
} // namespace llvm

namespace mlir::dxil {

/// `probesFirst` makes an error of the crash that corrupt bitcode can cause.
LogicalResult linkLibrary(llvm::Module &module, StringRef path,
                          bool probesFirst, MLIRContext *context);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_LINK_H
