#include "lib/Prelude/Parts.h"

#include "lib/Analysis/Constants.h"
#include "lib/Prelude/Facts.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::hasLanes(Type type) {
  auto record = dyn_cast<LLVM::LLVMStructType>(type);
  if (!record)
    return isFixedVector(type);
  ArrayRef<Type> fields = record.getBody();
  return !fields.empty() && llvm::all_of(fields, isFixedVector) &&
         llvm::all_equal(llvm::map_range(fields, getNumParts));
}

bool dxil::isLaneOf(Value vector, Value index) {
  std::optional<APInt> bits = getConstantBits(index);
  if (!bits || !isFixedVector(vector.getType()))
    return false;
  int64_t count = countParts(vector);
  note({bits->ult(count) ? Fact::Below : Fact::NotBelow, index, {}, count});
  return bits->ult(count);
}

bool dxil::hasConstantParts(Value whole) {
  Operation *op = whole.getDefiningOp();
  if (auto constant = dyn_cast_or_null<LLVM::ConstantOp>(op))
    return isa<ArrayAttr, StringAttr, DenseElementsAttr>(constant.getValue());
  return isa_and_nonnull<LLVM::ZeroOp, LLVM::UndefOp, LLVM::PoisonOp>(op);
}

bool dxil::canBeLanes(ValueRange values) {
  return !values.empty() &&
         VectorType::isValidElementType(values.front().getType());
}

bool dxil::hasOnlyNativeVectors(OpLike op) {
  auto isFine = [&](Type type) {
    return !isa<VectorType>(type) || isNativeVector(type, op);
  };
  return llvm::all_of(op->getResultTypes(), isFine) &&
         llvm::all_of(op->getOperandTypes(), isFine);
}

//===- Parts and wholes ---------------------------------------------------===//

Value dxil::buildLanes(OpBuilder &builder, Location loc, const Values &lanes) {
  return buildWhole(builder, loc,
                    VectorType::get(lanes.size(), lanes.front().getType()),
                    lanes);
}

Value dxil::buildWhole(OpBuilder &builder, Location loc, TypeLike type,
                       const Values &parts) {
  if (isa<VectorType>(Type(type)))
    return dx::LanesOp::create(builder, loc, Type(type), parts);
  return dx::FieldsOp::create(builder, loc, Type(type), parts);
}

Value dxil::buildPart(OpBuilder &builder, Location loc, Value whole,
                      Number index) {
  // Looking through glue and constants saves making an op only to cancel it.
  if (isa_and_nonnull<dx::LanesOp, dx::FieldsOp>(whole.getDefiningOp()))
    return whole.getDefiningOp()->getOperand(index);
  if (isFixedVector(whole.getType()) && hasConstantParts(whole) && index >= 0 &&
      index < countParts(whole))
    return buildConstantPart(builder, loc, whole, index);
  if (!isa<VectorType>(whole.getType()))
    return LLVM::ExtractValueOp::create(builder, loc, whole, index.value);
  return LLVM::ExtractElementOp::create(
      builder, loc, whole, buildInt(builder, loc, builder.getI32Type(), index));
}

static Attribute getConstantPart(Attribute whole, Type wholeType,
                                 uint64_t index) {
  Type type = getPartType(wholeType, index);
  if (auto parts = dyn_cast<ArrayAttr>(whole))
    return parts[index];
  if (auto text = dyn_cast<StringAttr>(whole))
    return IntegerAttr::get(
        type, APInt(8, static_cast<uint8_t>(text.getValue()[index])));
  auto elements = cast<DenseElementsAttr>(whole);
  // Nested arrays and vectors are one flat list.
  int64_t count = elements.getNumElements() / *getNumParts(wholeType);
  auto first = elements.value_begin<Attribute>() + index * count;
  if (!getNumParts(type))
    return *first;
  auto shape = isa<VectorType>(type)
                   ? cast<ShapedType>(type)
                   : RankedTensorType::get(count, elements.getElementType());
  return DenseElementsAttr::get(shape,
                                SmallVector<Attribute>(first, first + count));
}

Value dxil::buildConstantPart(OpBuilder &builder, Location loc, Value whole,
                              Number index) {
  Operation *op = whole.getDefiningOp();
  Type type = getPartType(whole.getType(), index);
  if (isa<LLVM::UndefOp, LLVM::PoisonOp>(op))
    return buildOp(builder, loc, op->getName().getStringRef(), type, {});
  auto constant = dyn_cast<LLVM::ConstantOp>(op);
  Attribute part =
      constant ? getConstantPart(constant.getValue(), whole.getType(), index)
               : Attribute();
  if (!part || isa<LLVM::ZeroAttr>(part))
    return noteMade(
        {Fact::PartOf, buildZero(builder, loc, type), whole, index});
  if (isa<LLVM::UndefAttr, LLVM::PoisonAttr>(part))
    return LLVM::UndefOp::create(builder, loc, type);
  return noteMade({Fact::PartOf,
                   LLVM::ConstantOp::create(builder, loc, type, part), whole,
                   index});
}

SmallVector<Value> dxil::buildParts(OpBuilder &builder, Location loc,
                                    Value whole, int64_t first, int64_t end) {
  SmallVector<Value> parts;
  end = std::min(end, countParts(whole));
  for (int64_t index = std::max<int64_t>(first, 0); index < end; ++index)
    parts.push_back(buildPart(builder, loc, whole, index));
  return parts;
}

//===- Turns --------------------------------------------------------------===//

Value dxil::buildCurrentPart(OpBuilder &builder, Location loc, Value value) {
  return isComposite(value.getType()) && hasCurrentPart(value)
             ? buildPart(builder, loc, value, getTurn())
             : value;
}

SmallVector<Value> dxil::buildCurrentParts(OpBuilder &builder, Location loc,
                                           ValueRange values) {
  return llvm::map_to_vector(values, [&](Value value) {
    return buildCurrentPart(builder, loc, value);
  });
}

Type dxil::getOneLaneType(TypeLike type) {
  auto record = dyn_cast<LLVM::LLVMStructType>(Type(type));
  if (!record)
    return getLaneType(type);
  return LLVM::LLVMStructType::getLiteral(
      type.getContext(), llvm::map_to_vector(record.getBody(), [](Type field) {
        return getLaneType(field);
      }));
}

void dxil::visitParts(TypeLike whole) {
  RuleContext::get().repetition.goesOn = getTurn() + 1 < countParts(whole);
}

Value dxil::gatherParts(OpBuilder &builder, Location loc, TypeLike whole,
                        Value part) {
  Repetition &repetition = RuleContext::get().repetition;
  repetition.gathered.push_back(part);
  visitParts(whole);
  return repetition.goesOn
             ? part
             : buildWhole(builder, loc, whole, repetition.gathered);
}

Value dxil::gatherLanes(OpBuilder &builder, Location loc, TypeLike whole,
                        Value lane) {
  if (isFixedVector(whole))
    return gatherParts(builder, loc, whole, lane);
  Repetition &repetition = RuleContext::get().repetition;
  repetition.gathered.push_back(lane);
  visitParts(getPartType(whole, 0));
  if (repetition.goesOn || lane.getType() != getOneLaneType(whole))
    return lane;
  SmallVector<Value> fields;
  for (int64_t field : llvm::seq(countParts(whole)))
    fields.push_back(buildLanes(
        builder, loc, llvm::map_to_vector(repetition.gathered, [&](Value one) {
          return buildPart(builder, loc, one, field);
        })));
  return buildWhole(builder, loc, whole, fields);
}

Value dxil::foldParts(TypeLike whole, Value value) {
  visitParts(whole);
  if (!RuleContext::get().repetition.passedOn)
    passOn(value);
  return value;
}

Value dxil::reduceParts(OpBuilder &builder, Location loc, Value whole,
                        Value value) {
  return foldParts(whole,
                   getTurn() == 0 ? buildPart(builder, loc, whole, 0) : value);
}

Value dxil::buildUnfinished(OpBuilder &builder, Location loc, TypeLike type) {
  Value soFar = getSoFar({});
  return soFar ? soFar : LLVM::PoisonOp::create(builder, loc, Type(type));
}
