// What each system value asks of an element, and which signatures may have it.

#ifndef DXIL_DIALECT_DXIL_SYSTEMVALUES_H
#define DXIL_DIALECT_DXIL_SYSTEMVALUES_H

#include "dialect/DXIL/Dialect.h"

namespace mlir::dxil::signature {

/// The signatures of all stages.
enum Point : uint16_t {
  VertexIn = 1 << 0,
  GeometryIn = 1 << 1,
  GeometryOut = 1 << 2,
  PixelIn = 1 << 3,
  PixelOut = 1 << 4,
  MeshVertices = 1 << 5,
  MeshPrimitives = 1 << 6,
  PatchConstants = 1 << 7,
  /// Any other between the vertex shader and the pixel shader.
  Between = 1 << 8,
  Passed = Between | GeometryIn | GeometryOut | PixelIn,
};

Point getPoint(ShaderKind stage, SignatureKind kind);

enum class Holds : uint8_t { Anything, Floats, Unsigned, Integer, Bool };

struct SystemRule {
  bool fits(ComponentType type, uint32_t count) const;

  SystemValue value;
  Holds holds;
  /// Zero for any number.
  uint32_t columns;
  /// The points at which it has a register, and at which it has none.
  uint16_t packed = 0;
  uint16_t unpacked = 0;
  /// Where an operation of its own reads it, and no signature lists it.
  uint16_t unlisted = 0;
  /// Where its name means no more than any other.
  uint16_t arbitrary = 0;
  /// The x of the first shader model 6.x that has it.
  unsigned minor = 0;
};

/// Null for a value that no vertex or pixel shader and no signature has.
const SystemRule *findRule(SystemValue value);

/// The system value that has this name, in any case.
std::optional<SystemValue> findSystemValue(StringRef name);

/// What a semantic's name means at a point, or nothing if it cannot be there.
std::optional<SystemValue> interpret(StringRef name, Point point);
/// Says why it cannot.
StringRef explainRefusal(StringRef name);

inline bool isFloat(ComponentType type) {
  return type >= ComponentType::F16 && type <= ComponentType::UNormF64;
}

inline bool isNarrow(ComponentType type) {
  using enum ComponentType;
  return llvm::is_contained({I16, U16, F16, SNormF16, UNormF16}, type);
}

inline bool isDistance(ElementAttr element) {
  return element.getSystem() == SystemValue::ClipDistance ||
         element.getSystem() == SystemValue::CullDistance;
}

inline bool isTessFactor(ElementAttr element) {
  return element.getSystem() == SystemValue::TessFactor ||
         element.getSystem() == SystemValue::InsideTessFactor;
}

/// Whether this input makes a pixel shader run for each sample.
inline bool differsBySample(ElementAttr element) {
  return element.getSystem() == SystemValue::SampleIndex ||
         element.getInterpolation() == Interpolation::Sample ||
         element.getInterpolation() == Interpolation::NoperspectiveSample;
}

} // namespace mlir::dxil::signature

#endif // DXIL_DIALECT_DXIL_SYSTEMVALUES_H
