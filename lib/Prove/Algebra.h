// Judges a claim about fast float ops as one about real numbers.

#ifndef DXIL_LIB_PROVE_ALGEBRA_H
#define DXIL_LIB_PROVE_ALGEBRA_H

#include "lib/Prove/Claim.h"

namespace mlir::dxil::prove {

/// Whether the op may be reassociated, need not mind NaNs, infinities or the
/// sign of zero, and is not marked precise.
/// Not `isFast`: the judge does not take the word of the rules' own guard.
bool allowsAlgebra(Operation *op);

/// Whether the old op allows algebra, and the new value is the same polynomial.
/// An op around them that does not allow it counts as an unknown.
bool isRealIdentity(const Claim &claim);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_ALGEBRA_H
