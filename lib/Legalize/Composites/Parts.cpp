#include "lib/Analysis/Constants.h"
#include "lib/Legalize/Composites/Steps.h"
#include "lib/Legalize/RuleSupport.h"

using namespace mlir;
using namespace mlir::dxil;

static Value buildConstant(OpBuilder &builder, Location loc, Type type,
                           Attribute value) {
  if (isa<LLVM::ZeroAttr>(value))
    return buildZero(builder, loc, type);
  if (isa<LLVM::UndefAttr, LLVM::PoisonAttr>(value))
    return LLVM::UndefOp::create(builder, loc, type);
  return LLVM::ConstantOp::create(builder, loc, type, value);
}

static Attribute getConstantPart(Attribute whole, Type wholeType,
                                 uint64_t index) {
  Type type = getPartType(wholeType, index);
  if (auto parts = dyn_cast<ArrayAttr>(whole))
    return parts[index];
  if (auto text = dyn_cast<StringAttr>(whole))
    return IntegerAttr::get(
        type, APInt(8, static_cast<uint8_t>(text.getValue()[index])));
  auto elements = dyn_cast<DenseElementsAttr>(whole);
  if (!elements)
    return {};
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

/// A part of glue or of a constant; null for any other value.
static Value findPart(OpBuilder &builder, Location loc, Value whole,
                      uint64_t index) {
  Operation *op = whole.getDefiningOp();
  if (!op)
    return {};
  Type type = getPartType(whole.getType(), index);
  if (isa<dx::LanesOp, dx::FieldsOp>(op))
    return op->getOperand(index);
  if (isa<LLVM::ZeroOp>(op))
    return buildZero(builder, loc, type);
  if (isa<LLVM::UndefOp, LLVM::PoisonOp>(op))
    return buildOp(builder, loc, op->getName().getStringRef(), type, {});
  if (auto constant = dyn_cast<LLVM::ConstantOp>(op))
    if (Attribute part =
            getConstantPart(constant.getValue(), whole.getType(), index))
      return buildConstant(builder, loc, type, part);
  return {};
}

static Value takeLane(LLVM::ExtractElementOp op, OpBuilder &builder) {
  std::optional<APInt> index = getConstantBits(op.getPosition());
  Value vector = op.getVector();
  if (!index || !isFixedVector(vector.getType()))
    return {};
  if (index->uge(*getNumParts(vector.getType())))
    return LLVM::PoisonOp::create(builder, op.getLoc(), op.getType());
  // A native vector keeps its insertions, but this lane need not wait for them.
  while (auto insert = vector.getDefiningOp<LLVM::InsertElementOp>()) {
    std::optional<APInt> inserted = getConstantBits(insert.getPosition());
    if (!inserted)
      break;
    if (APInt::isSameValue(*inserted, *index))
      return insert.getValue();
    vector = insert.getVector();
  }
  return findPart(builder, op.getLoc(), vector, index->getZExtValue());
}

static Value takeField(LLVM::ExtractValueOp op, OpBuilder &builder) {
  ArrayRef<int64_t> position = op.getPosition();
  Value part =
      findPart(builder, op.getLoc(), op.getContainer(), position.front());
  if (!part || position.size() == 1)
    return part;
  return LLVM::ExtractValueOp::create(builder, op.getLoc(), part,
                                      position.drop_front());
}

static LogicalResult take(Operation *op, PatternRewriter &rewriter) {
  Value part;
  if (auto lane = dyn_cast<LLVM::ExtractElementOp>(op))
    part = takeLane(lane, rewriter);
  else if (auto field = dyn_cast<LLVM::ExtractValueOp>(op))
    part = takeField(field, rewriter);
  if (part)
    rewriter.replaceOp(op, part);
  return success(part != nullptr);
}

constexpr NativeRule dxil::takePart{
    "TakePart", "", take,
    "lanes(a, b)[1] => b, and likewise for fields and constants"};

static LogicalResult splitFields(Operation *op, PatternRewriter &rewriter) {
  if (!isa<LLVM::InsertValueOp, LLVM::SelectOp, LLVM::FreezeOp>(op) ||
      !isAggregate(op->getResult(0).getType()))
    return failure();
  Location loc = op->getLoc();
  bool isSelect = isa<LLVM::SelectOp>(op);
  SmallVector<Value> fields =
      buildParts(rewriter, loc, op->getOperand(isSelect ? 1 : 0));
  if (auto insert = dyn_cast<LLVM::InsertValueOp>(op)) {
    ArrayRef<int64_t> position = insert.getPosition();
    Value &field = fields[position.front()];
    field = position.size() == 1
                ? insert.getValue()
                : LLVM::InsertValueOp::create(rewriter, loc, field,
                                              insert.getValue(),
                                              position.drop_front());
  } else {
    for (auto [index, field] : llvm::enumerate(fields))
      field = isSelect ? LLVM::SelectOp::create(
                             rewriter, loc, op->getOperand(0), field,
                             buildPart(rewriter, loc, op->getOperand(2), index))
                             .getResult()
                       : LLVM::FreezeOp::create(rewriter, loc, field);
  }
  rewriter.replaceOp(
      op, buildWhole(rewriter, loc, op->getResult(0).getType(), fields));
  return success();
}

constexpr NativeRule dxil::splitByField{
    "SplitByField", "", splitFields,
    "insertvalue, select or freeze of an aggregate => its fields"};

/// The vector that `lanes` are all the lanes of, in order.
static Value findSourceVector(ValueRange lanes, Type type) {
  Value source;
  for (auto [index, lane] : llvm::enumerate(lanes)) {
    auto extract = lane.getDefiningOp<LLVM::ExtractElementOp>();
    if (!extract || !isIntEqual(extract.getPosition(), index) ||
        extract.getVector().getType() != type ||
        (source && extract.getVector() != source))
      return {};
    source = extract.getVector();
  }
  return source;
}

static LogicalResult rebuild(Operation *op, PatternRewriter &rewriter) {
  if (!isa<dx::LanesOp, dx::FieldsOp>(op))
    return failure();
  Location loc = op->getLoc();
  Type type = op->getResult(0).getType();
  Value whole = findSourceVector(op->getOperands(), type);
  if (!whole) {
    whole = LLVM::PoisonOp::create(rewriter, loc, type);
    for (auto [index, part] : llvm::enumerate(op->getOperands())) {
      if (isAggregate(type))
        whole = LLVM::InsertValueOp::create(rewriter, loc, whole, part, index);
      else
        whole = LLVM::InsertElementOp::create(
            rewriter, loc, whole, part,
            buildInt(rewriter, loc, rewriter.getI32Type(), index));
    }
  }
  rewriter.replaceOp(op, whole);
  return success();
}

constexpr NativeRule dxil::rebuildWhole{
    "RebuildWhole", "", rebuild,
    "lanes or fields that an op needs whole => insertions"};
