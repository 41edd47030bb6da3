#include "lib/Prove/Assumptions.h"

#include "lib/Prove/Claim.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

/// The value of `fact.x`, if a builder has made it.
static std::optional<Scalars> compute(const Fact &fact, Scene &scene,
                                      Evaluator &evaluator, Layout &layout,
                                      unsigned thread) {
  if (fact.kind == Fact::GroupSize)
    return Scalars{give(scene.getGroup().size[fact.n])};
  if (fact.kind == Fact::Resized) {
    Scalar own = evaluator.get(fact.y, thread).front();
    return Scalars{{(fact.n ? signResize : zeroResize)(
                        own.bits, fact.x.getType().getIntOrFloatBitWidth()),
                    own.poison}};
  }
  if (fact.kind == Fact::OnesOf) {
    Scalar mask = evaluator.get(fact.y, thread).front();
    return Scalars{
        {zeroResize(countOnes(mask.bits), widthOf(mask.bits)), mask.poison}};
  }
  if (fact.kind == Fact::PartOf) {
    size_t first = countScalarsBefore(fact.y.getType(), fact.n);
    Scalars whole = evaluator.get(fact.y, thread);
    return ArrayRef(whole)
        .slice(first, getScalarTypes(fact.x.getType())->size())
        .vec();
  }
  if (fact.kind != Fact::WordPointer && fact.kind != Fact::ByteInWord)
    return std::nullopt;
  Scalar pointer = evaluator.get(fact.y, thread).front();
  Term mask = number(pointer.bits,
                     fact.kind == Fact::WordPointer ? -fact.n : fact.n - 1);
  return Scalars{{zeroResize(pointer.bits & mask,
                             getScalarWidth(fact.x.getType(), layout)),
                  pointer.poison}};
}

void prove::define(const Fact &fact, Scene &scene, Evaluator &evaluator,
                   Layout &layout) {
  for (unsigned thread : llvm::seq(scene.countThreads()))
    evaluator.set(fact.x, thread,
                  *compute(fact, scene, evaluator, layout, thread));
}

/// What the fact says of the scalars `x` and `y`, if it is such a one.
static std::optional<Term> state(const Fact &fact, const Scalar &own,
                                 const Term &y) {
  const Term &x = own.bits;
  unsigned width = std::max({widthOf(x), widthOf(y), 64U});
  Term wide = zeroResize(x, width);
  // An index of over 63 bits counts as the greatest of 63.
  auto limit = [&](const Term &index) {
    Term all = zeroResize(index, width);
    return ite(ugt(all, number(all, INT64_MAX)), number(all, INT64_MAX), all);
  };
  auto isLowMask = [](const Term &bits) {
    return bits != 0 && (bits & (bits + 1)) == 0;
  };
  switch (fact.kind) {
  case Fact::Differs:
    return x != number(x, fact.n);
  case Fact::NotBelow:
    return uge(wide, number(wide, fact.n));
  case Fact::Odd:
    return isSet(x);
  case Fact::Positive:
    return x > 0;
  case Fact::Negatable:
    return -x > 0;
  case Fact::SameNumber:
    return limit(x) == limit(y);
  case Fact::OtherNumber:
    return limit(x) != limit(y);
  case Fact::AtLeast:
    return uge(x, y);
  case Fact::Complement:
    return x == ~y;
  case Fact::LowMask:
    return isLowMask(x) && ~x != 0;
  case Fact::MaskFrom:
    return isLowMask(lshr(x, y)) && shl(lshr(x, y), y) == x && ~x != 0;
  // Known bits tell nothing of poison.
  case Fact::KeepsAllBits:
    return own.poison || (x & ~y) == 0;
  case Fact::KeepsNoBits:
    return own.poison || (x & y) == 0;
  case Fact::SpareSignBits:
    return ult(zeroResize(y, width), number(wide, widthOf(x))) &&
           (own.poison || ashr(shl(x, y), y) == x);
  default:
    return std::nullopt;
  }
}

void prove::assume(const Fact &fact, Scene &scene, Evaluator &evaluator,
                   Layout &layout) {
  scene.hasGroups &= fact.kind != Fact::NoGroup;
  if (fact.kind == Fact::WaveSize)
    scene.assume(scene.getWave().size == scene.word(fact.n));
  if (isAboutSetting(fact) && !isDefinition(fact))
    return;
  for (unsigned thread : llvm::seq(scene.countThreads())) {
    Scalars x = evaluator.get(fact.x, thread);
    if (std::optional<Scalars> made =
            compute(fact, scene, evaluator, layout, thread)) {
      for (auto [own, stated] : llvm::zip_equal(x, *made))
        scene.assume(
            either(stated.poison,
                   both(negation(own.poison), equals(own.bits, stated.bits))));
      continue;
    }
    Term y = (fact.y ? evaluator.get(fact.y, thread) : x).front().bits;
    if (std::optional<Term> premise = state(fact, x.front(), y))
      scene.assume(*premise);
  }
}
