#include "lib/Prove/FloatTerms.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

Term prove::literal(const Term &like, double value) {
  return makeBits(like.ctx(), fromDouble(value, widthOf(like)));
}

Term prove::isNaN(const Term &x) { return toReal(x).mk_is_nan(); }
Term prove::isLess(const Term &a, const Term &b) {
  return toReal(a) < toReal(b);
}
Term prove::absolute(const Term &x) { return x & ~literal(x, -0.0); }
Term prove::copySign(const Term &size, const Term &sign) {
  return absolute(size) | (sign & literal(sign, -0.0));
}
Term prove::negateFloat(const Term &x) { return x ^ literal(x, -0.0); }
Term prove::isZeroFloat(const Term &x) { return absolute(x) == 0; }
Term prove::isSpecial(const Term &x) {
  return isZeroFloat(x) || uge(absolute(x), literal(x, INFINITY));
}

Term prove::pickFloat(const Term &a, const Term &b, bool larger, bool nanWins) {
  Term isBelow =
      isLess(a, b) || (isZeroFloat(a) && isZeroFloat(b) && isNegative(a));
  Term ordered = larger ? ite(isBelow, b, a) : ite(isBelow, a, b);
  return ite(isNaN(a), nanWins ? a : b,
             ite(isNaN(b), nanWins ? b : a, ordered));
}

//===- Arithmetic ---------------------------------------------------------===//

template <typename Maker, typename... Reals>
static Term computeReals(Terms &terms, StringRef name, Maker make,
                         const Reals &...x) {
  return terms.toBits(
      terms.arithmetic(name, {x...}, rounded(make, Z3_mk_fpa_rne, x...)));
}

template <typename Maker, typename... Bits>
static Term compute(Terms &terms, StringRef name, Maker make,
                    const Bits &...x) {
  return computeReals(terms, name, make, toReal(x)...);
}

Term prove::addFloats(Terms &terms, const Term &a, const Term &b) {
  return compute(terms, "add", Z3_mk_fpa_add, a, b);
}
Term prove::subtractFloats(Terms &terms, const Term &a, const Term &b) {
  return computeReals(terms, "add", Z3_mk_fpa_add, toReal(a), Term(-toReal(b)));
}
Term prove::multiplyFloats(Terms &terms, const Term &a, const Term &b) {
  return compute(terms, "multiply", Z3_mk_fpa_mul, a, b);
}
Term prove::divideFloats(Terms &terms, const Term &a, const Term &b) {
  return compute(terms, "divide", Z3_mk_fpa_div, a, b);
}
Term prove::squareRoot(Terms &terms, const Term &x) {
  return compute(terms, "root", Z3_mk_fpa_sqrt, x);
}
Term prove::reciprocalRoot(Terms &terms, const Term &x) {
  terms.isInexact = true;
  if (widthOf(x) == 16)
    return convertFloat(terms,
                        reciprocalRoot(terms, convertFloat(terms, x, 32)), 16);
  return divideFloats(terms, literal(x, 1), squareRoot(terms, x));
}

Term prove::convertFloat(Terms &terms, const Term &x, unsigned width,
                         Rounding rounding) {
  return terms.toBits(rounded(Z3_mk_fpa_to_fp_float, rounding, toReal(x),
                              getRealSort(terms.context, width)));
}

Term prove::fused(Terms &terms, const Term &a, const Term &b, const Term &c) {
  return compute(terms, "fma", Z3_mk_fpa_fma, a, b, c);
}
Term prove::unfused(Terms &terms, const Term &a, const Term &b, const Term &c) {
  return addFloats(terms, multiplyFloats(terms, a, b), c);
}
Term prove::inFloat(Terms &terms, const Term &a, const Term &b, const Term &c) {
  auto widen = [&](const Term &x) { return convertFloat(terms, x, 32); };
  return convertFloat(terms, multiplyAdd(terms, widen(a), widen(b), widen(c)),
                      16);
}
Term prove::multiplyAdd(Terms &terms, const Term &a, const Term &b,
                        const Term &c) {
  Term own = ite(isSet(terms.machineChoice("fuses", 1)), fused(terms, a, b, c),
                 unfused(terms, a, b, c));
  if (widthOf(a) != 16)
    return own;
  return ite(isSet(terms.machineChoice("widens", 1)), inFloat(terms, a, b, c),
             own);
}
