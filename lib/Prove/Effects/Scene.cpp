#include "lib/Prove/Effects/Scene.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

/// By the very comparisons that a read of the byte from memory makes.
Term Extent::contains(const Term &byte) const {
  constexpr uint64_t kFewBytes = 256;
  uint64_t count = getNumber(size).value_or(most);
  if (count > kFewBytes)
    return ult(byte - start, size);
  std::optional<int32_t> distance = getDistance(byte, start);
  Term any = byte.ctx().bool_val(false);
  for (int64_t index : llvm::seq<int64_t>(count)) {
    Term isThere = distance ? Term(byte.ctx().bool_val(index == *distance))
                            : equals(byte, addOffsets(start, index));
    any = either(any, isLiteral(size)
                          ? isThere
                          : both(isThere, ugt(size, number(size, index))));
  }
  return any;
}

Term Extent::overlaps(const Extent &other) const {
  auto isEmpty = [](const Term &size) { return equals(size, number(size, 0)); };
  return both(negation(either(isEmpty(size), isEmpty(other.size))),
              either(contains(other.start), other.contains(start)));
}

Scene::Scene(Terms &terms, Reach reach)
    : terms(terms), reach(reach), isActive{terms.context.bool_val(true)},
      premises(isActive.front()) {
  while (reach >= Reach::Wave && isActive.size() < kThreads)
    isActive.emplace_back(terms.unknown(1) == 1);
  memory = history.start([this](const Span &span) {
    // As one term, it stays whole when it is chosen against a stored value.
    Term all = call("memory", {span.offset}, 8);
    for (unsigned index : llvm::seq(1U, span.size))
      all = concat(call("memory", {addOffsets(span.offset, index)}, 8), all);
    return toBytes(all, negation(isActive.front()));
  });
}

/// The result is an unknown of its own, unless the arguments are those of an
/// earlier call.
Term Scene::call(const Twine &name, const std::vector<Term> &arguments,
                 unsigned width) {
  std::vector<Application> &calls = functions[name.str()];
  std::vector<Term> matches;
  for (const Application &earlier : calls) {
    Term isSame = terms.context.bool_val(true);
    for (auto [a, b] : llvm::zip_equal(earlier.arguments, arguments))
      isSame = both(isSame, widthOf(a) == kOffsetWidth &&
                                    getDistance(a, b).value_or(0) != 0
                                ? Term(terms.context.bool_val(false))
                                : equals(a, b));
    if (isSame.is_true())
      return earlier.result;
    matches.push_back(isSame);
  }
  Term result = terms.unknown(width);
  for (auto [isSame, earlier] : llvm::zip_equal(matches, calls))
    result = choose(isSame, earlier.result, result);
  calls.push_back({arguments, result});
  return result;
}

const Scene::Wave &Scene::getWave() {
  if (wave)
    return *wave;
  // From 4 to 128 lanes.
  Term shift = terms.unknown(3);
  wave = Wave{shl(word(4), zeroResize(shift, kOffsetWidth))};
  assume(ule(shift, 5));
  // With one thread, the size only comes into products and quotients.
  for (unsigned value : llvm::seq(countThreads() == 1 ? 6 : 0))
    cases.push_back({{shift, number(shift, value)}});
  for (unsigned thread : llvm::seq(countThreads())) {
    Term lane = zeroResize(terms.unknown(7), kOffsetWidth) & (wave->size - 1);
    for (unsigned other : llvm::seq(thread))
      assume(lane != wave->lanes[other]);
    wave->lanes.push_back(lane);
  }
  return *wave;
}

void Scene::assumeQuad() {
  const std::vector<Term> &lanes = getWave().lanes;
  for (unsigned thread : llvm::seq(1U, countThreads()))
    assume(isActive[thread] && lanes[thread] == (lanes[0] ^ word(thread)));
}

const Scene::Group &Scene::getGroup() {
  if (group)
    return *group;
  // Direct3D allows 1024, 1024 and 64 threads along the axes. A claim about a
  // group has all of them.
  bool isWhole = reach == Reach::Group;
  group = Group{{}, std::vector<std::vector<Term>>(countThreads())};
  for (unsigned width : {10, 10, 6}) {
    auto small = [&] {
      return zeroResize(terms.unknown(isWhole ? 2 : width), kOffsetWidth);
    };
    Term size = group->size.emplace_back(small() + 1);
    for (std::vector<Term> &ids : group->ids)
      assume(ult(ids.emplace_back(small()), size));
  }
  for (const std::vector<Term> &ids : group->ids) {
    Term flat = zeroResize(terms.unknown(isWhole ? 2 : 10), kOffsetWidth);
    group->flatIds.push_back(flat);
    if (isWhole)
      assume(flat ==
             ids[0] + group->size[0] * (ids[1] + group->size[1] * ids[2]));
  }
  if (!isWhole)
    return *group;
  Term count = word(0);
  for (unsigned thread : llvm::seq(countThreads())) {
    count = count + zeroResize(fromBool(isActive[thread]), kOffsetWidth);
    for (unsigned other : llvm::seq(thread))
      assume(implies(isActive[thread] && isActive[other],
                     group->getFlatId(thread) != group->getFlatId(other)));
  }
  assume(count == group->countThreads());
  return *group;
}

//===- Cases --------------------------------------------------------------===//

void Scene::boundLength(const Term &count, unsigned mostElements,
                        unsigned mostBytes) {
  Term wide = zeroResize(count, std::max(widthOf(count), kOffsetWidth));
  assume(ule(wide, number(wide, mostElements)));
  longestLength = mostBytes;
  cases.clear();
  if (count.is_const() && widthOf(count) >= 8)
    for (unsigned value : llvm::seq_inclusive(0U, mostElements))
      cases.push_back({{count, number(count, value)}});
}

std::vector<Scene::Case> Scene::getOrders() const {
  std::vector<Case> orders;
  for (unsigned count : llvm::seq_inclusive(1U, kThreads)) {
    // Which of the other threads are absent makes no difference.
    SmallVector<unsigned> order = llvm::to_vector(llvm::seq(count));
    do {
      Case &own = orders.emplace_back();
      for (unsigned thread : llvm::seq(kThreads)) {
        if (thread > 0)
          own.emplace_back(isActive[thread].arg(0),
                           terms.context.bv_val(thread < count, 1));
        if (thread < count)
          own.emplace_back(group->flatIds[thread].arg(0),
                           terms.context.bv_val(order[thread], 2));
      }
    } while (std::next_permutation(order.begin(), order.end()));
  }
  return orders;
}

/// The condition of a choice that one of the terms is computed from.
static std::optional<Term> findChoice(const std::vector<Term> &terms) {
  std::optional<Term> condition;
  walk(terms, [&](const Term &part) {
    if (!condition && part.is_ite())
      condition = part.arg(0);
    return !condition;
  });
  return condition;
}

/// `goal` in one case, and in that for each way that the addresses can go.
static Term narrow(const Term &goal, const Scene::Case &own,
                   std::vector<Term> addresses, unsigned choicesLeft) {
  z3::context &context = goal.ctx();
  z3::expr_vector parts(context);
  z3::expr_vector values(context);
  Term isThis = context.bool_val(true);
  for (const auto &[part, value] : own) {
    parts.push_back(part);
    values.push_back(value);
    isThis = both(isThis, part == value);
  }
  Term narrowed = Term(goal).substitute(parts, values).simplify();
  for (Term &address : addresses)
    address = address.substitute(parts, values).simplify();
  if (std::optional<Term> choice = findChoice(addresses);
      choice && choicesLeft > 0 && !narrowed.is_false()) {
    auto taking = [&](bool way) {
      return narrow(narrowed, {{*choice, context.bool_val(way)}}, addresses,
                    choicesLeft - 1);
    };
    narrowed = either(taking(false), taking(true));
  }
  return both(narrowed, isThis);
}

Term Scene::splitIntoCases(const Term &goal, ArrayRef<Term> addresses) {
  constexpr unsigned kMostChoices = 4;
  if (reach == Reach::Group && group)
    cases = getOrders();
  Term any = terms.context.bool_val(false);
  for (const Case &own : cases)
    any = either(any, narrow(goal, own, addresses.vec(), kMostChoices));
  return cases.empty() ? goal : any;
}
