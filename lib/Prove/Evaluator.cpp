#include "lib/Prove/Evaluator.h"

#include "lib/Prove/FloatTerms.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::FastmathFlags;

static SmallVector<Type> flatten(TypeRange types) {
  return getScalarTypes(types).value_or(SmallVector<Type>());
}

Scalars Evaluator::get(ValueRange values) {
  Scalars all;
  for (Value value : values) {
    auto [entry, isInput] = known.try_emplace(value);
    if (isInput) {
      inputs.push_back(value);
      for (Type type : flatten(value.getType())) {
        if (isa<FloatType>(type))
          floatUnknowns.insert(terms.unknowns.size());
        Term bits = terms.unknown(layout.bitSize(type));
        poisonUnknowns.insert(terms.unknowns.size());
        entry->second.push_back({bits, isSet(terms.unknown(1))});
      }
    }
    llvm::append_range(all, entry->second);
  }
  return all;
}

/// nnan and ninf make poison. nsz lets a replacement give the other zero.
static void applyFastMath(Call &call, Scalars &results) {
  FastmathFlags flags = getFastMath(call.op);
  if (flags == FastmathFlags::none)
    return;
  z3::context &context = call.terms.context;
  auto isForbidden = [&](Type type, const Term &bits) {
    Term result = context.bool_val(false);
    if (isa<FloatType>(type) && bitEnumContainsAll(flags, FastmathFlags::nnan))
      result = result || toReal(bits).mk_is_nan();
    if (isa<FloatType>(type) && bitEnumContainsAll(flags, FastmathFlags::ninf))
      result = result || toReal(bits).mk_is_inf();
    return result;
  };
  // The arm that a select does not choose does not count.
  bool isSelect = call.op->getName().stripDialect() == "select";
  bool isByLane = llvm::all_of(call.operands,
                               [&](const Scalars &operand) {
                                 return operand.size() == results.size();
                               }) &&
                  !llvm::is_contained(
                      {"dx.normalize", "dx.cross", "llvm.intr.matrix.multiply"},
                      getMeaningName(call.op));
  for (auto [index, result] : llvm::enumerate(results)) {
    Type type = call.resultTypes[index];
    result.poison = result.poison || isForbidden(type, result.bits);
    for (auto [value, operand] :
         llvm::zip(call.op->getOperands(), call.operands))
      for (auto [lane, laneType] : llvm::enumerate(flatten(value.getType())))
        if (!isSelect && (!isByLane || lane == index))
          result.poison =
              result.poison || isForbidden(laneType, operand[lane].bits);
    if (call.witness && isa<FloatType>(type) &&
        bitEnumContainsAll(flags, FastmathFlags::nsz))
      result.bits =
          ite(isZeroFloat(result.bits),
              call.either(index, result.bits, negateFloat(result.bits)),
              result.bits);
  }
}

Scalars prove::applyMeaning(Call &call, StringRef name) {
  Scalars results = (*Meanings::find(name))(call);
  if (!call.ignoresFlags)
    applyFastMath(call, results);
  return results;
}

Term Evaluator::evaluate(Operation *op, const Scalars *witness,
                         bool ignoresFlags) {
  Call call{terms,
            layout,
            op,
            {},
            flatten(op->getResultTypes()),
            witness,
            ignoresFlags,
            terms.context.bool_val(false)};
  for (Value operand : op->getOperands())
    call.operands.push_back(get(operand));
  StringRef name = getMeaningName(op);
  if (undefIsZero && name == "llvm.mlir.undef")
    name = "llvm.mlir.zero";
  Scalars results = applyMeaning(call, name);
  ArrayRef<Scalar> rest = results;
  for (Value result : op->getResults()) {
    size_t count = flatten(result.getType()).size();
    known[result] = rest.take_front(count).vec();
    rest = rest.drop_front(count);
  }
  return call.undefined;
}

//===- Samples ------------------------------------------------------------===//

static APInt randomBits(std::mt19937_64 &random, unsigned width) {
  SmallVector<uint64_t> words(APInt::getNumWords(width));
  for (uint64_t &word : words)
    word = random();
  return {width, words};
}

APInt prove::sampleInteger(std::mt19937_64 &random, unsigned width) {
  auto below = [&](uint64_t limit) {
    return APInt(64, random() % limit).zextOrTrunc(width);
  };
  switch (random() % 6) {
  case 0:
    return below(5) - 2;
  case 1:
    return APInt::getSignedMinValue(width) + below(3) - 1;
  case 2:
    return APInt::getOneBitSet(width, random() % width) + below(3) - 1;
  case 3:
    return below(width + 2);
  case 4:
    return randomBits(random, width).ashr(random() % width);
  default:
    return randomBits(random, width);
  }
}

APInt prove::sampleFloat(std::mt19937_64 &random, unsigned width) {
  constexpr double kEdges[] = {0,      1,      0.5,      1.5,    2,      2.5,
                               3,      65504,  65520,    0x1p23, 0x1p31, 0x1p32,
                               0x1p52, 0x1p63, INFINITY, NAN};
  APInt size(width, 0);
  switch (random() % 6) {
  case 0:
  case 1:
    size = fromDouble(kEdges[random() % std::size(kEdges)], width);
    break;
  case 2: // The neighbours of an edge, so also the least and the largest.
    size = fromDouble(kEdges[random() % std::size(kEdges)], width) +
           random() % 3 - 1;
    break;
  case 3:
    size = fromDouble(static_cast<double>(random() % 4096) / 256, width);
    break;
  case 4:
    size = randomBits(random, width).lshr(random() % 16);
    break;
  default:
    size = randomBits(random, width);
  }
  size.setBitVal(width - 1, random() % 2);
  return size;
}

SmallVector<APInt> Evaluator::sample(std::mt19937_64 &random,
                                     bool withPoison) const {
  SmallVector<APInt> values;
  for (auto [index, unknown] : llvm::enumerate(terms.unknowns)) {
    if (poisonUnknowns.contains(index))
      values.emplace_back(1, withPoison && random() % 4 == 0);
    else if (floatUnknowns.contains(index))
      values.push_back(sampleFloat(random, widthOf(unknown)));
    else
      values.push_back(sampleInteger(random, widthOf(unknown)));
  }
  return values;
}
