// Evaluates terms on many sets of values at once.

#ifndef DXIL_LIB_PROVE_COMPARE_SIMULATOR_H
#define DXIL_LIB_PROVE_COMPARE_SIMULATOR_H

#include "lib/Prove/Terms.h"

#include <random>
#include <unordered_map>

namespace mlir::dxil::prove {

/// A term's value in each sample. A Boolean is one bit, and a real is its bits.
using Samples = std::vector<APInt>;

class Simulator {
public:
  static constexpr unsigned kSamples = 96;

  explicit Simulator(const Terms &terms) : terms(terms) {}

  /// An unknown has edge and random integers, unless this says otherwise first.
  void drawFloats(const Term &unknown);
  void fix(const Term &unknown, const APInt &value);

  const Samples &evaluate(const Term &term);
  bool isEverTrue(const Term &condition);

  /// The values that have been computed, with a slow one counting for many.
  uint64_t work = 0;

private:
  Samples evaluateUnknown(const Term &unknown);
  Samples evaluateApplication(const Term &term);

  const Terms &terms;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): verdicts must repeat.
  std::mt19937_64 random{kSamples};
  /// By the number of the term, which lives as long as it is here.
  std::unordered_map<unsigned, std::pair<Term, Samples>> known;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_COMPARE_SIMULATOR_H
