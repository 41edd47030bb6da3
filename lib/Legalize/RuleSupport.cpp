#include "lib/Legalize/RuleSupport.h"

#include "lib/Analysis/Layout.h"
#include "mlir/IR/TypeUtilities.h"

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

std::optional<APInt> dxil::getIntConstant(Value value) {
  auto constant = value.getDefiningOp<LLVM::ConstantOp>();
  if (!constant || !isa<IntegerType>(value.getType()))
    return std::nullopt;
  // The attribute may have another width, as `index` has.
  return cast<IntegerAttr>(constant.getValue())
      .getValue()
      .sextOrTrunc(getWidth(value));
}

bool dxil::isIntEqual(Value value, int64_t expected) {
  std::optional<APInt> constant = getIntConstant(value);
  return constant && *constant == APInt(64, expected, /*isSigned=*/true)
                                      .sextOrTrunc(constant->getBitWidth());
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
    return buildInt(builder, loc, type,
                    isSigned ? bits->sextOrTrunc(getWidth(type)) : *bits);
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

Value dxil::buildLanes(OpBuilder &builder, Location loc,
                       ArrayRef<Value> lanes) {
  return buildWhole(builder, loc,
                    VectorType::get(lanes.size(), lanes.front().getType()),
                    lanes);
}

Value dxil::buildWhole(OpBuilder &builder, Location loc, Type type,
                       ArrayRef<Value> parts) {
  return buildOp(builder, loc, isa<VectorType>(type) ? "dx.lanes" : "dx.fields",
                 type, parts);
}

Value dxil::buildPart(OpBuilder &builder, Location loc, Value whole,
                      int64_t index) {
  // Looking through glue here saves making an op only to cancel it.
  if (isa_and_nonnull<dx::LanesOp, dx::FieldsOp>(whole.getDefiningOp()))
    return whole.getDefiningOp()->getOperand(index);
  if (!isa<VectorType>(whole.getType()))
    return LLVM::ExtractValueOp::create(builder, loc, whole, index);
  return LLVM::ExtractElementOp::create(
      builder, loc, whole, buildInt(builder, loc, builder.getI32Type(), index));
}

SmallVector<Value> dxil::buildParts(OpBuilder &builder, Location loc,
                                    Value whole) {
  SmallVector<Value> parts;
  for (uint64_t index : llvm::seq(*getNumParts(whole.getType())))
    parts.push_back(buildPart(builder, loc, whole, index));
  return parts;
}
