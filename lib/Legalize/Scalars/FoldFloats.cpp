// Computes float ops on constants, which a driver is free to do for a fast one.

#include "dialect/DXIL/Operations.h"
#include "lib/Analysis/Constants.h"
#include "lib/Analysis/FastMath.h"
#include "lib/Legalize/Scalars/Steps.h"
#include "llvm/ADT/TypeSwitch.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;

/// Devices differ on subnormals, and a fast op need not know the others.
static bool isOrdinary(const APFloat &number) {
  return number.isNormal() || number.isZero();
}

static std::optional<APFloat> getOrdinaryConstant(Value value) {
  std::optional<APFloat> number = getFloatConstant(value);
  return number && isOrdinary(*number) ? number : std::nullopt;
}

static APFloat callOnHost(double (*function)(double), const APFloat &x) {
  APFloat result(function(x.convertToDouble()));
  bool isInexact = false;
  result.convert(x.getSemantics(), APFloat::rmNearestTiesToEven, &isInexact);
  return result;
}

static APFloat round(APFloat x, APFloat::roundingMode mode) {
  x.roundToIntegral(mode);
  return x;
}

/// That of a tiny negative number would round to 1, which Frc never gives.
static std::optional<APFloat> getFraction(const APFloat &x) {
  APFloat fraction = x - round(x, APFloat::rmTowardNegative);
  return fraction.isExactlyValue(1) ? std::nullopt : std::optional(fraction);
}

/// `b` is `a` again for an op with one operand.
static std::optional<APFloat> compute(Operation *op, const APFloat &a,
                                      const APFloat &b) {
  APFloat zero = APFloat::getZero(a.getSemantics());
  APFloat one = APFloat::getOne(a.getSemantics());
  return llvm::TypeSwitch<Operation *, std::optional<APFloat>>(op)
      .Case([&](LLVM::FAddOp) { return a + b; })
      .Case([&](LLVM::FSubOp) { return a - b; })
      .Case([&](LLVM::FMulOp) { return a * b; })
      .Case([&](LLVM::FDivOp) { return a / b; })
      .Case([&](FAbsOp) { return abs(a); })
      .Case([&](FMinOp) { return minnum(a, b); })
      .Case([&](FMaxOp) { return maxnum(a, b); })
      .Case([&](SaturateOp) { return minnum(maxnum(a, zero), one); })
      .Case([&](FrcOp) { return getFraction(a); })
      .Case([&](RoundNeOp) { return round(a, APFloat::rmNearestTiesToEven); })
      .Case([&](RoundNiOp) { return round(a, APFloat::rmTowardNegative); })
      .Case([&](RoundPiOp) { return round(a, APFloat::rmTowardPositive); })
      .Case([&](RoundZOp) { return round(a, APFloat::rmTowardZero); })
      .Case([&](SqrtOp) { return callOnHost(std::sqrt, a); })
      .Case([&](RsqrtOp) { return one / callOnHost(std::sqrt, a); })
      .Case([&](ExpOp) { return callOnHost(std::exp2, a); })
      .Case([&](LogOp) { return callOnHost(std::log2, a); })
      .Case([&](SinOp) { return callOnHost(std::sin, a); })
      .Case([&](CosOp) { return callOnHost(std::cos, a); })
      .Default(std::nullopt);
}

static LogicalResult fold(Operation *op, PatternRewriter &rewriter) {
  unsigned arity = op->getNumOperands();
  if (arity == 0 || arity > 2)
    return failure();
  std::optional<APFloat> a = getOrdinaryConstant(op->getOperand(0));
  std::optional<APFloat> b =
      a ? getOrdinaryConstant(op->getOperand(arity - 1)) : std::nullopt;
  std::optional<APFloat> result =
      b && isFast(op) ? compute(op, *a, *b) : std::nullopt;
  if (!result || !isOrdinary(*result))
    return failure();
  Type type = op->getResult(0).getType();
  rewriter.replaceOpWithNewOp<LLVM::ConstantOp>(op, type,
                                                FloatAttr::get(type, *result));
  return success();
}

constexpr NativeRule dxil::kFoldFastFloats{"FoldFastFloats", "", fold,
                                           "fast op(constants) => constant",
                                           mayStartWithConstant};
