// LLVM and MLIR recurse along metadata nodes and aliases that name each other,
// so a long chain of them would overflow the stack.

#ifndef DXIL_LIB_TRANSLATE_READING_CHAINS_H
#define DXIL_LIB_TRANSLATE_READING_CHAINS_H

#include "lib/Translate/Reading/Format.h"

namespace llvm {
class MDNode;
class Module;
} // namespace llvm

namespace mlir::dxil {

/// For text that is yet to be parsed.
LogicalResult checkChains(const llvm::SourceMgr &sources, Format format,
                          MLIRContext *context);

/// For a module that was not text.
LogicalResult checkChains(const llvm::Module &module, Location file);

/// Those that the module leads to, found without recursion.
SmallVector<const llvm::MDNode *> findMetadataNodes(const llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_CHAINS_H
