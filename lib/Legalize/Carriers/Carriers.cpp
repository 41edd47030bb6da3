#include "lib/Legalize/Carriers/Carriers.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

struct Carrier {
  bool (*carries)(Type type);
  /// How many parts there are, and the type of each.
  int64_t (*count)(Type type);
  Type (*part)(Type type, int64_t index);
  /// The op that puts the parts together.
  StringLiteral join;
  /// Those that take the first part and the second. If empty, `buildPart` does.
  StringLiteral first = "", second = "";
};

} // namespace

template <int64_t Count>
static int64_t always(Type) {
  return Count;
}

static int64_t countEach(Type type) { return countParts(type); }
static Type getEach(Type type, int64_t index) {
  return getPartType(type, index);
}

/// The first row that fits a type is its own.
constexpr Carrier kCarriers[] = {
    {isFixedVector, countEach, getEach, "dx.lanes"},
    {isAggregate, countEach, getEach, "dx.fields"},
    {[](Type type) { return isa<LLVM::LLVMPointerType>(type); }, always<1>,
     [](Type type, int64_t) { return getAddressType(type); }, "llvm.inttoptr",
     "llvm.ptrtoint"},
    {[](Type type) { return isa<FloatType>(type); }, always<1>,
     [](Type type, int64_t) { return getBitsType(type); }, "llvm.bitcast",
     "llvm.bitcast"},
    {[](Type type) { return isWide(type) || type.isInteger(64); }, always<2>,
     [](Type type, int64_t) { return getScaledType(type, 1, 2); }, "dx.pair",
     "dx.low", "dx.high"},
    {[](Type type) { return isa<IntegerType>(type); }, always<1>,
     [](Type type, int64_t) { return getCarrierType(type); }, "llvm.trunc",
     "dx.anyext"},
};

static const Carrier &getCarrier(Type type) {
  return *llvm::find_if(kCarriers,
                        [&](const Carrier &row) { return row.carries(type); });
}

/// Visits each carrier of a value that starts `offset` bits into another.
static void forEachCarrier(Type type, uint64_t offset, Picks picks,
                           function_ref<void(Type, uint64_t)> visit) {
  if (!picks(type))
    return visit(type, offset);
  const Carrier &carrier = getCarrier(type);
  for (int64_t index : llvm::seq(carrier.count(type))) {
    Type part = carrier.part(type, index);
    uint64_t start = 0;
    if (index != 0)
      start = isComposite(type) ? 8 * ask<Layout>().offsetOf(type, index)
                                : index * getWidth(part);
    forEachCarrier(part, offset + start, picks, visit);
  }
}

SmallVector<Type> dxil::getCarriers(TypeRange types, Picks picks) {
  SmallVector<Type> carriers;
  for (Type type : types)
    forEachCarrier(type, 0, picks,
                   [&](Type part, uint64_t) { carriers.push_back(part); });
  return carriers;
}

SmallVector<uint64_t> dxil::getCarrierOffsets(Type type, Picks picks) {
  SmallVector<uint64_t> offsets;
  forEachCarrier(type, 0, picks,
                 [&](Type, uint64_t offset) { offsets.push_back(offset); });
  return offsets;
}

void dxil::takeApart(OpBuilder &builder, Location loc, Value value, Picks picks,
                     SmallVectorImpl<Value> &parts, Extension extension) {
  Type type = value.getType();
  if (!picks(type))
    return parts.push_back(value);
  const Carrier &carrier = getCarrier(type);
  for (int64_t index : llvm::seq(carrier.count(type))) {
    StringRef take = index == 0 ? carrier.first : carrier.second;
    if (take == "dx.anyext" && extension != Extension::Any)
      take = extension == Extension::Sign ? "llvm.sext" : "llvm.zext";
    Value part = take.empty() ? buildPart(builder, loc, value, index)
                              : buildOp(builder, loc, take,
                                        carrier.part(type, index), value);
    takeApart(builder, loc, part, picks, parts, extension);
  }
}

Value dxil::putTogether(OpBuilder &builder, Location loc, Type type,
                        Picks picks, ValueRange &parts) {
  if (!picks(type))
    return std::exchange(parts, parts.drop_front()).front();
  const Carrier &carrier = getCarrier(type);
  SmallVector<Value> joined;
  for (int64_t index : llvm::seq(carrier.count(type)))
    joined.push_back(
        putTogether(builder, loc, carrier.part(type, index), picks, parts));
  return buildOp(builder, loc, carrier.join, type, joined);
}

Value dxil::getSoleCarrier(Value value) {
  Operation *op = value.getDefiningOp();
  // The address of an object is made up, so it tells a debugger nothing.
  bool isGlue = op && getLaneType(value).isIntOrFloat() &&
                llvm::any_of(kCarriers, [&](const Carrier &row) {
                  return !row.first.empty() && row.second.empty() &&
                         op->getName().getStringRef() == row.join;
                });
  return isGlue ? op->getOperand(0) : Value();
}
