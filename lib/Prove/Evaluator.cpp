#include "lib/Prove/Evaluator.h"

#include "dialect/DX/Glue.h"
#include "lib/Prove/FloatTerms.h"
#include "llvm/Support/SaveAndRestore.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::FastmathFlags;

static SmallVector<Type> flatten(TypeRange types) {
  return getScalarTypes(types).value_or(SmallVector<Type>());
}

Scalars Evaluator::makeInput(Type type, bool mayBePoison) {
  Scalars scalars;
  for (Type scalar : flatten(type)) {
    if (isa<FloatType>(scalar))
      floatUnknowns.insert(terms.unknowns.size());
    scalars.push_back(give(terms.unknown(getScalarWidth(scalar, layout))));
    if (!mayBePoison)
      continue;
    poisonUnknowns.insert(terms.unknowns.size());
    scalars.back().poison = isSet(terms.unknown(1));
  }
  return scalars;
}

void Evaluator::takeForConstant(Value value) {
  inputs.push_back(value);
  Scalars scalars = makeInput(value.getType(), /*mayBePoison=*/false);
  for (auto &own : known)
    own[value] = scalars;
}

Scalars Evaluator::get(ValueRange values, unsigned thread) {
  Scalars all;
  for (Value value : values) {
    auto [entry, isInput] = known[thread].try_emplace(value);
    if (isInput && thread == 0)
      inputs.push_back(value);
    if (isInput)
      entry->second = makeInput(value.getType(), /*mayBePoison=*/true);
    llvm::append_range(all, entry->second);
  }
  return all;
}

void Evaluator::setAll(ValueRange values, unsigned thread,
                       ArrayRef<Scalar> scalars) {
  for (Value value : values) {
    size_t count = flatten(value.getType()).size();
    set(value, thread, scalars.take_front(count).vec());
    scalars = scalars.drop_front(count);
  }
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

Scalars prove::applyMeaning(Call &call, const Meaning &meaning) {
  Scalars results = meaning.apply(call);
  if (!call.ignoresFlags)
    applyFastMath(call, results);
  return results;
}

static bool areLiterals(ArrayRef<Scalars> operands) {
  return llvm::all_of(operands, [](const Scalars &operand) {
    return llvm::all_of(operand, [](const Scalar &scalar) {
      return isLiteral(scalar.bits) && isLiteral(scalar.poison);
    });
  });
}

Term Evaluator::evaluateMeaning(Operation *op, Effects &effects,
                                const Witness &witness) {
  const Meaning *meaning = undefIsZero && isa<LLVM::UndefOp>(op)
                               ? Meanings::find("llvm.mlir.zero")
                               : Meanings::find(op, Reach::Group);
  std::vector<std::vector<Scalars>> operands(known.size());
  for (auto [index, own] : llvm::enumerate(operands))
    for (Value operand : op->getOperands())
      own.push_back(get(operand, index));
  Term undefined = terms.context.bool_val(false);
  for (unsigned index : llvm::seq<unsigned>(known.size())) {
    Thread thread{scene,         effects, witness.effects, index,
                  guards[index], guards,  operands};
    Call call{terms,
              layout,
              op,
              operands[index],
              flatten(op->getResultTypes()),
              index == 0 ? witness.results : nullptr,
              witness.ignoresFlags,
              terms.context.bool_val(false),
              /*pointerWidth=*/0,
              &thread};
    Scalars results = applyMeaning(call, *meaning);
    // A counter must stay a number, to tell when its loop ends.
    if (scene.reach > Reach::Values && meaning->reach == Reach::Values &&
        areLiterals(call.operands))
      for (Scalar &result : results)
        result = {result.bits.simplify(), result.poison.simplify()};
    setAll(op->getResults(), index, results);
    undefined = either(undefined, both(guards[index], call.undefined));
  }
  return undefined;
}

//===- Loops and branches -------------------------------------------------===//

/// False only if the premises rule it out.
bool Evaluator::canHold(const Term &condition) {
  constexpr unsigned kGlance = 100000;
  if (isLiteral(condition) || scene.longestLength == 0)
    return !condition.is_false();
  z3::solver solver = makeSolver(terms.context, kGlance);
  solver.add(both(scene.premises, condition));
  return solver.check() != z3::unsat;
}

/// A branch is a loop of one turn. A loop runs to its end if it is plain to see
/// when that comes. If not, it gets the turns that a transfer may need, or else
/// one to try a `cmpxchg` again.
Term Evaluator::evaluateBody(Operation *op, Effects &effects) {
  constexpr unsigned kMostTurns = 256;
  Block &body = op->getRegion(0).front();
  bool isLoop = isa<dx::RepeatOp>(op);
  llvm::SaveAndRestore outerGuards(guards);
  Term undefined = terms.context.bool_val(false);
  auto enterIf = [&](Value flag) {
    for (auto [thread, guard] : llvm::enumerate(guards)) {
      Scalar bit = get(flag, thread).front();
      undefined = either(undefined, both(guard, bit.poison));
      guard = both(guard, equals(bit.bits, number(bit.bits, 1)));
    }
  };
  std::vector<Scalars> carried;
  for (unsigned thread : llvm::seq<unsigned>(known.size()))
    carried.push_back(get(op->getOperands().drop_front(), thread));
  std::vector<Scalars> results = carried;
  unsigned openTurns = std::max(scene.longestLength, 1U);
  enterIf(op->getOperand(0));
  for (Term last = outerGuards.get().front(); canHold(guards.front());) {
    if (isLoop && (++effects.turns > kMostTurns ||
                   (!z3::eq(last, guards.front()) && openTurns-- == 0))) {
      effects.exceeded = either(effects.exceeded, guards.front());
      break;
    }
    last = guards.front();
    for (auto [thread, scalars] : llvm::enumerate(carried))
      setAll(body.getArguments(), thread, scalars);
    for (Operation &inner : body.without_terminator())
      undefined = either(undefined, evaluate(&inner, effects));
    ValueRange passed = body.getTerminator()->getOperands();
    for (auto [thread, scalars] : llvm::enumerate(carried)) {
      scalars = get(passed.drop_front(isLoop), thread);
      for (auto [result, next] : llvm::zip_equal(results[thread], scalars))
        result = guards[thread].is_true() ? next
                                          : pick(guards[thread], next, result);
    }
    if (!isLoop)
      break;
    enterIf(passed.front());
  }
  for (auto [thread, scalars] : llvm::enumerate(results))
    setAll(op->getResults(), thread, scalars);
  return undefined;
}

Term Evaluator::evaluate(Operation *op, Effects &effects,
                         const Witness &witness) {
  return op->getNumRegions() > 0 ? evaluateBody(op, effects)
                                 : evaluateMeaning(op, effects, witness);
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
