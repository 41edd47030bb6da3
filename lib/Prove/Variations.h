// Makes a user's rules fire on more than the input that they were given.

#ifndef DXIL_LIB_PROVE_VARIATIONS_H
#define DXIL_LIB_PROVE_VARIATIONS_H

#include "lib/Prove/Prover.h"

namespace mlir::dxil::prove {

/// Runs `stage` under the prover's eyes on copies of the module's functions, in
/// each of which one constant or one predicate is another.
void tryVariations(ModuleOp module, const Stage &stage, Prover &prover);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_VARIATIONS_H
