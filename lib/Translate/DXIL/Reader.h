// Reads DXIL, from a container or from LLVM IR with `dx.op` calls, as dxil ops.
// Errors are reported as diagnostics, and what is returned verifies.

#ifndef DXIL_LIB_TRANSLATE_DXIL_READER_H
#define DXIL_LIB_TRANSLATE_DXIL_READER_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace llvm {
class Function;
class Module;
class Type;
} // namespace llvm

namespace mlir::dxil {

OwningOpRef<ModuleOp> readContainer(StringRef bytes, Location file);

/// Whether the module has DXIL's own metadata, which no front end writes.
bool isDXIL(const llvm::Module &module);

/// What a function's result and then its parameters point to, or null for each
/// that is no pointer. Only the bitcode of LLVM 3.7 tells.
using Pointees = DenseMap<const llvm::Function *, SmallVector<llvm::Type *>>;

/// The module must have passed LLVM's verifier.
OwningOpRef<ModuleOp> readDXIL(llvm::Module &module, Location file,
                               const Pointees &pointees = Pointees());

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_DXIL_READER_H
