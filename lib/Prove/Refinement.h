// Decides a claim: wherever the old op is defined and not poison, the new ops
// must give a result that it could have had, and do no more than it may.

#ifndef DXIL_LIB_PROVE_REFINEMENT_H
#define DXIL_LIB_PROVE_REFINEMENT_H

#include "lib/Prove/Claim.h"

namespace mlir::dxil::prove {

/// From best to worst.
enum class Status : uint8_t {
  /// One op takes the place of another that has the same meaning.
  Definitional,
  Proved,
  /// Proved for some constants, or run on some values.
  Sampled,
  Unjudged,
  Refuted,
};

struct Verdict {
  Status status;
  /// Why it is not proved, the counterexample, or the bound of a proof.
  std::string reason;
  /// In a counterexample, the first scalar of each of the claim's constants.
  SmallVector<APInt, 0> constants = {};
  /// Whether it is sampled although its firings are proved.
  bool lacksOnlyGenerality = false;
  /// Whether the old op is never defined.
  bool isEmpty = false;
};

/// `effort` is in the solver's own steps, so a verdict does not depend on the
/// speed of the machine. `scratch` spares easy claims a context of their own.
Verdict decide(const Claim &claim, Layout &layout, Context &scratch,
               unsigned effort);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_REFINEMENT_H
