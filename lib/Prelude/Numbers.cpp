#include "lib/Prelude/Numbers.h"

#include "lib/Analysis/Constants.h"
#include "lib/Analysis/KnownBits.h"
#include "lib/Prelude/Facts.h"
#include "lib/Prelude/Floats.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::isFloatEqual(Value value, double expected) {
  FloatAttr constant;
  return noteIf(matchPattern(value, m_Constant(&constant)) &&
                    constant.getValue().isExactlyValue(expected),
                {Fact::Pinned, value});
}

bool dxil::isNull(Value value) {
  return noteIf(isAllZeros(value), {Fact::Pinned, value});
}

bool dxil::isInfinite(Value value) {
  FloatAttr constant;
  return noteIf(matchPattern(value, m_Constant(&constant)) &&
                    constant.getValue().isInfinity(),
                {Fact::Infinite, value});
}

bool dxil::isEqualTo(Value value, Attribute expected) {
  if (auto integer = dyn_cast<IntegerAttr>(expected)) {
    std::optional<int64_t> number = integer.getValue().trySExtValue();
    return number && isIntEqual(value, *number);
  }
  APFloat constant(0.0);
  auto real = dyn_cast<FloatAttr>(expected);
  return noteIf(real && matchPattern(value, m_ConstantFloat(&constant)) &&
                    constant.isExactlyValue(real.getValueAsDouble()),
                {Fact::Pinned, value});
}

bool dxil::isPowerOfTwo(Value value) {
  std::optional<APInt> bits = getIntConstant(value);
  return noteIf(bits && bits->isPowerOf2(), {Fact::PowerOfTwo, value});
}

bool dxil::isOdd(Value value) {
  std::optional<APInt> bits = getIntConstant(value);
  return noteIf(bits && (*bits)[0], {Fact::Odd, value});
}

bool dxil::isPositive(Value value) {
  std::optional<APInt> bits = getIntConstant(value);
  return noteIf(bits && bits->isStrictlyPositive(), {Fact::Positive, value});
}

bool dxil::isNegatable(Value value) {
  std::optional<APInt> bits = getIntConstant(value);
  return noteIf(bits && bits->isNegative() && !bits->isMinSignedValue(),
                {Fact::Negatable, value});
}

Value dxil::buildLog2(OpBuilder &builder, Location loc, Value power) {
  note({Fact::Read, power});
  return buildInt(builder, loc, power, getIntConstant(power)->logBase2());
}

bool dxil::isKnownNumber(Value value) {
  return isa<IntegerType>(value.getType()) && getConstantBits(value);
}

static int64_t getNumber(Value value) {
  return getConstantBits(value)->getLimitedValue(INT64_MAX);
}

int64_t dxil::getKnownNumber(Value value) {
  note({Fact::Read, value});
  return getNumber(value);
}

bool dxil::isSameNumber(Value a, Value b) {
  return noteIf(isKnownNumber(a) && isKnownNumber(b) &&
                    getNumber(a) == getNumber(b),
                {Fact::SameNumber, a, b});
}

bool dxil::isOtherNumber(Value a, Value b) {
  return noteIf(isKnownNumber(a) && isKnownNumber(b) &&
                    getNumber(a) != getNumber(b),
                {Fact::OtherNumber, a, b});
}

bool dxil::keepsAllBits(Value value, Value mask) {
  std::optional<APInt> bits = getIntConstant(mask);
  return noteIf(bits && (*bits | computeKnownBits(value).Zero).isAllOnes(),
                {Fact::KeepsAllBits, value, mask});
}

bool dxil::keepsNoBits(Value value, Value mask) {
  std::optional<APInt> bits = getIntConstant(mask);
  return noteIf(bits && bits->isSubsetOf(computeKnownBits(value).Zero),
                {Fact::KeepsNoBits, value, mask});
}

bool dxil::hasSpareSignBits(Value value, Value shift) {
  std::optional<APInt> count = getIntConstant(shift);
  return noteIf(count && count->ult(computeSignBits(value)),
                {Fact::SpareSignBits, value, shift});
}

llvm::ConstantRange dxil::getClassBits(TypeLike type, uint64_t classBit) {
  unsigned width = getWidth(type);
  unsigned fraction = getFractionWidth(type);
  APInt zero = APInt::getZero(width);
  APInt normal = APInt::getOneBitSet(width, fraction);
  APInt infinity = APInt::getBitsSet(width, fraction, width - 1);
  APInt quiet = infinity | normal.lshr(1);
  APInt sign = APInt::getSignMask(width);

  auto test = static_cast<llvm::FPClassTest>(classBit & llvm::fcAllFlags);
  if (test & llvm::fcSNan)
    return {infinity + 1, quiet};
  if (test & llvm::fcQNan)
    return {quiet, sign};
  APInt start = (test & llvm::fcNegative) ? sign : zero;
  if (test & llvm::fcZero)
    return {start, start + 1};
  if (test & llvm::fcSubnormal)
    return {start + 1, start + normal};
  if (test & llvm::fcNormal)
    return {start + normal, start + infinity};
  return {start + infinity, start + infinity + 1};
}

Value dxil::buildClampedExponent(OpBuilder &builder, Location loc,
                                 Value exponent, TypeLike type) {
  Value least = buildInt(builder, loc, exponent, 1 - getBias(type));
  Value most = buildInt(builder, loc, exponent, getBias(type));
  Value raised = LLVM::SMaxOp::create(builder, loc, exponent, least);
  return LLVM::SMinOp::create(builder, loc, raised, most);
}

Value dxil::buildPowerOfTwo(OpBuilder &builder, Location loc, Value exponent,
                            TypeLike type) {
  Value zero = buildFloat(builder, loc, type, 0.0);
  Type bits = builder.getIntegerType(std::min(getWidth(type), 32U));
  Value field = buildResize(builder, loc, exponent, bits, /*isSigned=*/true);
  field = LLVM::AddOp::create(builder, loc, field,
                              buildInt(builder, loc, bits, getBias(type)));
  field = LLVM::ShlOp::create(
      builder, loc, field,
      buildInt(builder, loc, bits, getTopFractionWidth(type)));
  return buildWithTopWord(builder, loc, zero, field);
}
