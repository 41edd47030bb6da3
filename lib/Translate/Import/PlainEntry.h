// Makes a vertex or pixel shader of a function that takes its inputs as
// parameters and returns its outputs.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_PLAINENTRY_H
#define DXIL_LIB_TRANSLATE_IMPORT_PLAINENTRY_H

#include "dialect/DXIL/Dialect.h"
#include "lib/Translate/Import/ShaderMetadata.h"

namespace llvm {
class CallInst;
class Function;
} // namespace llvm

namespace mlir::dxil {

constexpr StringLiteral kStageKeyword = "hlsl.shader";
/// On an entry that no front end made, and that so calls no constructor yet.
constexpr StringLiteral kPlainEntryKeyword = "dxil.plain";

/// The function that has `name` in the IR or in its source. `flag` gave it.
FailureOr<llvm::Function *> findFunction(llvm::Module &module, StringRef name,
                                         StringRef flag, Location file);
/// An entry without a body that is to run `plain`, and takes its place.
llvm::Function *declareEntry(llvm::Function &plain, const std::string &name,
                             ShaderKind stage);
void inlineIntoEntry(llvm::CallInst &call);

/// Leaves the function that `options` name as the module's only entry.
LogicalResult chooseEntry(llvm::Module &module, const EntryOptions &options,
                          const Target &target, Location file,
                          SymbolAttributes &attributes);

/// Completes `options` from `dx.semantic` on parameters and results.
LogicalResult readSemanticAttributes(ModuleOp module, EntryOptions &options);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_PLAINENTRY_H
