// The functions that the solver knows only by name, and at a few arguments.

#include "lib/Prove/FloatTerms.h"
#include "lib/Prove/Meanings.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

/// A function that is only as close as the machine computes it. Rounding the
/// float is as close as a half can be.
static Term approximate(Terms &terms, StringRef name, Terms::HostFunction host,
                        const Term &a, const Term &b) {
  terms.isInexact = true;
  if (widthOf(a) == 16)
    return convertFloat(terms,
                        approximate(terms, name, host,
                                    convertFloat(terms, a, 32),
                                    convertFloat(terms, b, 32)),
                        16);
  return terms.toBits(terms.callHost(name, host, {toReal(a), toReal(b)}));
}

/// Gives the results that IEEE 754 fixes, and `near` for any other `x`.
using ExactCases = Term (*)(const Term &x, const Term &near);

static Term withinOne(const Term &x, const Term &near) {
  return ite(isLess(literal(x, 1), absolute(x)), literal(x, NAN), near);
}

static Term ofPositive(const Term &x, const Term &near) {
  return ite(isLess(x, literal(x, 0)), literal(x, NAN),
             ite(x == literal(x, INFINITY), x, near));
}

/// LLVM leaves the order of the products open, and takes the reciprocal last.
static Term powerByProducts(Lane &x) {
  x.terms.isInexact = true;
  Term count = ite(isNegative(x[1]), -x[1], x[1]);
  Term power = rounded(Z3_mk_fpa_to_fp_unsigned, Z3_mk_fpa_rne, count,
                       getRealSort(x.terms.context, 64));
  auto host = [](double base, double n) { return std::pow(base, n); };
  Term wide = x.terms.callHost(
      "powi", host,
      {toReal(convertFloat(x.terms, x[0], 64)), power.simplify()});
  Term one = literal(x[0], 1);
  Term product =
      ite(count == 0, one,
          ite(count == 1, x[0],
              convertFloat(x.terms, x.terms.toBits(wide), widthOf(x[0]))));
  return ite(isNegative(x[1]), divideFloats(x.terms, one, product), product);
}

void prove::defineTranscendentals(Meanings &m) {
  auto define = [&](StringRef names, Terms::HostFunction host,
                    ExactCases exactCases = nullptr) {
    m.defineByLane(names, [=](Lane &x) {
      Term near = approximate(x.terms, names, host, x[0], x.operands.back());
      return exactCases ? exactCases(x[0], near) : near;
    });
  };
  define("llvm.intr.sin dxil.sin",
         [](double x, double) { return std::sin(x); });
  define("llvm.intr.cos dxil.cos",
         [](double x, double) { return std::cos(x); });
  define("llvm.intr.tan dxil.tan",
         [](double x, double) { return std::tan(x); });
  define(
      "llvm.intr.asin dxil.asin", [](double x, double) { return std::asin(x); },
      withinOne);
  define(
      "llvm.intr.acos dxil.acos", [](double x, double) { return std::acos(x); },
      withinOne);
  define("llvm.intr.atan dxil.atan",
         [](double x, double) { return std::atan(x); });
  define("llvm.intr.sinh dxil.hsin",
         [](double x, double) { return std::sinh(x); });
  define("llvm.intr.cosh dxil.hcos",
         [](double x, double) { return std::cosh(x); });
  define("llvm.intr.tanh dxil.htan",
         [](double x, double) { return std::tanh(x); });
  define("llvm.intr.exp2 dxil.exp",
         [](double x, double) { return std::exp2(x); });
  define(
      "llvm.intr.log2 dxil.log", [](double x, double) { return std::log2(x); },
      ofPositive);
  define("llvm.intr.exp", [](double x, double) { return std::exp(x); });
  define("llvm.intr.exp10", [](double x, double) { return std::pow(10, x); });
  define("llvm.intr.log", [](double x, double) { return std::log(x); });
  define("llvm.intr.log10", [](double x, double) { return std::log10(x); });

  define("llvm.intr.atan2",
         [](double y, double x) { return std::atan2(y, x); });

  m.defineByLane("llvm.intr.pow", [](Lane &x) {
    auto host = [](double base, double power) { return std::pow(base, power); };
    // The product is the square, correctly rounded.
    return ite(x[1] == literal(x[1], 2), multiplyFloats(x.terms, x[0], x[0]),
               approximate(x.terms, "pow", host, x[0], x[1]));
  });
  m.defineByLane("llvm.intr.powi", powerByProducts);
  m.define("llvm.intr.sincos", [](Call &call) {
    Call half = call;
    half.resultTypes.resize(call.resultTypes.size() / 2);
    Scalars results = Meanings::find("llvm.intr.sin")->apply(half);
    llvm::append_range(results, Meanings::find("llvm.intr.cos")->apply(half));
    return results;
  });
}
