// The inputs and outputs that a front end gives an entry, before packing.
//
// DXIL's own signature is not quite that list. It leaves out the values that
// have an operation to read them, and has each render target by itself.

#ifndef DXIL_LIB_ANALYSIS_DECLAREDSIGNATURE_H
#define DXIL_LIB_ANALYSIS_DECLAREDSIGNATURE_H

#include "dialect/DXIL/SystemValues.h"
#include "dialect/DXIL/Target.h"

namespace mlir::dxil {

/// On an entry's `llvm.func`: arrays of `#dxil.element`.
constexpr StringLiteral kInputsAttrName = "dx.inputs";
constexpr StringLiteral kOutputsAttrName = "dx.outputs";
/// An attribute of a pixel shader's function in LLVM IR.
constexpr StringLiteral kEarlyDepthKeyword = "hlsl.earlydepthstencil";

/// No signature has room for more.
constexpr size_t kMostElements = 160;

inline StringRef getDeclarationName(SignatureKind kind) {
  return kind == SignatureKind::Inputs ? kInputsAttrName : kOutputsAttrName;
}

/// Nothing if the attribute is malformed.
std::optional<SmallVector<ElementAttr>> getDeclared(Operation *function,
                                                    SignatureKind kind);

/// How many elements of DXIL's signature stand for a declared one.
uint32_t countListed(ElementAttr element, SignatureKind kind);

/// The type that the element has in DXIL's signature.
ComponentType getListedType(ElementAttr element, const Target &target);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_DECLAREDSIGNATURE_H
