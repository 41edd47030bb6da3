#include "dialect/DX/HandleType.h"

#include "dialect/DX/Shapes.h"

using namespace mlir;
using namespace mlir::dx;

using Kind = HandleType::Kind;

static bool isTexel(Type type) {
  return getNumLanes(type) <= 4 && getElementTypeOrSelf(type).isIntOrFloat();
}

static bool isOneOf(unsigned number, std::initializer_list<Kind> kinds) {
  return llvm::is_contained(kinds, static_cast<Kind>(number));
}

bool HandleType::classof(Type type) {
  auto target = dyn_cast<LLVM::LLVMTargetExtType>(type);
  if (!target)
    return false;
  ArrayRef<Type> types = target.getTypeParams();
  ArrayRef<unsigned> numbers = target.getIntParams();
  auto is = [&](StringRef name, size_t numTypes, size_t numNumbers) {
    return target.getExtTypeName() == name && types.size() == numTypes &&
           numbers.size() == numNumbers;
  };
  if (is("dx.TypedBuffer", 1, 3))
    return isTexel(types[0]);
  if (is("dx.Texture", 1, 4))
    return isTexel(types[0]) &&
           isOneOf(numbers[3],
                   {Kind::Texture1D, Kind::Texture1DArray, Kind::Texture2D,
                    Kind::Texture2DArray, Kind::Texture3D, Kind::TextureCube,
                    Kind::TextureCubeArray});
  if (is("dx.MSTexture", 1, 4))
    return isTexel(types[0]) &&
           isOneOf(numbers[3], {Kind::Texture2DMS, Kind::Texture2DMSArray});
  if (is("dx.FeedbackTexture", 0, 2))
    return isOneOf(numbers[1],
                   {Kind::FeedbackTexture2D, Kind::FeedbackTexture2DArray});
  return is("dx.RawBuffer", 1, 2) || is("dx.CBuffer", 1, 0) ||
         is("dx.Sampler", 0, 1);
}

Kind HandleType::getKind() const {
  StringRef name = getExtTypeName();
  if (isRaw())
    return getContents().isInteger(8) || isa<LLVM::LLVMVoidType>(getContents())
               ? Kind::RawBuffer
               : Kind::StructuredBuffer;
  if (name == "dx.TypedBuffer")
    return Kind::TypedBuffer;
  if (name == "dx.CBuffer")
    return Kind::CBuffer;
  if (name == "dx.Sampler")
    return Kind::Sampler;
  return static_cast<Kind>(getIntParams().back());
}

HandleType::Class HandleType::getClass() const {
  if (isCBuffer())
    return Class::CBuffer;
  if (isSampler())
    return Class::Sampler;
  return hasElements() && !isWritable() ? Class::SRV : Class::UAV;
}

int64_t HandleType::getNumCoordinates() const {
  switch (getKind()) {
  case Kind::TextureCubeArray:
    return 4;
  case Kind::TextureCube:
    return 3;
  case Kind::Texture1DArray:
  case Kind::Texture2DArray:
  case Kind::Texture2DMSArray:
    return getNumOffsets() + 1;
  default:
    return isTexture() ? getNumOffsets() : 1;
  }
}

int64_t HandleType::getNumDimensions() const {
  bool isCube =
      getKind() == Kind::TextureCube || getKind() == Kind::TextureCubeArray;
  return isCube ? 3 : getNumOffsets();
}

int64_t HandleType::getNumOffsets() const {
  switch (getKind()) {
  case Kind::Texture1D:
  case Kind::Texture1DArray:
    return 1;
  case Kind::Texture2D:
  case Kind::Texture2DArray:
  case Kind::Texture2DMS:
  case Kind::Texture2DMSArray:
    return 2;
  case Kind::Texture3D:
    return 3;
  default:
    return 0;
  }
}

bool dx::containsHandle(Type type) {
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return containsHandle(array.getElementType());
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return llvm::any_of(record.getBody(), containsHandle);
  return isa<HandleType>(type);
}
