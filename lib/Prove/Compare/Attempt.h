// Two functions, run once with one bound, and the question whether they differ.

#ifndef DXIL_LIB_PROVE_COMPARE_ATTEMPT_H
#define DXIL_LIB_PROVE_COMPARE_ATTEMPT_H

#include "lib/Prove/Compare/Compare.h"
#include "lib/Prove/Compare/Machine.h"

namespace mlir::dxil::prove {

/// Something that the caller or another thread can see, in both programs.
struct Observation {
  std::string name;
  /// Where in that memory; null for a result.
  std::optional<Term> offset;
  Type type;
  Scalar before;
  Scalar after;
  Term differs;
};

/// A value for each unknown.
using Valuation = function_ref<APInt(const Term &)>;

class Attempt {
public:
  Attempt(FunctionOpInterface before, FunctionOpInterface after, Budget &budget,
          const Assignment &given, unsigned bound);

  /// Why the runs mean nothing, if they do not.
  StringRef getFailure() const {
    return first.failure.empty() ? second.failure : first.failure;
  }
  bool hasLoopsOver(unsigned turns) const {
    return std::max(first.mostTurns, second.mostTurns) > turns;
  }
  /// Tries the simulator's samples.
  std::optional<Comparison> findCounterexample();
  /// The inputs of the samples on which a loop was cut short.
  std::vector<Assignment> getLongSamples();
  Comparison solve();

private:
  void run(FunctionOpInterface before, FunctionOpInterface after);
  void observe(std::string name, std::optional<Term> offset, Type type,
               const Term &counts, const Scalar &before, const Scalar &after);
  void observeMemory(const Written &written);
  std::optional<Comparison> confirm(Valuation valuation);
  std::string describe(const z3::model &model);

  MLIRContext *context;
  World world;
  unsigned bound;
  Machine first;
  Machine second;
  std::vector<Observation> observations;
  /// When the first program is defined, and both end within the bound.
  Term assumption;
  Term differs;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_COMPARE_ATTEMPT_H
