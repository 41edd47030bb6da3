#include "lib/Legalize/Scalars/Support.h"

#include "lib/Analysis/KnownBits.h"

using namespace mlir;
using namespace mlir::dxil;

using Predicate = LLVM::ICmpPredicate;

LLVM::ICmpPredicate dxil::getUnsigned(Predicate predicate) {
  switch (predicate) {
  case Predicate::slt:
    return Predicate::ult;
  case Predicate::sle:
    return Predicate::ule;
  case Predicate::sgt:
    return Predicate::ugt;
  case Predicate::sge:
    return Predicate::uge;
  default:
    return predicate;
  }
}

bool dxil::isSigned(Predicate predicate) {
  return getUnsigned(predicate) != predicate;
}

bool dxil::isEquality(Predicate predicate) {
  return predicate == Predicate::eq || predicate == Predicate::ne;
}

bool dxil::isUnsigned(Predicate predicate) {
  return !isSigned(predicate) && !isEquality(predicate);
}

bool dxil::keepsAllBits(Value value, Value mask) {
  std::optional<APInt> bits = getIntConstant(mask);
  return bits && (*bits | computeKnownBits(value).Zero).isAllOnes();
}

bool dxil::keepsNoBits(Value value, Value mask) {
  std::optional<APInt> bits = getIntConstant(mask);
  return bits && bits->isSubsetOf(computeKnownBits(value).Zero);
}

bool dxil::hasSpareSignBits(Value value, Value shift) {
  std::optional<APInt> count = getIntConstant(shift);
  return count && count->ult(computeSignBits(value));
}

bool dxil::isFloatEqual(Value value, double expected) {
  FloatAttr constant;
  return matchPattern(value, m_Constant(&constant)) &&
         constant.getValue().isExactlyValue(expected);
}

bool dxil::isIntrinsic(StringAttr callee, StringRef name) {
  StringRef rest = callee.getValue();
  return rest.consume_front(name) && (rest.empty() || rest.front() == '.');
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
  Type bits = getBitsType(type);
  Value field = buildResize(builder, loc, exponent, bits, /*isSigned=*/true);
  field = LLVM::AddOp::create(builder, loc, field,
                              buildInt(builder, loc, bits, getBias(type)));
  field =
      LLVM::ShlOp::create(builder, loc, field,
                          buildInt(builder, loc, bits, getFractionWidth(type)));
  return LLVM::BitcastOp::create(builder, loc, Type(type), field);
}
