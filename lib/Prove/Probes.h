// A proof may use what the input happens to have, but the rule never asked for:
// a flag, the op behind an operand, or that two operands are one. A probe takes
// one such thing away. If the rule still fires, that firing is judged too.

#ifndef DXIL_LIB_PROVE_PROBES_H
#define DXIL_LIB_PROVE_PROBES_H

#include "lib/Prove/Claim.h"

namespace mlir::dxil::prove {

struct Probe {
  Operation *op;
  /// Gets a copy of `op`, in a copy of its module.
  std::function<void(Operation *)> change;
};

/// With `variesFlags`, also one for no flags, for all, and for one less.
std::vector<Probe> findProbes(const Claim &claim, bool variesFlags,
                              Layout &layout);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_PROBES_H
