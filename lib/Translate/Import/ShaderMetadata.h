// Converts between clang's HLSL metadata and attributes.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_SHADERMETADATA_H
#define DXIL_LIB_TRANSLATE_IMPORT_SHADERMETADATA_H

#include "dialect/DXIL/Target.h"
#include "lib/Translate/Import.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::dxil {

/// On a member of a constant buffer: the global that holds the buffer's handle,
/// and the member's offset in bytes.
constexpr StringLiteral kCbufferAttrName = "dx.cbuffer";
constexpr StringLiteral kCbufferOffsetAttrName = "dx.cbuffer_offset";
/// On an entry that is not normalized: its root signature as clang wrote it.
constexpr StringLiteral kRootElementsAttrName = "dx.root_elements";

/// Attributes for the ops that symbols become, by the symbol's name.
using SymbolAttributes = llvm::StringMap<NamedAttrList>;

bool namesTarget(const llvm::Module &module, const ImportOptions &options);

/// The target that the options, the triple and the metadata give together.
FailureOr<Target> readTarget(const llvm::Module &module,
                             const ImportOptions &options, Location file);

LogicalResult readConstantBuffers(llvm::Module &module, Location file,
                                  SymbolAttributes &attributes);

LogicalResult readRootSignatures(llvm::Module &module, Location file,
                                 bool keepElements,
                                 SymbolAttributes &attributes);

/// The text of the source files and how they were compiled, for
/// kSourcesAttrName. Null if the module has none.
Attribute readSources(const llvm::Module &module, MLIRContext *context);

/// Writes the target, the constant buffers and the root signatures.
void writeShaderMetadata(ModuleOp source, llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_SHADERMETADATA_H
