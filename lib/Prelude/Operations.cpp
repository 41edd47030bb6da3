#include "lib/Prelude/Operations.h"

#include "dialect/DXIL/Dialect.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr int64_t kNumComponents = 4;

Value dxil::getBoundHandle(Value handle) {
  Operation *op = handle.getDefiningOp();
  bool isBound = op && op->getNumOperands() == 1 &&
                 isa<dxil::HandleType>(op->getOperand(0).getType());
  return isBound ? op->getOperand(0) : Value();
}

bool dxil::hasOneOrTwoLongs(Value value) {
  Type type = dx::getLoadedType(value.getType());
  Type lane = getLaneType(type);
  return (lane.isInteger(64) || lane.isF64()) && dx::getNumLanes(type) <= 2;
}

//===- Arguments ----------------------------------------------------------===//

Value dxil::buildUnused(OpBuilder &builder, Location loc, TypeLike type) {
  return buildOp(builder, loc, "dxil.undef", getElementTypeOrSelf(Type(type)),
                 {});
}

static SmallVector<Value> getLanes(OpBuilder &builder, Location loc,
                                   Value value) {
  return isa<VectorType>(value.getType()) ? buildParts(builder, loc, value)
                                          : SmallVector<Value>{value};
}

SmallVector<Value> dxil::buildSpread(OpBuilder &builder, Location loc,
                                     Value value, int64_t count, int64_t used) {
  SmallVector<Value> lanes = getLanes(builder, loc, value);
  lanes.resize(used, Value(lanes.front()));
  lanes.resize(count, buildUnused(builder, loc, value));
  return lanes;
}

static Value buildFromLanes(OpBuilder &builder, Location loc, Type type,
                            ArrayRef<Value> lanes) {
  if (std::optional<uint64_t> count = getNumParts(type))
    return buildWhole(builder, loc, type, lanes.take_front(*count));
  return lanes.front();
}

Value dxil::buildMoves(OpBuilder &builder, Location loc, Value offset,
                       TypeLike type, int64_t used) {
  SmallVector<Value> lanes = buildSpread(builder, loc, offset, used, used);
  lanes.resize(kNumComponents, buildZero(builder, loc, builder.getI32Type()));
  return buildFromLanes(builder, loc, type, lanes);
}

SmallVector<Value> dxil::buildFilled(OpBuilder &builder, Location loc,
                                     Value value) {
  return buildSpread(builder, loc, value, kNumComponents, kNumComponents);
}

static IntegerAttr getMask(MLIRContext *context, int64_t count) {
  return Builder(context).getI8IntegerAttr(
      static_cast<int8_t>((1 << count) - 1));
}

IntegerAttr dxil::getLaneMask(Value value) {
  return getMask(value.getContext(),
                 dx::getNumLanes(dx::getLoadedType(value.getType())));
}

IntegerAttr dxil::getLaneAlignment(Value value) {
  return Builder(value.getContext())
      .getI32IntegerAttr(getWidth(dx::getLoadedType(value.getType())) / 8);
}

bool dxil::isLoadedLane(Value result) {
  Operation *load = result.getDefiningOp();
  return load && load->getNumResults() > kNumComponents;
}

IntegerAttr dxil::getUsedMask(Value result) {
  Operation *load = result.getDefiningOp();
  int64_t count = kNumComponents;
  while (count > 1 && load->getResult(count - 1).use_empty())
    --count;
  return getMask(result.getContext(), count);
}

//===- Vectors ------------------------------------------------------------===//

Value dxil::buildPermuted(OpBuilder &builder, Location loc, Value vector,
                          int64_t count,
                          function_ref<int64_t(int64_t)> source) {
  SmallVector<int32_t> mask;
  for (int64_t lane : llvm::seq(count))
    mask.push_back(static_cast<int32_t>(source(lane)));
  return LLVM::ShuffleVectorOp::create(builder, loc, vector, vector, mask);
}

Value dxil::buildConcatenated(OpBuilder &builder, Location loc, Value first,
                              Value second) {
  SmallVector<Value> lanes = getLanes(builder, loc, first);
  lanes.append(getLanes(builder, loc, second));
  return buildLanes(builder, loc, lanes);
}

Value dxil::buildRepeated(OpBuilder &builder, Location loc, Value scalar,
                          TypeLike type) {
  if (!isa<VectorType>(Type(type)))
    return scalar;
  return buildLanes(builder, loc,
                    SmallVector<Value>(dx::getNumLanes(type), scalar));
}

//===- Words --------------------------------------------------------------===//

/// By way of i64, a double would make the shader need 64-bit integers.
static Value buildWordPair(OpBuilder &builder, Location loc, Value lane) {
  Type word = builder.getI32Type();
  if (lane.getType().isF64())
    return buildOp(builder, loc, "dx.splitdouble", getPairType(word), lane);
  return LLVM::BitcastOp::create(builder, loc, VectorType::get(2, word), lane);
}

static Value buildFromWordPair(OpBuilder &builder, Location loc, Type lane,
                               ArrayRef<Value> words) {
  if (lane.isF64())
    return buildOp(builder, loc, "dx.asdouble", lane, words);
  return LLVM::BitcastOp::create(builder, loc, lane,
                                 buildLanes(builder, loc, words));
}

Type dxil::getWordsType(TypeLike type) {
  Builder builder(type.getContext());
  Type value = dx::getLoadedType(type);
  Type words =
      VectorType::get(2 * dx::getNumLanes(value), builder.getI32Type());
  if (value == type)
    return words;
  return LLVM::LLVMStructType::getLiteral(builder.getContext(),
                                          {words, builder.getI1Type()});
}

Value dxil::buildWords(OpBuilder &builder, Location loc, Value value) {
  SmallVector<Value> words;
  for (Value lane : getLanes(builder, loc, value))
    words.append(buildParts(builder, loc, buildWordPair(builder, loc, lane)));
  return buildLanes(builder, loc, words);
}

Value dxil::buildFromWords(OpBuilder &builder, Location loc, TypeLike type,
                           Value words) {
  SmallVector<Value> parts = buildParts(builder, loc, words);
  if (Type value = dx::getLoadedType(type); value != type)
    return buildWhole(
        builder, loc, type,
        {buildFromWords(builder, loc, value, parts[0]), parts[1]});
  SmallVector<Value> lanes;
  for (size_t low = 0; low < parts.size(); low += 2)
    lanes.push_back(buildFromWordPair(builder, loc, getLaneType(type),
                                      {parts[low], parts[low + 1]}));
  return buildFromLanes(builder, loc, type, lanes);
}

//===- Operations ---------------------------------------------------------===//

Operation *dxil::buildOperation(OpBuilder &builder, Location loc,
                                StringRef name, const OperationRecord &record,
                                TypeRange results, const Arguments &arguments) {
  OperationState state(loc, name);
  state.addTypes(results);
  for (auto [attribute, argument] :
       llvm::zip_equal(record.arguments, arguments.list)) {
    if (auto value = dyn_cast<Value>(argument))
      state.addOperands(value);
    else
      state.addAttribute(attribute, cast<Attribute>(argument));
  }
  return builder.create(state);
}

Value dxil::buildFetch(OpBuilder &builder, Location loc, StringRef name,
                       const OperationRecord &record, int64_t count,
                       bool hasStatus, TypeLike type,
                       const Arguments &arguments) {
  Type value = dx::getLoadedType(type);
  SmallVector<Type> types(count,
                          getNumParts(value) ? getPartType(value, 0) : value);
  if (hasStatus)
    types.push_back(builder.getI32Type());
  SmallVector<Value> results =
      buildOperation(builder, loc, name, record, types, arguments)
          ->getResults();
  Value fetched = buildFromLanes(builder, loc, value, results);
  if (value == type)
    return fetched;
  Value isMapped = buildOp(builder, loc, "dxil.check_access_fully_mapped",
                           builder.getI1Type(), results.back());
  return buildWhole(builder, loc, type, {fetched, isMapped});
}
