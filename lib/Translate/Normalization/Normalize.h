// Brings a module to one function for each entry and export, with LLVM's own
// passes. MLIR's inliner and mem2reg take superlinear time.

#ifndef DXIL_LIB_TRANSLATE_NORMALIZATION_NORMALIZE_H
#define DXIL_LIB_TRANSLATE_NORMALIZATION_NORMALIZE_H

#include "mlir/IR/Location.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace mlir::dxil {

LogicalResult normalize(llvm::Module &module, bool isLibrary, Location file);

// The parts of normalization.

bool isEntry(const llvm::Function &function);

/// Removes unreachable blocks and promotes allocas to values.
void promoteAllocas(llvm::Function &function);

/// Gives every loop a single header.
void makeReducible(llvm::Function &function);

/// Inlines into `roots` every call whose target is or becomes known.
LogicalResult inlineCalls(ArrayRef<llvm::Function *> roots);

/// Replaces `llvm.global_ctors` and `llvm.global_dtors` with calls in `roots`.
LogicalResult callConstructors(llvm::Module &module,
                               ArrayRef<llvm::Function *> roots);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_NORMALIZATION_NORMALIZE_H
