#include "lib/Prelude/Types.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::isLegalArithmetic(Type type, Operation *op) {
  return type.isInteger(32) || type.isInteger(64) ||
         (type.isInteger(16) && getTarget(op).native16BitTypes);
}

bool dxil::isLegalScalar(Type type, Operation *op) {
  return isLegalArithmetic(type, op) || type.isInteger(1) || type.isF32() ||
         type.isF64() || (type.isF16() && getTarget(op).native16BitTypes);
}

bool dxil::isNarrow(Type type, Operation *op) {
  return isa<IntegerType>(type) && !isLegalScalar(type, op) && !isWide(type);
}

bool dxil::isWide(Type type) {
  return isOver64(type) && llvm::isPowerOf2_32(getWidth(type));
}

bool dxil::isOver64(Type type) {
  return isa<IntegerType>(type) && getWidth(type) > 64;
}

bool dxil::isEmulatedHalf(Type type, Operation *op) {
  return type.isF16() && !getTarget(op).native16BitTypes;
}

bool dxil::isNativeVector(Type type, Operation *op) {
  constexpr int64_t kMaxNativeLanes = 1024;
  auto vector = dyn_cast<VectorType>(type);
  return isFixedVector(type) && vector.getNumElements() >= 2 &&
         vector.getNumElements() <= kMaxNativeLanes &&
         getTarget(op).hasNativeVectors() &&
         isLegalScalar(vector.getElementType(), op);
}

unsigned dxil::getWidth(TypeLike type) {
  return getElementTypeOrSelf(Type(type)).getIntOrFloatBitWidth();
}

unsigned dxil::getFractionWidth(TypeLike type) {
  return cast<FloatType>(Type(type)).getFPMantissaWidth() - 1;
}

int dxil::getBias(TypeLike type) {
  return APFloat::semanticsMaxExponent(
      cast<FloatType>(Type(type)).getFloatSemantics());
}

Type dxil::withScalar(Type shape, Type scalar) {
  auto vector = dyn_cast<VectorType>(shape);
  return vector ? Type(vector.clone(scalar)) : scalar;
}

static Type withWidth(Type shape, unsigned width) {
  return withScalar(shape, IntegerType::get(shape.getContext(), width));
}

Type dxil::getBitsType(TypeLike type) {
  return withWidth(type, getWidth(type));
}

Type dxil::getCarrierType(TypeLike type) {
  return withWidth(type, std::max(32U, llvm::bit_ceil(getWidth(type))));
}

Type dxil::getScaledType(TypeLike type, unsigned numerator,
                         unsigned denominator) {
  return withWidth(type, getWidth(type) * numerator / denominator);
}
