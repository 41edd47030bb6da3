// The operations across a wave or a quad.

#include "lib/Prove/Effects/Waves.h"
#include "lib/Prove/FloatTerms.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

//===- Waves --------------------------------------------------------------===//

Term prove::getLaneIndex(Lane &x, std::optional<unsigned> thread) {
  return getScene(x).getWave().lanes[thread.value_or(x.call.thread->index)];
}

const Scalar &prove::getPeer(Lane &x, unsigned thread, unsigned operand) {
  return x.call.thread->operands[thread][operand][x.index];
}

static Term takesPart(Lane &x, unsigned thread, Members members) {
  const Term &isActive = x.call.thread->guards[thread];
  return members ? both(isActive, members(thread)) : isActive;
}

/// Visits each thread's operand, and when that thread takes part.
static void forEachPeer(Lane &x, Members members, unsigned operand,
                        function_ref<void(const Term &, const Term &)> visit) {
  for (unsigned thread : llvm::seq(getScene(x).countThreads())) {
    Term counts = takesPart(x, thread, members);
    const Scalar &value = getPeer(x, thread, operand);
    x.poisonIf(both(counts, value.poison));
    visit(counts, value.bits);
  }
}

static bool hasFloats(Lane &x, unsigned operand = 0) {
  return isa<FloatType>(getElementTypeOrSelf(x.call.op->getOperand(operand)));
}

/// Halves are combined as floats, and the result is rounded.
static Term widenHalf(Lane &x, const Term &bits) {
  return widthOf(bits) == 16 ? convertFloat(x.terms, bits, 32) : bits;
}

static Term narrowTo(Lane &x, const Term &bits, unsigned width) {
  return widthOf(bits) == width ? bits : convertFloat(x.terms, bits, width);
}

static Term foldFloats(Lane &x, Fold fold, Members members, unsigned operand) {
  Term like = widenHalf(x, x[operand]);
  Term all = literal(like, fold == Fold::Sum       ? 0
                           : fold == Fold::Product ? 1
                                                   : NAN);
  forEachPeer(x, members, operand, [&](const Term &counts, const Term &bits) {
    Term next = widenHalf(x, bits);
    all = choose(counts,
                 fold == Fold::Sum ? addFloats(x.terms, all, next)
                 : fold == Fold::Product
                     ? multiplyFloats(x.terms, all, next)
                     : pickFloat(all, next, /*larger=*/fold == Fold::Max,
                                 /*nanWins=*/false),
                 all);
  });
  return narrowTo(x, all, widthOf(x[operand]));
}

Term prove::foldWave(Lane &x, Fold fold, Members members, unsigned operand) {
  if (hasFloats(x, operand))
    return foldFloats(x, fold, members, operand);
  using enum Fold;
  unsigned width = widthOf(x[operand]);
  Term neutral = makeBits(
      x.terms.context, fold == Product ? APInt(width, 1)
                       : fold == Min   ? APInt::getSignedMaxValue(width)
                       : fold == Max   ? APInt::getSignedMinValue(width)
                       : fold == UMin || fold == And ? APInt::getAllOnes(width)
                                                     : APInt::getZero(width));
  Term all = neutral;
  forEachPeer(x, members, operand, [&](const Term &counts, const Term &bits) {
    Term next = choose(counts, bits, neutral);
    all = fold == Sum       ? Term(all + next)
          : fold == Product ? Term(all * next)
          : fold == And     ? Term(all & next)
          : fold == Or      ? Term(all | next)
          : fold == Xor
              ? Term(all ^ next)
              : pickInteger(all, next, /*larger=*/fold == Max || fold == UMax,
                            /*isSigned=*/fold == Max || fold == Min);
  });
  return all;
}

static auto isBelow(Lane &x) {
  return [&x](unsigned thread) {
    return Term(ult(getLaneIndex(x, thread), getLaneIndex(x)));
  };
}

Term prove::foldPrefix(Lane &x, Fold fold) {
  return foldWave(x, fold, isBelow(x));
}

Term prove::countVotes(Lane &x, Members members, unsigned operand) {
  Term count = getScene(x).word(0);
  forEachPeer(x, members, operand, [&](const Term &counts, const Term &bits) {
    count = count + zeroResize(fromBool(counts && bits != 0), widthOf(count));
  });
  return count;
}

Term prove::areAllTrue(Lane &x, Members members, unsigned operand) {
  Term all = x.terms.context.bool_val(true);
  forEachPeer(x, members, operand, [&](const Term &counts, const Term &bits) {
    all = all && implies(counts, bits != 0);
  });
  return all;
}

Term prove::areAllEqual(Lane &x) {
  Term all = x.terms.context.bool_val(true);
  forEachPeer(x, nullptr, 0, [&](const Term &counts, const Term &bits) {
    all =
        all && implies(counts, hasFloats(x) ? fp_eq(toReal(widenHalf(x, bits)),
                                                    toReal(widenHalf(x, x[0])))
                                            : bits == x[0]);
  });
  return all;
}

/// Whether no active thread has a lower lane.
static Term isFirst(Lane &x, unsigned thread) {
  Term all = x.terms.context.bool_val(true);
  for (unsigned other : llvm::seq(getScene(x).countThreads()))
    all = all && implies(x.call.thread->guards[other],
                         uge(getLaneIndex(x, other), getLaneIndex(x, thread)));
  return all;
}

Term prove::isFirstLane(Lane &x) { return isFirst(x, x.call.thread->index); }

Term prove::readLane(Lane &x, Members members, unsigned operand) {
  Term result = x.any();
  forEachPeer(x, members, operand, [&](const Term &counts, const Term &bits) {
    result = choose(counts, bits, result);
  });
  return result;
}

Term prove::readFirstLane(Lane &x) {
  return readLane(x, [&](unsigned thread) { return isFirst(x, thread); });
}

Scalars prove::ballot(Call &call) {
  constexpr unsigned kLanes = 128;
  Lane x{call, call.terms, 0, 1, {}, call.terms.context.bool_val(false)};
  Term all = x.terms.context.bv_val(0, kLanes);
  unsigned thread = 0;
  forEachPeer(x, nullptr, 0, [&](const Term &counts, const Term &bits) {
    all = all | shl(zeroResize(fromBool(counts && bits != 0), kLanes),
                    zeroResize(getLaneIndex(x, thread++), kLanes));
  });
  Scalars words;
  for (unsigned index : llvm::seq(4))
    words.push_back({all.extract(32 * index + 31, 32 * index), x.poison});
  return words;
}

static void defineVotes(Meanings &m) {
  auto define = [&](StringRef names, const LaneMeaning &meaning) {
    m.defineByLane(names, meaning, Reach::Wave);
  };
  define("dx.wave.is.first.lane dxil.wave_is_first_lane", isFirstLane);
  define("dx.wave.all dxil.wave_all_true",
         [](Lane &x) { return areAllTrue(x); });
  define("dx.wave.any dxil.wave_any_true",
         [](Lane &x) { return countVotes(x) != 0; });
  define("dx.wave.active.countbits dxil.wave_all_bit_count",
         [](Lane &x) { return countVotes(x); });
  define("dx.wave.prefix.bit.count dxil.wave_prefix_bit_count",
         [](Lane &x) { return countVotes(x, isBelow(x)); });
  define("dx.wave.all.equal dxil.wave_active_all_equal", areAllEqual);
  m.define("dx.wave.ballot dxil.wave_active_ballot", ballot, Reach::Wave);
  define("dx.wave.readlane dxil.wave_read_lane_at", [](Lane &x) {
    return readLane(x, [&](unsigned thread) {
      return Term(getLaneIndex(x, thread) == x[1]);
    });
  });
  define("dxil.wave_read_lane_first", readFirstLane);
}

static void defineFolds(Meanings &m) {
  using enum Fold;
  for (auto [name, fold] : {std::pair<StringRef, Fold>("reduce.sum", Sum),
                            {"reduce.usum", Sum},
                            {"product", Product},
                            {"uproduct", Product},
                            {"reduce.min", Min},
                            {"reduce.max", Max},
                            {"reduce.umin", UMin},
                            {"reduce.umax", UMax},
                            {"reduce.and", And},
                            {"reduce.or", Or},
                            {"reduce.xor", Xor},
                            {"prefix.sum", Sum},
                            {"prefix.usum", Sum},
                            {"prefix.product", Product},
                            {"prefix.uproduct", Product}})
    m.defineByLane(("dx.wave." + name).str(),
                   [=](Lane &x) {
                     return name.starts_with("prefix") ? foldPrefix(x, fold)
                                                       : foldWave(x, fold);
                   },
                   Reach::Wave);

  // By DXIL's numbers for the kind and the sign.
  auto getFold = [](Lane &x) {
    constexpr Fold kFolds[2][4] = {{Sum, Product, Min, Max},
                                   {Sum, Product, UMin, UMax}};
    return kFolds[x.call.getInteger("sign") && !hasFloats(x)]
                 [x.call.getInteger("kind")];
  };
  m.defineByLane(
      "dxil.wave_active_op", [=](Lane &x) { return foldWave(x, getFold(x)); },
      Reach::Wave);
  m.defineByLane(
      "dxil.wave_prefix_op", [=](Lane &x) { return foldPrefix(x, getFold(x)); },
      Reach::Wave);
  m.defineByLane(
      "dxil.wave_active_bit",
      [](Lane &x) {
        constexpr Fold kFolds[] = {And, Or, Xor};
        return foldWave(x, kFolds[x.call.getInteger("kind")]);
      },
      Reach::Wave);
}

//===- Quads --------------------------------------------------------------===//

/// The lowest bit of a lane is its column in the quad, and the next its row.
static Term readAcross(Lane &x, unsigned bits) {
  getScene(x).assumeQuad();
  unsigned thread = x.call.thread->index ^ bits;
  const Scalar &value = getPeer(x, thread);
  const Term &runs = x.call.thread->guards[thread];
  x.poisonIf(value.poison);
  return z3::eq(runs, getScene(x).isActive[thread])
             ? value.bits
             : choose(runs, value.bits, x.terms.unknown(widthOf(value.bits)));
}

/// `along` is the bit of the lane that changes. A coarse one takes the first
/// row or column for the whole quad.
static Term derive(Lane &x, unsigned along, bool isCoarse) {
  auto at = [&](bool isSecond) {
    Term isElsewhere =
        isSet(getLaneIndex(x), along - 1) != x.terms.context.bool_val(isSecond);
    auto inLine = [&](unsigned line) {
      return ite(isElsewhere, widenHalf(x, readAcross(x, line | along)),
                 widenHalf(x, readAcross(x, line)));
    };
    unsigned across = 3 - along;
    return isCoarse ? ite(isSet(getLaneIndex(x), across - 1), inLine(across),
                          inLine(0))
                    : inLine(0);
  };
  return narrowTo(x, subtractFloats(x.terms, at(true), at(false)),
                  widthOf(x[0]));
}

static void defineQuads(Meanings &m) {
  auto define = [&](const Twine &names, const LaneMeaning &meaning) {
    m.defineByLane(names.str(), meaning, Reach::Wave);
  };
  for (auto [name, bits] :
       {std::pair("x", 1), std::pair("y", 2), std::pair("diagonal", 3)})
    define(Twine("dx.quad.read.across.") + name,
           [=](Lane &x) { return readAcross(x, bits); });
  define("dxil.quad_op", [](Lane &x) {
    return readAcross(x, x.call.getInteger("across") + 1);
  });
  for (auto [axis, along] : {std::pair("x", 1), std::pair("y", 2)})
    for (StringRef grain : {"coarse", "fine"})
      define(Twine("dx.dd") + axis + "." + grain + " dxil.deriv_" + grain +
                 "_" + axis,
             [=](Lane &x) { return derive(x, along, grain == "coarse"); });
}

void prove::defineWaves(Meanings &meanings) {
  defineVotes(meanings);
  defineFolds(meanings);
  defineQuads(meanings);
}
