// What an LLVM module must satisfy, besides the limits.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_CHECKS_H
#define DXIL_LIB_TRANSLATE_IMPORT_CHECKS_H

#include "mlir/IR/Location.h"

namespace llvm {
class GlobalVariable;
class Module;
} // namespace llvm

namespace mlir::dxil {

/// Runs LLVM's verifier, but lets a phi of handles through. Broken debug
/// information is dropped with a warning.
LogicalResult verifyInput(llvm::Module &module, Location file);

/// Refuses what the llvm dialect or its importer cannot represent.
LogicalResult checkImportable(llvm::Module &module);

/// Whether the module itself may store to it.
bool mayBeWritten(const llvm::GlobalVariable &global);

/// Refuses what must not be inlined.
LogicalResult checkBeforeInlining(llvm::Module &module);

/// Refuses what no shader can do, once all calls and all dead code are gone.
LogicalResult checkAfterInlining(llvm::Module &module, bool isLibrary,
                                 bool keepUndefinedCalls);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_CHECKS_H
