// What the two programs of a comparison share: their inputs, the memory that
// outlives them, and the effort that may be spent on them.

#ifndef DXIL_LIB_PROVE_COMPARE_WORLD_H
#define DXIL_LIB_PROVE_COMPARE_WORLD_H

#include "lib/Prove/Compare/Simulator.h"
#include "lib/Prove/Memory.h"
#include "mlir/IR/Types.h"

namespace mlir::dxil::prove {

/// What is left. Neither depends on the speed of the machine.
struct Budget {
  void operator+=(const Budget &more) {
    work += more.work;
    steps += more.steps;
  }
  void operator-=(const Budget &share) { *this += {-share.work, -share.steps}; }

  /// Of executing ops and simulating terms, in units of about a microsecond.
  int64_t work;
  /// The solver's own steps.
  int64_t steps;
};

/// Values for inputs, by their names.
using Assignment = std::map<std::string, APInt>;

struct Input {
  std::string name;
  Type type;
  Term value;
};

/// Memory that both programs find with the same contents.
struct SharedMemory {
  /// Each word that was read as it was found: its offset and its value.
  std::vector<std::pair<Term, Term>> words;
  History::Contents start = nullptr;
  /// The offset that a pointer argument has.
  std::optional<Term> origin;
};

class World {
public:
  World(Budget &budget, const Assignment &given);

  /// `type` is an integer or a float. An input that is `given` is a number.
  Term getInput(const std::string &name, Type type);
  SharedMemory &getMemory(const std::string &name);
  /// Memory with contents of its own. The first program may take it as zeros.
  History::Contents makeUndefinedMemory(bool isOfFirst);

  /// The first program may do `any`, a term of choices, but a proof has it do
  /// `preferred`. A counterexample must hold whatever it chooses.
  Term prefer(const Term &preferred, const Term &any) const {
    return choose(choosesFreely, any, preferred);
  }
  /// Makes choices of the unknowns since the first `count`.
  void markChoices(size_t count);
  Term makeChoice(unsigned width);

  /// Spends up to `steps` of the budget. Fills `model` if the goal can hold.
  z3::check_result solve(const Term &goal, int64_t steps,
                         std::optional<z3::model> *model = nullptr);
  /// Spends `work`, and what memory and the simulator have done meanwhile.
  /// Whether any is left.
  bool spend(int64_t work);

  Context context;
  Terms terms{context, Detail::Full};
  Simulator simulator{terms};
  History history;
  Budget &budget;
  const Term choosesFreely;
  /// The numbers of the terms.
  DenseSet<unsigned> choices;
  std::vector<Input> inputs;
  std::map<std::string, SharedMemory> memories;

private:
  History::Contents startUnknown(std::vector<std::pair<Term, Term>> &words,
                                 bool isChosen);

  const Assignment &given;
  std::deque<std::vector<std::pair<Term, Term>>> undefinedWords;
  uint64_t stepsTaken = 0;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_COMPARE_WORLD_H
