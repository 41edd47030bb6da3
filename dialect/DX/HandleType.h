// What the type of a handle says about its resource.

#ifndef DXIL_DIALECT_DX_HANDLETYPE_H
#define DXIL_DIALECT_DX_HANDLETYPE_H

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "llvm/Support/DXILABI.h"

namespace mlir::dx {

/// A view of the well-formed `!llvm.target<"dx.*">` types that are handles.
class HandleType : public LLVM::LLVMTargetExtType {
public:
  using Class = llvm::dxil::ResourceClass;
  using Kind = llvm::dxil::ResourceKind;
  using LLVMTargetExtType::LLVMTargetExtType;

  static bool classof(Type type);

  Class getClass() const;
  Kind getKind() const;

  bool isRaw() const { return getExtTypeName() == "dx.RawBuffer"; }
  bool isStructured() const { return getKind() == Kind::StructuredBuffer; }
  bool isTypedBuffer() const { return getKind() == Kind::TypedBuffer; }
  bool isMultisampled() const { return getExtTypeName() == "dx.MSTexture"; }
  bool isTexture() const {
    return getExtTypeName() == "dx.Texture" || isMultisampled();
  }
  bool isTyped() const { return isTypedBuffer() || isTexture(); }
  bool hasElements() const { return isRaw() || isTyped(); }
  bool isCBuffer() const { return getKind() == Kind::CBuffer; }
  bool isSampler() const { return getKind() == Kind::Sampler; }

  bool isWritable() const { return hasElements() && getIntParams()[0]; }
  bool isRasterizerOrdered() const {
    return hasElements() && !isMultisampled() && getIntParams()[1];
  }
  bool isSigned() const { return isTyped() && getIntParams()[2]; }
  bool hasMipLevels() const {
    return isTexture() && !isMultisampled() && !isWritable();
  }

  /// The element of a buffer or a texture, or all of a constant buffer.
  Type getContents() const { return getTypeParams().front(); }
  /// How many numbers name an element, the slice of an array included.
  int64_t getNumCoordinates() const;
  /// How many of them are no slice.
  int64_t getNumDimensions() const;
  /// How many of those an offset can move.
  int64_t getNumOffsets() const;
};

/// Whether `type` is a handle, or an aggregate with one somewhere inside.
bool containsHandle(Type type);

} // namespace mlir::dx

#endif // DXIL_DIALECT_DX_HANDLETYPE_H
