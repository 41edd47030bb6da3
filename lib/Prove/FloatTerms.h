// IEEE 754's operations, on terms for the bits of floats.

#ifndef DXIL_LIB_PROVE_FLOATTERMS_H
#define DXIL_LIB_PROVE_FLOATTERMS_H

#include "lib/Prove/Terms.h"

namespace mlir::dxil::prove {

/// One of Z3's makers of a rounding mode.
using Rounding = Z3_ast (*)(Z3_context);

/// Calls one of Z3's makers of a term that rounds.
template <typename Maker, typename... Rest>
Term rounded(Maker make, Rounding rounding, const Term &first,
             const Rest &...rest) {
  z3::context &context = first.ctx();
  Term mode(context, rounding(context));
  return {context, make(context, mode, first, rest...)};
}

/// `value` in the format of `like`.
Term literal(const Term &like, double value);

Term isNaN(const Term &x);
Term isZeroFloat(const Term &x);
/// Zero, infinite or NaN.
Term isSpecial(const Term &x);
Term isLess(const Term &a, const Term &b);
/// The larger or smaller, with -0 below 0. A NaN wins or loses against numbers.
Term pickFloat(const Term &a, const Term &b, bool larger, bool nanWins);

Term absolute(const Term &x);
Term negateFloat(const Term &x);
Term copySign(const Term &size, const Term &sign);

Term addFloats(Terms &terms, const Term &a, const Term &b);
Term subtractFloats(Terms &terms, const Term &a, const Term &b);
Term multiplyFloats(Terms &terms, const Term &a, const Term &b);
Term divideFloats(Terms &terms, const Term &a, const Term &b);
Term squareRoot(Terms &terms, const Term &x);
Term reciprocalRoot(Terms &terms, const Term &x);
Term convertFloat(Terms &terms, const Term &x, unsigned width,
                  Rounding rounding = Z3_mk_fpa_rne);

// The ways to compute a * b + c.
Term fused(Terms &terms, const Term &a, const Term &b, const Term &c);
Term unfused(Terms &terms, const Term &a, const Term &b, const Term &c);
/// For halves: computed in floats, and rounded at the end.
Term inFloat(Terms &terms, const Term &a, const Term &b, const Term &c);
/// Whichever the machine chooses.
Term multiplyAdd(Terms &terms, const Term &a, const Term &b, const Term &c);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_FLOATTERMS_H
