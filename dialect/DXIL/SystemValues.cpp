#include "dialect/DXIL/SystemValues.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::signature;

Point signature::getPoint(ShaderKind stage, SignatureKind kind) {
  bool isInput = kind == SignatureKind::Inputs;
  if (stage == ShaderKind::Mesh)
    return kind == SignatureKind::Extras ? MeshPrimitives : MeshVertices;
  if (kind == SignatureKind::Extras)
    return PatchConstants;
  if (stage == ShaderKind::Pixel)
    return isInput ? PixelIn : PixelOut;
  if (stage == ShaderKind::Geometry)
    return isInput ? GeometryIn : GeometryOut;
  return stage == ShaderKind::Vertex && isInput ? VertexIn : Between;
}

bool SystemRule::fits(ComponentType type, uint32_t count) const {
  using enum ComponentType;
  if (columns && columns != count)
    return false;
  switch (holds) {
  case Holds::Floats:
    return isFloat(type);
  case Holds::Unsigned:
    return type == U32 || (type == U16 && value != SystemValue::Coverage);
  case Holds::Integer:
    return type == U32 || type == I32;
  case Holds::Bool:
    return type == I1;
  default:
    return true;
  }
}

const SystemRule *signature::findRule(SystemValue value) {
  using enum SystemValue;
  using enum Holds;
  constexpr uint16_t kOfVertex = Passed | MeshVertices;
  constexpr uint16_t kOfPrimitive = Passed | MeshPrimitives;
  // The value, its type, and where it is packed, unpacked, unlisted, arbitrary.
  static constexpr SystemRule kRules[] = {
      {None, Anything, 0, static_cast<uint16_t>(~PixelOut)},
      {VertexID, Unsigned, 1, VertexIn},
      {InstanceID, Unsigned, 1, VertexIn, 0, 0, Passed},
      {StartVertexLocation, Integer, 1, 0, 0, VertexIn},
      {StartInstanceLocation, Integer, 1, 0, 0, VertexIn},
      {ViewID, Integer, 1, 0, 0, VertexIn | PixelIn},
      {Position, Floats, 4, kOfVertex, 0, 0, VertexIn},
      {ClipDistance, Floats, 0, kOfVertex, 0, 0, VertexIn},
      {CullDistance, Floats, 0, kOfVertex, 0, 0, VertexIn},
      {RenderTargetArrayIndex, Unsigned, 1, kOfPrimitive, 0, 0, VertexIn},
      {ViewportArrayIndex, Unsigned, 1, kOfPrimitive, 0, 0, VertexIn},
      {ShadingRate, Unsigned, 1, kOfPrimitive, 0, 0, 0, /*minor=*/4},
      {PrimitiveID, Unsigned, 1, GeometryOut | PixelIn | MeshPrimitives,
       GeometryIn},
      {SampleIndex, Unsigned, 1, 0, PixelIn},
      {IsFrontFace, Integer, 1, GeometryOut | PixelIn},
      {Barycentrics, Floats, 3, 0, PixelIn, 0, 0, /*minor=*/1},
      {Coverage, Unsigned, 1, 0, PixelOut, PixelIn},
      {InnerCoverage, Integer, 1, 0, 0, PixelIn},
      {Target, Anything, 0, PixelOut},
      {Depth, Floats, 1, 0, PixelOut},
      {DepthLessEqual, Floats, 1, 0, PixelOut},
      {DepthGreaterEqual, Floats, 1, 0, PixelOut},
      {StencilRef, Unsigned, 1, 0, PixelOut},
      {TessFactor, Floats, 0, PatchConstants},
      {InsideTessFactor, Floats, 0, PatchConstants},
      {CullPrimitive, Bool, 1, 0, MeshPrimitives},
  };
  const SystemRule *rule = llvm::find_if(
      kRules, [&](const SystemRule &row) { return row.value == value; });
  return rule == std::end(kRules) ? nullptr : rule;
}

std::optional<SystemValue> signature::findSystemValue(StringRef name) {
  if (!name.consume_front_insensitive("SV_"))
    return std::nullopt;
  for (unsigned number : llvm::seq(1U, getMaxEnumValForSystemValue() + 1)) {
    auto value = static_cast<SystemValue>(number);
    std::string spelling = stringifyEnum(value).str();
    llvm::erase(spelling, '_');
    if (name.equals_insensitive(spelling))
      return value;
  }
  return std::nullopt;
}

std::optional<SystemValue> signature::interpret(StringRef name, Point point) {
  std::optional<SystemValue> value = name.starts_with_insensitive("SV_")
                                         ? findSystemValue(name)
                                         : SystemValue::None;
  const SystemRule *rule = value ? findRule(*value) : nullptr;
  if (rule && (rule->arbitrary & point))
    return SystemValue::None;
  if (rule && ((rule->packed | rule->unpacked | rule->unlisted) & point))
    return value;
  return std::nullopt;
}

StringRef signature::explainRefusal(StringRef name) {
  if (!name.starts_with_insensitive("SV_"))
    return "is no system value, as each output of a pixel shader must be";
  return findSystemValue(name) ? "is a system value that cannot be there"
                               : "is an unknown system value";
}
