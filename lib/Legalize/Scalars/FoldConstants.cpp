#include "lib/Analysis/Constants.h"
#include "lib/Legalize/Memory/Support.h"
#include "lib/Legalize/Scalars/Steps.h"
#include "lib/Legalize/Scalars/Support.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

using Folded = std::optional<APInt>;

static bool compare(LLVM::ICmpPredicate predicate, const APInt &a,
                    const APInt &b) {
  bool below = isSigned(predicate) ? a.slt(b) : a.ult(b);
  switch (getUnsigned(predicate)) {
  case LLVM::ICmpPredicate::eq:
    return a == b;
  case LLVM::ICmpPredicate::ne:
    return a != b;
  case LLVM::ICmpPredicate::ult:
    return below;
  case LLVM::ICmpPredicate::ule:
    return below || a == b;
  case LLVM::ICmpPredicate::ugt:
    return !below && a != b;
  default:
    return !below;
  }
}

/// What is poison or undefined gets some value, and never poison.
static Folded foldBinary(Operation *op, const APInt &a, const APInt &b) {
  if (isa<LLVM::UDivOp, LLVM::SDivOp, LLVM::URemOp, LLVM::SRemOp>(op) &&
      b.isZero())
    return b;
  return llvm::TypeSwitch<Operation *, Folded>(op)
      .Case([&](LLVM::AddOp) { return a + b; })
      .Case([&](LLVM::SubOp) { return a - b; })
      .Case([&](LLVM::MulOp) { return a * b; })
      .Case([&](LLVM::UDivOp) { return a.udiv(b); })
      .Case([&](LLVM::SDivOp) { return a.sdiv(b); })
      .Case([&](LLVM::URemOp) { return a.urem(b); })
      .Case([&](LLVM::SRemOp) { return a.srem(b); })
      .Case([&](LLVM::AndOp) { return a & b; })
      .Case([&](LLVM::OrOp) { return a | b; })
      .Case([&](LLVM::XOrOp) { return a ^ b; })
      .Case([&](LLVM::ShlOp) { return a.shl(b); })
      .Case([&](LLVM::LShrOp) { return a.lshr(b); })
      .Case([&](LLVM::AShrOp) { return a.ashr(b); })
      .Case([&](LLVM::SMinOp) { return llvm::APIntOps::smin(a, b); })
      .Case([&](LLVM::SMaxOp) { return llvm::APIntOps::smax(a, b); })
      .Case([&](LLVM::UMinOp) { return llvm::APIntOps::umin(a, b); })
      .Case([&](LLVM::UMaxOp) { return llvm::APIntOps::umax(a, b); })
      .Case([&](dx::MulHighOp) { return llvm::APIntOps::mulhu(a, b); })
      .Case([&](dx::PairOp) { return b.concat(a); })
      .Case([&](LLVM::ICmpOp icmp) {
        return APInt(1, compare(icmp.getPredicate(), a, b));
      })
      .Default(std::nullopt);
}

static const llvm::fltSemantics &getSemantics(Value value) {
  return cast<FloatType>(value.getType()).getFloatSemantics();
}

static Folded foldUnary(Operation *op, const APInt &a) {
  constexpr auto kNearest = APFloat::rmNearestTiesToEven;
  unsigned width = getWidth(op->getResult(0));
  return llvm::TypeSwitch<Operation *, Folded>(op)
      .Case<LLVM::ZExtOp, LLVM::TruncOp, dx::AnyExtOp, dx::LowOp>(
          [&](auto) { return a.zextOrTrunc(width); })
      .Case([&](LLVM::SExtOp) { return a.sext(width); })
      .Case([&](dx::HighOp) { return a.extractBits(width, width); })
      .Case([&](LLVM::FNegOp) { return a ^ APInt::getSignMask(width); })
      .Case([&](LLVM::FAbsOp) { return a & APInt::getSignedMaxValue(width); })
      .Case<LLVM::FPExtOp, LLVM::FPTruncOp>([&](auto) {
        APFloat real(getSemantics(op->getOperand(0)), a);
        bool isInexact = false;
        real.convert(getSemantics(op->getResult(0)), kNearest, &isInexact);
        return real.bitcastToAPInt();
      })
      .Case<LLVM::UIToFPOp, LLVM::SIToFPOp>([&](auto) {
        APFloat real(getSemantics(op->getResult(0)));
        real.convertFromAPInt(a, isa<LLVM::SIToFPOp>(op), kNearest);
        return real.bitcastToAPInt();
      })
      .Default(std::nullopt);
}

/// Vectors go by way of one long integer.
static Attribute foldBitcast(LLVM::BitcastOp op) {
  auto place = [&](uint64_t lane, uint64_t count) {
    return isBigEndian(op) ? count - 1 - lane : lane;
  };
  Folded bits = getConstantBits(op.getArg());
  DenseElementsAttr from;
  if (isa<VectorType>(op.getArg().getType()) &&
      matchPattern(op.getArg(), m_Constant(&from))) {
    unsigned width = getWidth(op.getArg());
    bits = APInt::getZero(width * from.size());
    for (auto [lane, value] : llvm::enumerate(from.getValues<Attribute>()))
      bits->insertBits(getBits(value, width), width * place(lane, from.size()));
  }
  auto type = dyn_cast<VectorType>(op.getType());
  if (!bits || (type && type.isScalable()))
    return {};
  if (!type)
    return getNumberAttr(op.getType(), *bits);
  unsigned width = getWidth(type);
  SmallVector<Attribute> lanes;
  for (int64_t lane : llvm::seq(type.getNumElements()))
    lanes.push_back(getNumberAttr(
        type.getElementType(),
        bits->extractBits(width, width * place(lane, type.getNumElements()))));
  return DenseElementsAttr::get(type, lanes);
}

static LogicalResult fold(Operation *op, PatternRewriter &rewriter) {
  if (auto bitcast = dyn_cast<LLVM::BitcastOp>(op)) {
    Attribute folded = foldBitcast(bitcast);
    if (folded)
      rewriter.replaceOpWithNewOp<LLVM::ConstantOp>(op, bitcast.getType(),
                                                    folded);
    return success(folded != nullptr);
  }
  unsigned arity = op->getNumOperands();
  if (arity == 0 || arity > 2 || op->getNumResults() != 1)
    return failure();
  Type type = op->getResult(0).getType();
  Folded a = getConstantBits(op->getOperand(0));
  Folded b = a ? getConstantBits(op->getOperand(arity - 1)) : std::nullopt;
  if (!b || !type.isIntOrFloat())
    return failure();
  Folded result = arity == 1 ? foldUnary(op, *a) : foldBinary(op, *a, *b);
  if (!result)
    return failure();
  rewriter.replaceOpWithNewOp<LLVM::ConstantOp>(op, type,
                                                getNumberAttr(type, *result));
  return success();
}

constexpr NativeRule dxil::foldConstants{"FoldConstants", "", fold,
                                         "op(constants) => constant"};
