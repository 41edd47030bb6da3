// Decides whether new values refine an op: wherever the op is defined and not
// poison, they must be a result that it could have had.

#ifndef DXIL_LIB_PROVE_REFINEMENT_H
#define DXIL_LIB_PROVE_REFINEMENT_H

#include "lib/Prove/Meanings.h"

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
  /// Why it is not proved, or the counterexample.
  std::string reason;
};

/// All ops have meanings, and follow those that they use. Any other value that
/// they use is an input.
struct Claim {
  /// What both sides may use.
  SmallVector<Operation *> context;
  Operation *replaced;
  SmallVector<Operation *> created;
  SmallVector<Value> replacement;
  /// Claims more: that the op is refined even without nsw, exact and the like.
  bool ignoresFlags = false;

  LLVM::FastmathFlags getAllowedFlags() const;
  /// Whether it says no more than that two ops of one meaning agree.
  bool isDefinitional() const;
  /// Text that two claims share only if they are the same question.
  std::string getKey(Layout &layout) const;
};

/// `effort` is in the solver's own steps, so a verdict does not depend on the
/// speed of the machine. `scratch` spares easy claims a context of their own.
Verdict decide(const Claim &claim, Layout &layout, Context &scratch,
               unsigned effort);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_REFINEMENT_H
