#include "lib/Prove/Compare/World.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

World::World(Budget &budget, const Assignment &given)
    : budget(budget), choosesFreely(context.bool_const("free")), given(given) {
  simulator.fix(choosesFreely, APInt(1, 0));
}

Term World::getInput(const std::string &name, Type type) {
  for (const Input &input : inputs)
    if (input.name == name)
      return input.value;
  unsigned width = type.getIntOrFloatBitWidth();
  auto known = given.find(name);
  Term value = known == given.end()
                   ? terms.unknown(width)
                   : makeBits(context, known->second.zextOrTrunc(width));
  if (known == given.end() && isa<FloatType>(type))
    simulator.drawFloats(value);
  inputs.push_back({name, type, value});
  return value;
}

void World::markChoices(size_t count) {
  for (const Term &unknown : ArrayRef(terms.unknowns).drop_front(count))
    choices.insert(unknown.id());
}

Term World::makeChoice(unsigned width) {
  Term choice = terms.unknown(width);
  choices.insert(choice.id());
  return choice;
}

/// A word is an unknown of its own, unless its offset is that of an earlier
/// one.
History::Contents World::startUnknown(std::vector<std::pair<Term, Term>> &words,
                                      bool isChosen) {
  auto getWord = [this, &words, isChosen](const Term &offset) -> Term {
    history.work += words.size();
    for (const auto &[place, value] : words)
      if (z3::eq(place, offset))
        return value;
    Term word = isChosen ? makeChoice(32) : terms.unknown(32);
    for (const auto &[place, value] : words)
      if (!getDistance(place, offset))
        word = ite(place == offset, value, word);
    return words.emplace_back(offset, word).second;
  };
  return history.start([this, getWord, isChosen](const Span &span) {
    return readWords(span, [&](const Term &offset) {
      Term word = getWord(offset);
      return isChosen ? prefer(number(word, 0), word) : word;
    });
  });
}

SharedMemory &World::getMemory(const std::string &name) {
  SharedMemory &memory = memories[name];
  if (!memory.start)
    memory.start = startUnknown(memory.words, /*isChosen=*/false);
  return memory;
}

History::Contents World::makeUndefinedMemory(bool isOfFirst) {
  return startUnknown(undefinedWords.emplace_back(), isOfFirst);
}

z3::check_result World::solve(const Term &goal, int64_t steps,
                              std::optional<z3::model> *model) {
  // Z3 does not count all that it does to set a question up.
  constexpr int64_t kLeastSteps = 5000;
  if (goal.is_false())
    return z3::unsat;
  steps = std::min({steps, budget.steps, int64_t{UINT32_MAX}});
  if (steps < kLeastSteps)
    return z3::unknown;
  // A step takes longer in a larger question.
  constexpr int64_t kPartsPerWeight = 1500;
  int64_t parts = 0;
  walk({goal}, [&](const Term &) { return ++parts > 0; });
  int64_t weight = 1 + parts / kPartsPerWeight;
  steps /= weight;
  auto step = [&](const char *name) { return z3::tactic(context, name); };
  z3::solver solver = (step("simplify") & step("fpa2bv") & step("simplify") &
                       step("bit-blast") & step("aig") & step("sat"))
                          .mk_solver();
  solver.set("rlimit", static_cast<unsigned>(steps + 1));
  solver.add(goal);
  z3::check_result result = solver.check();
  if (result == z3::sat && model)
    model->emplace(solver.get_model());

  uint64_t taken = stepsTaken + steps;
  z3::stats statistics = solver.statistics();
  for (unsigned index = 0; index < statistics.size(); ++index)
    if (statistics.key(index) == "rlimit count" && statistics.is_uint(index))
      taken = statistics.uint_value(index);
  // The count is the context's, so it has all simplifications too.
  budget.steps -= kLeastSteps + parts +
                  weight * std::min<int64_t>(taken - stepsTaken, steps);
  stepsTaken = taken;
  return result;
}

bool World::spend(int64_t work) {
  budget.work -= work + std::exchange(history.work, 0) / 2 +
                 std::exchange(simulator.work, 0) / 8;
  return budget.work > 0;
}
