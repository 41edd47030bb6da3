#include "lib/Prove/Compare/Sweep.h"

#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

namespace {

/// Makes a term again from its leaves up, and lets `change` replace each part.
class Rebuilder {
public:
  using Change = std::function<Term(const Term &old, const Term &rebuilt)>;
  explicit Rebuilder(Change change) : change(std::move(change)) {}

  Term rebuild(const Term &term);

private:
  Term rebuildParts(const Term &term);

  Change change;
  std::unordered_map<unsigned, Term> known;
};

class Sweeper {
public:
  Sweeper(World &world, const Term &assumption, int64_t steps)
      : world(world), assumption(assumption),
        isValid(world.simulator.evaluate(assumption)),
        reserve(world.budget.steps - steps) {}

  /// An earlier part that is equal, or else `rebuilt`.
  Term merge(const Term &old, const Term &rebuilt);

private:
  bool proveEqual(const Term &a, const Term &b);

  World &world;
  Term assumption;
  const Samples &isValid;
  /// What must be left of the budget.
  int64_t reserve;
  /// By the hash of their values in the valid samples.
  std::unordered_map<size_t, std::vector<Term>> classes;
};

} // namespace

Term Rebuilder::rebuildParts(const Term &term) {
  if (term.is_ite()) {
    Term condition = rebuild(term.arg(0));
    if (isLiteral(condition))
      return rebuild(term.arg(condition.is_true() ? 1 : 2));
    Term first = rebuild(term.arg(1));
    return choose(condition, first, rebuild(term.arg(2)));
  }
  z3::expr_vector parts(term.ctx());
  bool isSame = true;
  bool areLiterals = true;
  for (unsigned index : llvm::seq(term.num_args())) {
    Term part = rebuild(term.arg(index));
    isSame &= z3::eq(part, term.arg(index));
    areLiterals &= isLiteral(part);
    parts.push_back(part);
  }
  if (isSame)
    return term;
  if (term.is_eq() && parts[0].is_bv())
    return equals(parts[0], parts[1]);
  if ((term.is_and() || term.is_or()) && parts.size() == 2)
    return (term.is_and() ? both : either)(parts[0], parts[1]);
  Term made = term.decl()(parts);
  return areLiterals && !made.is_fpa() ? Term(made.simplify()) : made;
}

Term Rebuilder::rebuild(const Term &term) {
  if (auto found = known.find(term.id()); found != known.end())
    return found->second;
  Term result = change(term, rebuildParts(term));
  known.try_emplace(term.id(), result);
  return result;
}

Term prove::takePreferred(World &world, const Term &term) {
  return Rebuilder([&](const Term &old, const Term &rebuilt) {
           return z3::eq(old, world.choosesFreely)
                      ? Term(world.context.bool_val(false))
                      : rebuilt;
         })
      .rebuild(term);
}

//===- Sweeping -----------------------------------------------------------===//

static bool isCostly(const Term &term) {
  Z3_decl_kind kind = kindOf(term);
  // A product with a power of two is a shift.
  if (kind == Z3_OP_BMUL)
    return !llvm::isPowerOf2_64(getNumber(term.arg(0)).value_or(0));
  return (kind == Z3_OP_FPA_TO_FP && term.num_args() == 2) ||
         llvm::is_contained({Z3_OP_BUDIV, Z3_OP_BUDIV_I, Z3_OP_BUREM,
                             Z3_OP_BUREM_I, Z3_OP_FPA_ADD, Z3_OP_FPA_SUB,
                             Z3_OP_FPA_MUL, Z3_OP_FPA_DIV, Z3_OP_FPA_FMA,
                             Z3_OP_FPA_SQRT, Z3_OP_FPA_TO_FP_UNSIGNED},
                            kind);
}

/// Puts an unknown in place of each outermost part that `isForgotten`. If the
/// result cannot hold, neither can `goal`.
static Term forget(Term goal, function_ref<bool(const Term &)> isForgotten,
                   World &world) {
  z3::context &context = goal.ctx();
  z3::expr_vector parts(context);
  z3::expr_vector standIns(context);
  int64_t visits = 0;
  walk({goal}, [&](const Term &part) {
    ++visits;
    if (part.num_args() == 0 || !isForgotten(part))
      return true;
    Term standIn =
        context.constant(context.int_symbol(part.id()), part.get_sort());
    // An index is often a remainder, and its size is all that matters.
    bool isRemainder =
        kindOf(part) == Z3_OP_BUREM || kindOf(part) == Z3_OP_BUREM_I;
    if (uint64_t divisor =
            isRemainder ? getNumber(part.arg(1)).value_or(0) : 0) {
      Term low = zeroResize(zeroResize(standIn, llvm::bit_width(divisor)),
                            widthOf(part));
      standIn = ite(ult(low, part.arg(1)), low, number(low, 0));
    }
    parts.push_back(part);
    standIns.push_back(standIn);
    return false;
  });
  world.spend(visits);
  return goal.substitute(parts, standIns);
}

Term prove::forgetArithmetic(World &world, const Term &goal) {
  return forget(goal, isCostly, world);
}

/// Tries ever more of what the two are made of.
bool Sweeper::proveEqual(const Term &a, const Term &b) {
  constexpr int64_t kGlance = 40000;
  if (world.budget.steps < reserve || !world.spend(0))
    return false;
  std::array<DenseSet<unsigned>, 2> parts;
  walk({a},
       [&](const Term &part) { return parts[0].insert(part.id()).second; });
  walk({b},
       [&](const Term &part) { return parts[1].insert(part.id()).second; });
  world.spend(parts[0].size() + parts[1].size());
  auto isShared = [&](const Term &part) {
    return parts[0].contains(part.id()) && parts[1].contains(part.id());
  };
  auto isBeside = [&](const Term &part) {
    return isCostly(part) &&
           parts[0].contains(part.id()) == parts[1].contains(part.id());
  };
  Term differ = a != b;
  // All that follows may hang on this pair.
  int64_t look = (world.budget.steps - reserve) / 3;
  if (world.solve(forget(differ, isShared, world), kGlance) == z3::unsat)
    return true;
  // A choice that the samples never make can mostly be made all the same.
  if (parts[1].contains(a.id()))
    return world.solve(forget(differ, isBeside, world), 2 * kGlance) ==
           z3::unsat;
  z3::check_result result = world.solve(forget(differ, isBeside, world), look);
  Term whole = both(both(world.terms.facts, assumption), differ);
  if (result == z3::sat && !z3::eq(whole, differ))
    result = world.solve(forget(whole, isBeside, world), look);
  if (result == z3::sat)
    result = world.solve(whole, look);
  return result == z3::unsat;
}

Term Sweeper::merge(const Term &old, const Term &rebuilt) {
  constexpr size_t kLeastValues = 3;
  constexpr size_t kMostCandidates = 2;
  if (!rebuilt.is_bv() || isLiteral(rebuilt) || widthOf(rebuilt) < 8)
    return rebuilt;
  llvm::hash_code hash = widthOf(rebuilt);
  llvm::SmallDenseSet<APInt, 4> values;
  for (auto [value, counts] :
       llvm::zip_equal(world.simulator.evaluate(old), isValid)) {
    if (counts.isZero())
      continue;
    hash = llvm::hash_combine(hash, value);
    if (values.size() < kLeastValues)
      values.insert(value);
  }
  // The samples tell too little of a part that hardly varies.
  if (values.size() < kLeastValues)
    return rebuilt;
  std::vector<Term> &peers = classes[hash];
  for (const Term &peer : peers)
    if (z3::eq(peer, rebuilt))
      return peer;
  // Choices that the samples never make give a class many members. The one that
  // is equal may be among the first or the last.
  for (auto [index, peer] : llvm::enumerate(peers))
    if ((index < kMostCandidates || index + kMostCandidates >= peers.size()) &&
        proveEqual(peer, rebuilt))
      return peer;
  peers.push_back(rebuilt);
  return rebuilt;
}

Term prove::sweep(World &world, const Term &term, const Term &assumption,
                  int64_t steps) {
  Sweeper sweeper(world, assumption, steps);
  return Rebuilder([&](const Term &old, const Term &rebuilt) {
           return sweeper.merge(old, rebuilt);
         })
      .rebuild(term);
}
