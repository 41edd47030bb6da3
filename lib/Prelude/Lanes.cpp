#include "lib/Prelude/Lanes.h"

#include "dialect/DX/Shapes.h"
#include "lib/Prelude/Numbers.h"
#include "llvm/Analysis/VectorUtils.h"

#include <numeric>

using namespace mlir;
using namespace mlir::dxil;

bool dxil::isNativeArithmetic(OpLike op) {
  Value computed = isa<LLVM::ICmpOp, LLVM::FCmpOp>(*op) || !op->getNumResults()
                       ? (op->getNumOperands() ? op->getOperand(0) : Value())
                       : op->getResult(0);
  return computed && !getLaneType(computed).isInteger(1) &&
         hasOnlyNativeVectors(op);
}

bool dxil::isLanewiseIntrinsic(StringAttr callee) {
  StringRef name = callee.getValue();
  return name.starts_with("llvm.") &&
         llvm::isTriviallyScalarizable(llvm::Intrinsic::lookupIntrinsicID(name),
                                       nullptr);
}

Value dxil::skipInsertions(Value vector, Value index) {
  while (auto insert = vector.getDefiningOp<LLVM::InsertElementOp>()) {
    if (!isOtherNumber(insert.getPosition(), index))
      break;
    vector = insert.getVector();
  }
  return vector;
}

Value dxil::buildShuffledLane(OpBuilder &builder, Location loc, Value first,
                              Value second, DenseI32ArrayAttr mask) {
  int64_t lane = getTurn() < mask.size() ? mask[getTurn()] : -1;
  if (hasPart(first, lane))
    return buildPart(builder, loc, first, lane);
  if (hasPart(second, lane - countParts(first)))
    return buildPart(builder, loc, second, lane - countParts(first));
  return LLVM::PoisonOp::create(builder, loc, getLaneType(first));
}

Value dxil::getSourceOfLanes(Value glue) {
  auto op = glue.getDefiningOp<dx::LanesOp>();
  if (!op)
    return {};
  Value source;
  for (auto [index, lane] : llvm::enumerate(op.getLanes())) {
    auto extract = lane.getDefiningOp<LLVM::ExtractElementOp>();
    if (!extract || !isIntEqual(extract.getPosition(), index) ||
        extract.getVector().getType() != glue.getType() ||
        (source && extract.getVector() != source))
      return {};
    source = extract.getVector();
  }
  return source;
}

//===- Paths into aggregates ----------------------------------------------===//

bool dxil::hasPath(Value whole, DenseI64ArrayAttr path) {
  Type type = whole.getType();
  for (int64_t step : path.asArrayRef()) {
    if (!isAggregate(type) || step < 0 || step >= countParts(type))
      return false;
    type = getPartType(type, step);
  }
  return true;
}

Value dxil::buildFieldAt(OpBuilder &builder, Location loc, Value whole,
                         DenseI64ArrayAttr path) {
  if (path.empty())
    return whole;
  return LLVM::ExtractValueOp::create(builder, loc, whole, path.asArrayRef());
}

Value dxil::buildWithFieldAt(OpBuilder &builder, Location loc, Value whole,
                             DenseI64ArrayAttr path, Value field) {
  if (path.empty())
    return field;
  return LLVM::InsertValueOp::create(builder, loc, whole, field, path);
}

bool dxil::isInsertedInto(Value whole) {
  unsigned numInsertions = 0;
  for (OpOperand &use : whole.getUses()) {
    if (isa<LLVM::InsertValueOp>(use.getOwner()) && use.getOperandNumber() == 0)
      ++numInsertions;
    else if (!isa<LLVM::ExtractValueOp>(use.getOwner()))
      return false;
  }
  return numInsertions == 1;
}

SmallVector<Value> dxil::buildInsertedFields(OpBuilder &builder, Location loc,
                                             Value whole) {
  SmallVector<LLVM::InsertValueOp> chain;
  while (auto insert = whole.getDefiningOp<LLVM::InsertValueOp>()) {
    if (!chain.empty() && !isInsertedInto(whole))
      break;
    chain.push_back(insert);
    whole = insert.getContainer();
  }
  IRRewriter rewriter(builder);
  SmallVector<Value> fields(countParts(whole));
  auto getField = [&](int64_t index) {
    return fields[index] ? fields[index]
                         : buildPart(rewriter, loc, whole, index);
  };
  for (LLVM::InsertValueOp insert : llvm::reverse(chain)) {
    rewriter.setInsertionPoint(insert);
    DenseI64ArrayAttr path = insert.getPositionAttr();
    fields[getFirstStep(path)] =
        isOneStep(path)
            ? insert.getValue()
            : buildWithFieldAt(rewriter, loc, getField(getFirstStep(path)),
                               getOtherSteps(path), insert.getValue());
    if (insert == chain.front())
      break;
    // An extraction would keep its link alive, and with it all before.
    for (Operation *user : llvm::to_vector(insert->getUsers())) {
      if (auto extract = dyn_cast<LLVM::ExtractValueOp>(user)) {
        path = extract.getPositionAttr();
        rewriter.replaceOp(extract, buildFieldAt(rewriter, extract.getLoc(),
                                                 getField(getFirstStep(path)),
                                                 getOtherSteps(path)));
      }
    }
  }
  for (auto [index, field] : llvm::enumerate(fields))
    field = getField(static_cast<int64_t>(index));
  return fields;
}

//===- Bitcasts -----------------------------------------------------------===//

/// Whether both are numbers, with the same bits in lanes of other widths.
static bool regroups(Type a, Type b) {
  return getLaneType(a).isIntOrFloat() && getLaneType(b).isIntOrFloat() &&
         !isScalableVector(a) && !isScalableVector(b) &&
         getWidth(a) != getWidth(b) &&
         getWidth(a) * dx::getNumLanes(a) == getWidth(b) * dx::getNumLanes(b);
}

bool dxil::hasWiderLanes(TypeLike wide, TypeLike narrow) {
  return regroups(wide, narrow) && getWidth(wide) % getWidth(narrow) == 0;
}

bool dxil::hasUnrelatedLanes(TypeLike a, TypeLike b) {
  return regroups(a, b) && !hasWiderLanes(a, b) && !hasWiderLanes(b, a);
}

Value dxil::buildWiderLane(OpBuilder &builder, Location loc, Value value,
                           TypeLike narrow) {
  int64_t lane = getTurn() / (getWidth(value) / getWidth(narrow));
  return hasPart(value, lane) ? buildPart(builder, loc, value, lane) : value;
}

Value dxil::buildBitsBelowLane(OpBuilder &builder, Location loc, TypeLike wide,
                               TypeLike narrow) {
  int64_t count = getWidth(wide) / getWidth(narrow);
  int64_t place = getTurn() % count;
  // The first lane holds the top bits on a big-endian target.
  if (ask<Layout>().get().isBigEndian())
    place = count - 1 - place;
  return buildInt(builder, loc, getBitsType(getLaneType(wide)),
                  place * getWidth(narrow));
}

SmallVector<Value> dxil::buildNarrowerLanes(OpBuilder &builder, Location loc,
                                            TypeLike wide, Value vector) {
  int64_t count = getWidth(wide) / getWidth(vector);
  return buildParts(builder, loc, vector, getTurn() * count,
                    (getTurn() + 1) * count);
}

Type dxil::getCommonLanesType(TypeLike a, TypeLike b) {
  unsigned width = std::gcd(getWidth(a), getWidth(b));
  return VectorType::get(getWidth(a) / width * dx::getNumLanes(a),
                         IntegerType::get(a.getContext(), width));
}
