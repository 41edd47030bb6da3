// Two programs that compute the same mostly agree on the way there too. Proving
// that a step at a time leaves the solver little to do at the end.

#ifndef DXIL_LIB_PROVE_COMPARE_SWEEP_H
#define DXIL_LIB_PROVE_COMPARE_SWEEP_H

#include "lib/Prove/Compare/World.h"

namespace mlir::dxil::prove {

/// A term that equals `term` wherever `assumption` holds, and in which parts
/// that are proved equal are one. Spends up to `steps` of the solver's.
Term sweep(World &world, const Term &term, const Term &assumption,
           int64_t steps);

/// `goal` with unknowns for its products, quotients and float arithmetic. If
/// that cannot hold, neither can `goal`.
Term forgetArithmetic(World &world, const Term &goal);

/// `term`, with each choice of the first program as a proof has it.
Term takePreferred(World &world, const Term &term);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_COMPARE_SWEEP_H
