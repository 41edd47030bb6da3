#include "lib/Prelude/Builders.h"

#include "dialect/DXIL/Instructions.h"
#include "lib/Analysis/Constants.h"
#include "lib/Prelude/Facts.h"

using namespace mlir;
using namespace mlir::dxil;

std::optional<APInt> dxil::getIntConstant(Value value) {
  if (!isa_and_nonnull<LLVM::ConstantOp, dxil::ConstantOp>(
          value.getDefiningOp()) ||
      !isa<IntegerType>(value.getType()))
    return std::nullopt;
  return getConstantBits(value);
}

bool dxil::isIntEqual(Value value, int64_t expected) {
  std::optional<APInt> constant = getIntConstant(value);
  if (!constant)
    return false;
  bool isEqual = *constant == APInt(64, expected, /*isSigned=*/true)
                                  .sextOrTrunc(constant->getBitWidth());
  note({isEqual ? Fact::Pinned : Fact::Differs, value, {}, expected});
  return isEqual;
}

Value dxil::buildOp(OpBuilder &builder, Location loc, StringRef name,
                    TypeLike type, ArrayRef<Value> operands) {
  OperationState state(loc, name);
  state.addOperands(operands);
  state.addTypes(Type(type));
  return builder.create(state)->getResult(0);
}

Value dxil::buildFastOp(OpBuilder &builder, Location loc, StringRef name,
                        LLVM::FastmathFlagsAttr flags,
                        ArrayRef<Value> operands) {
  OperationState state(loc, name);
  state.addOperands(operands);
  state.addTypes(operands.front().getType());
  if (flags)
    state.addAttribute("fastmathFlags", flags);
  return builder.create(state)->getResult(0);
}

Value dxil::buildCast(OpBuilder &builder, Location loc, StringRef name,
                      Value value, TypeLike type) {
  return value.getType() == type ? value
                                 : buildOp(builder, loc, name, type, value);
}

Value dxil::buildResize(OpBuilder &builder, Location loc, Value value,
                        TypeLike type, bool isSigned) {
  // Rules on indices treat a constant apart, so it must stay one.
  if (std::optional<APInt> bits = getIntConstant(value);
      bits && value.getType() != type)
    return noteMade(
        {Fact::Resized,
         buildInt(builder, loc, type,
                  isSigned ? bits->sextOrTrunc(getWidth(type)) : *bits),
         value, isSigned});
  StringRef extend = isSigned ? "llvm.sext" : "llvm.zext";
  return buildCast(builder, loc,
                   getWidth(value) < getWidth(type) ? extend : "llvm.trunc",
                   value, type);
}

Value dxil::buildCompare(OpBuilder &builder, Location loc,
                         LLVM::ICmpPredicate predicate, Value lhs, Value rhs) {
  return LLVM::ICmpOp::create(builder, loc, predicate, lhs, rhs);
}

Value dxil::buildCompare(OpBuilder &builder, Location loc,
                         LLVM::FCmpPredicate predicate, Value lhs, Value rhs) {
  return LLVM::FCmpOp::create(builder, loc, predicate, lhs, rhs);
}

Value dxil::buildCompare(OpBuilder &builder, Location loc, Attribute predicate,
                         Value lhs, Value rhs) {
  // Both kinds are plain integer attributes, so the operands tell them apart.
  if (isa<FloatType>(getLaneType(lhs)))
    return buildCompare(builder, loc,
                        cast<LLVM::FCmpPredicateAttr>(predicate).getValue(),
                        lhs, rhs);
  return buildCompare(builder, loc,
                      cast<LLVM::ICmpPredicateAttr>(predicate).getValue(), lhs,
                      rhs);
}

Value dxil::buildNegation(OpBuilder &builder, Location loc, Value value) {
  return LLVM::SubOp::create(builder, loc, buildZero(builder, loc, value),
                             value);
}

static Operation *copyOnto(Operation *op, Location loc,
                           const Values &operands) {
  Operation *copy = op->clone();
  copy->setLoc(loc);
  for (auto [use, operand] : llvm::zip(copy->getOpOperands(), operands))
    use.set(operand);
  return copy;
}

void dxil::redo(OpBuilder &builder, Location loc, OpLike op,
                const Values &operands) {
  builder.insert(copyOnto(op, loc, operands));
}

Value dxil::buildAgain(OpBuilder &builder, Location loc, OpLike op,
                       TypeLike result, const Values &operands) {
  Operation *copy = copyOnto(op, loc, operands);
  copy->getResult(0).setType(result);
  return builder.insert(copy)->getResult(0);
}

static Value buildSplat(OpBuilder &builder, Location loc, Type type,
                        Attribute scalar) {
  if (auto vector = dyn_cast<VectorType>(type))
    scalar = DenseElementsAttr::get(vector, scalar);
  return LLVM::ConstantOp::create(builder, loc, type, scalar);
}

Value dxil::buildInt(OpBuilder &builder, Location loc, TypeLike type,
                     int64_t value) {
  return buildInt(
      builder, loc, type,
      APInt(64, value, /*isSigned=*/true).sextOrTrunc(getWidth(type)));
}

Value dxil::buildInt(OpBuilder &builder, Location loc, TypeLike type,
                     const APInt &value) {
  return buildSplat(builder, loc, type,
                    IntegerAttr::get(getElementTypeOrSelf(Type(type)),
                                     value.zextOrTrunc(getWidth(type))));
}

Value dxil::buildFloat(OpBuilder &builder, Location loc, TypeLike type,
                       double value) {
  return buildSplat(builder, loc, type,
                    FloatAttr::get(getElementTypeOrSelf(Type(type)), value));
}

Value dxil::buildZero(OpBuilder &builder, Location loc, TypeLike type) {
  Type scalar = getElementTypeOrSelf(Type(type));
  if (scalar.isIntOrFloat())
    return buildSplat(builder, loc, type, builder.getZeroAttr(scalar));
  return LLVM::ZeroOp::create(builder, loc, Type(type));
}

/// A value that does not suit the type gives a constant that the verifier
/// rejects.
Value dxil::buildConstant(OpBuilder &builder, Location loc, Value like,
                          Attribute value) {
  Type scalar = getLaneType(like);
  auto integer = dyn_cast<IntegerAttr>(value);
  if (integer && isa<IntegerType>(scalar))
    return buildInt(builder, loc, like,
                    integer.getValue().sextOrTrunc(getWidth(like)));
  auto real = dyn_cast<FloatAttr>(value);
  if (real && isa<FloatType>(scalar))
    return buildFloat(builder, loc, like, real.getValueAsDouble());
  return LLVM::ConstantOp::create(builder, loc, like.getType(), value);
}
