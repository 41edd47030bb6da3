// Makes a vertex or pixel shader of a function that takes its inputs as
// parameters and returns its outputs.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_PLAINENTRY_H
#define DXIL_LIB_TRANSLATE_IMPORT_PLAINENTRY_H

#include "lib/Translate/Import/ShaderMetadata.h"

namespace mlir::dxil {

/// On an entry that no front end made, and that so calls no constructor yet.
constexpr StringLiteral kPlainEntryKeyword = "dxil.plain";

/// Leaves the function that `options` name as the module's only entry.
LogicalResult chooseEntry(llvm::Module &module, const EntryOptions &options,
                          const Target &target, Location file,
                          SymbolAttributes &attributes);

/// Completes `options` from `dx.semantic` on parameters and results.
LogicalResult readSemanticAttributes(ModuleOp module, EntryOptions &options);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_PLAINENTRY_H
