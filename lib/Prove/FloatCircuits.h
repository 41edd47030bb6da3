// Float arithmetic as circuits that are easy for a SAT solver.
//
// Z3's own circuits hide that two formats do the same work on the same digits,
// and that a power of two has only one. These keep both in sight.

#ifndef DXIL_LIB_PROVE_FLOATCIRCUITS_H
#define DXIL_LIB_PROVE_FLOATCIRCUITS_H

#include "lib/Prove/Terms.h"

namespace mlir::dxil::prove {

/// An equal term, with circuits for the sums, products, quotients and
/// conversions that round to nearest.
Term expandFloatArithmetic(const Term &term);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_FLOATCIRCUITS_H
