// The ops on floats that work lane by lane. The evaluator adds fast-math flags.

#include "lib/Prove/Meanings.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/FloatingPointMode.h"

#include <cmath>
#include <numbers>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

/// One of Z3's makers of a rounding mode.
using Rounding = Z3_ast (*)(Z3_context);

/// Calls one of Z3's makers of a term that rounds.
template <typename Maker, typename... Rest>
static Term rounded(Maker make, Rounding rounding, const Term &first,
                    const Rest &...rest) {
  z3::context &context = first.ctx();
  Term mode(context, rounding(context));
  return {context, make(context, mode, first, rest...)};
}

static Term literal(const Term &like, double value) {
  return makeBits(like.ctx(), fromDouble(value, widthOf(like)));
}

static Term isNaN(const Term &x) { return toReal(x).mk_is_nan(); }
static Term isLess(const Term &a, const Term &b) {
  return toReal(a) < toReal(b);
}
static Term absolute(const Term &x) { return x & ~literal(x, -0.0); }
static Term copySign(const Term &size, const Term &sign) {
  return absolute(size) | (sign & literal(sign, -0.0));
}
Term prove::negateFloat(const Term &x) { return x ^ literal(x, -0.0); }
Term prove::isZeroFloat(const Term &x) { return absolute(x) == 0; }
static Term isSpecial(const Term &x) {
  return isZeroFloat(x) || uge(absolute(x), literal(x, INFINITY));
}

//===- Arithmetic ---------------------------------------------------------===//

template <typename Maker, typename... Bits>
static Term compute(Terms &terms, StringRef name, Maker make,
                    const Bits &...x) {
  return terms.toBits(terms.arithmetic(
      name, {toReal(x)...}, rounded(make, Z3_mk_fpa_rne, toReal(x)...)));
}

Term prove::addFloats(Terms &terms, const Term &a, const Term &b) {
  return compute(terms, "add", Z3_mk_fpa_add, a, b);
}
Term prove::subtractFloats(Terms &terms, const Term &a, const Term &b) {
  return addFloats(terms, a, negateFloat(b));
}
Term prove::multiplyFloats(Terms &terms, const Term &a, const Term &b) {
  return compute(terms, "multiply", Z3_mk_fpa_mul, a, b);
}
static Term divideFloats(Terms &terms, const Term &a, const Term &b) {
  return compute(terms, "divide", Z3_mk_fpa_div, a, b);
}
static Term squareRoot(Terms &terms, const Term &x) {
  return compute(terms, "root", Z3_mk_fpa_sqrt, x);
}
Term prove::reciprocalRoot(Terms &terms, const Term &x) {
  terms.isInexact = true;
  return divideFloats(terms, literal(x, 1), squareRoot(terms, x));
}

static Term fused(Terms &terms, const Term &a, const Term &b, const Term &c) {
  return compute(terms, "fma", Z3_mk_fpa_fma, a, b, c);
}
static Term unfused(Terms &terms, const Term &a, const Term &b, const Term &c) {
  return addFloats(terms, multiplyFloats(terms, a, b), c);
}
static Term inFloat(Terms &terms, const Term &a, const Term &b, const Term &c) {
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
static Term mayFuse(Lane &x) {
  if (!x.call.witness)
    return multiplyAdd(x.terms, x[0], x[1], x[2]);
  Term own = x.either(fused(x.terms, x[0], x[1], x[2]),
                      unfused(x.terms, x[0], x[1], x[2]));
  if (widthOf(own) != 16)
    return own;
  return x.either(inFloat(x.terms, x[0], x[1], x[2]), own);
}

/// A remainder is exact, so it is the same in any type that holds the operands.
static Term floatRemainder(Terms &terms, const Term &a, const Term &b) {
  unsigned width = widthOf(a);
  if (width < 64)
    return convertFloat(terms,
                        floatRemainder(terms, convertFloat(terms, a, 2 * width),
                                       convertFloat(terms, b, 2 * width)),
                        width);
  auto host = [](double x, double y) { return std::fmod(x, y); };
  return terms.toBits(terms.callHost("fmod", host, {toReal(a), toReal(b)}));
}

static void defineArithmetic(Meanings &m) {
  auto binary = [](Term (*function)(Terms &, const Term &, const Term &)) {
    return [=](Lane &x) { return function(x.terms, x[0], x[1]); };
  };
  m.defineByLane("llvm.fadd dxil.fadd", binary(addFloats));
  m.defineByLane("llvm.fsub dxil.fsub", binary(subtractFloats));
  m.defineByLane("llvm.fmul dxil.fmul", binary(multiplyFloats));
  m.defineByLane("llvm.fdiv dxil.fdiv", binary(divideFloats));
  m.defineByLane("llvm.frem dxil.frem", binary(floatRemainder));
  m.defineByLane("llvm.fneg", [](Lane &x) { return negateFloat(x[0]); });
  m.defineByLane("llvm.intr.fabs dxil.fabs",
                 [](Lane &x) { return absolute(x[0]); });
  m.defineByLane("llvm.intr.copysign",
                 [](Lane &x) { return copySign(x[0], x[1]); });
  m.defineByLane("llvm.canonicalize", [](Lane &x) { return x.real(0); });
  m.defineByLane("llvm.intr.sqrt dxil.sqrt",
                 [](Lane &x) { return squareRoot(x.terms, x[0]); });
  m.defineByLane("dx.rsqrt dxil.rsqrt",
                 [](Lane &x) { return reciprocalRoot(x.terms, x[0]); });
  m.defineByLane("llvm.intr.fmuladd dxil.fmad", mayFuse);
  m.defineByLane("llvm.intr.fma dxil.fma", [](Lane &x) {
    return bitEnumContainsAll(getFastMath(x.call.op), LLVM::FastmathFlags::afn)
               ? mayFuse(x)
               : fused(x.terms, x[0], x[1], x[2]);
  });
  m.defineByLane("dx.lerp", [](Lane &x) {
    Term distance = subtractFloats(x.terms, x[1], x[0]);
    return addFloats(x.terms, x[0], multiplyFloats(x.terms, x[2], distance));
  });
  auto scaleBy = [](double factor) {
    return [=](Lane &x) {
      return multiplyFloats(x.terms, x[0], literal(x[0], factor));
    };
  };
  m.defineByLane("dx.degrees", scaleBy(180 / std::numbers::pi));
  m.defineByLane("dx.radians", scaleBy(std::numbers::pi / 180));
}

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

static void defineTranscendentals(Meanings &m) {
  auto define = [&](StringRef names, Terms::HostFunction host) {
    m.defineByLane(names, [=](Lane &x) {
      return approximate(x.terms, names, host, x[0], x.operands.back());
    });
  };
  define("llvm.intr.sin dxil.sin",
         [](double x, double) { return std::sin(x); });
  define("llvm.intr.cos dxil.cos",
         [](double x, double) { return std::cos(x); });
  define("llvm.intr.tan dxil.tan",
         [](double x, double) { return std::tan(x); });
  define("llvm.intr.asin dxil.asin",
         [](double x, double) { return std::asin(x); });
  define("llvm.intr.acos dxil.acos",
         [](double x, double) { return std::acos(x); });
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
  define("llvm.intr.log2 dxil.log",
         [](double x, double) { return std::log2(x); });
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
  m.defineByLane("llvm.intr.powi", [](Lane &x) {
    x.terms.isInexact = true;
    Term power = rounded(Z3_mk_fpa_to_fp_signed, Z3_mk_fpa_rne, x[1],
                         getRealSort(x.terms.context, 64));
    auto host = [](double base, double n) { return std::pow(base, n); };
    Term result = x.terms.callHost(
        "powi", host, {toReal(convertFloat(x.terms, x[0], 64)), power});
    return convertFloat(x.terms, x.terms.toBits(result), widthOf(x[0]));
  });
  m.define("llvm.intr.sincos", [](Call &call) {
    Call half = call;
    half.resultTypes.resize(call.resultTypes.size() / 2);
    Scalars results = (*Meanings::find("llvm.intr.sin"))(half);
    llvm::append_range(results, (*Meanings::find("llvm.intr.cos"))(half));
    return results;
  });
}

//===- Comparisons --------------------------------------------------------===//

Term prove::pickFloat(const Term &a, const Term &b, bool larger, bool nanWins) {
  Term isBelow =
      isLess(a, b) || (isZeroFloat(a) && isZeroFloat(b) && isNegative(a));
  Term ordered = larger ? ite(isBelow, b, a) : ite(isBelow, a, b);
  return ite(isNaN(a), nanWins ? a : b,
             ite(isNaN(b), nanWins ? b : a, ordered));
}

static Term compare(LLVM::FCmpPredicate how, const Term &a, const Term &b) {
  using enum LLVM::FCmpPredicate;
  Term unordered = isNaN(a) || isNaN(b);
  Term equal = !unordered && (a == b || (isZeroFloat(a) && isZeroFloat(b)));
  auto among = [&](std::initializer_list<LLVM::FCmpPredicate> predicates) {
    return a.ctx().bool_val(how == _true ||
                            llvm::is_contained(predicates, how));
  };
  return (isLess(a, b) && among({olt, ole, one, ord, ult, ule, une})) ||
         (isLess(b, a) && among({ogt, oge, one, ord, ugt, uge, une})) ||
         (equal && among({oeq, ole, oge, ord, ueq, ule, uge})) ||
         (unordered && among({uno, ueq, une, ult, ule, ugt, uge}));
}

static Term isOfClass(const Term &x, unsigned classes) {
  Term real = toReal(x);
  auto has = [&](llvm::FPClassTest test) {
    return x.ctx().bool_val((classes & test) != 0);
  };
  auto bySign = [&](llvm::FPClassTest test) {
    return ite(isNegative(x), has(test & llvm::fcNegative),
               has(test & llvm::fcPositive));
  };
  Term isQuiet = isSet(x, real.get_sort().fpa_sbits() - 2);
  return (real.mk_is_nan() &&
          ite(isQuiet, has(llvm::fcQNan), has(llvm::fcSNan))) ||
         (real.mk_is_inf() && bySign(llvm::fcInf)) ||
         (real.mk_is_normal() && bySign(llvm::fcNormal)) ||
         (real.mk_is_subnormal() && bySign(llvm::fcSubnormal)) ||
         (real.mk_is_zero() && bySign(llvm::fcZero));
}

static void defineComparisons(Meanings &m) {
  m.defineByLane("llvm.fcmp dxil.fcmp", [](Lane &x) {
    return compare(LLVM::FCmpPredicate(x.call.getInteger("predicate")), x[0],
                   x[1]);
  });
  m.defineByLane("llvm.intr.is.fpclass", [](Lane &x) {
    return isOfClass(x[0], x.call.getInteger("bit"));
  });
  auto test = [](llvm::FPClassTest classes) {
    return [=](Lane &x) { return isOfClass(x[0], classes); };
  };
  m.defineByLane("dx.isnan dxil.is_nan", test(llvm::fcNan));
  m.defineByLane("dx.isinf dxil.is_inf", test(llvm::fcInf));
  m.defineByLane("dxil.is_finite", test(llvm::fcFinite));
  m.defineByLane("dxil.is_normal", test(llvm::fcNormal));

  for (bool larger : {false, true}) {
    m.defineByLane(larger ? "llvm.intr.maximum" : "llvm.intr.minimum",
                   [=](Lane &x) {
                     return pickFloat(x[0], x[1], larger, /*nanWins=*/true);
                   });
    m.defineByLane(larger ? "llvm.maximumnum" : "llvm.minimumnum",
                   [=](Lane &x) {
                     return pickFloat(x[0], x[1], larger, /*nanWins=*/false);
                   });
    m.defineByLane(
        larger ? "llvm.intr.maxnum dxil.fmax" : "llvm.intr.minnum dxil.fmin",
        [=](Lane &x) {
          return ite(isZeroFloat(x[0]) && isZeroFloat(x[1]),
                     x.either(x[0], x[1]),
                     pickFloat(x[0], x[1], larger, /*nanWins=*/false));
        });
  }
  m.defineByLane("dx.nclamp", [](Lane &x) {
    Term result =
        pickFloat(pickFloat(x[0], x[1], /*larger=*/true, /*nanWins=*/false),
                  x[2], /*larger=*/false, /*nanWins=*/false);
    return ite(isZeroFloat(result), x.either(result, negateFloat(result)),
               result);
  });
  m.defineByLane("dx.saturate dxil.saturate", [](Lane &x) {
    Term zero = literal(x[0], 0);
    Term one = literal(x[0], 1);
    return ite(isLess(zero, x[0]), ite(isLess(x[0], one), x[0], one), zero);
  });
  m.defineByLane("dx.step", [](Lane &x) {
    return ite(isLess(x[1], x[0]), literal(x[0], 0), literal(x[0], 1));
  });
  m.defineByLane("dx.sign", [](Lane &x) {
    bool isFloat =
        isa<FloatType>(getElementTypeOrSelf(x.call.op->getOperand(0)));
    Term one = x.terms.context.bv_val(1, x.resultWidth());
    return ite(isFloat ? isZeroFloat(x[0]) || isNaN(x[0]) : x[0] == 0,
               number(one, 0), ite(isNegative(x[0]), -one, one));
  });
}

//===- Exponents and conversions ------------------------------------------===//

namespace {

/// A finite number other than zero, as sign * 1.fraction * 2^exponent. It has
/// so wide an exponent that it is never subnormal and never overflows.
struct Unpacked {
  static constexpr unsigned exponentWidth = 15;
  static constexpr int64_t bias = (1 << (exponentWidth - 1)) - 1;

  static z3::sort getSort(const Term &like) {
    return like.ctx().fpa_sort(exponentWidth,
                               toReal(like).get_sort().fpa_sbits());
  }

  static Unpacked from(const Term &x) {
    Term real =
        rounded(Z3_mk_fpa_to_fp_float, Z3_mk_fpa_rne, toReal(x), getSort(x));
    Term bits(
        x.ctx(),
        Z3_mk_fpa_to_ieee_bv(
            x.ctx(), ite(isNaN(x), x.ctx().fpa_inf(getSort(x), false), real)));
    unsigned top = widthOf(bits) - 1;
    Term exponent = bits.extract(top - 1, top - exponentWidth);
    return {bits.extract(top, top), exponent - number(exponent, bias),
            bits.extract(top - exponentWidth - 1, 0)};
  }

  Term roundTo(Terms &terms, const Term &like) const {
    Term bits =
        concat(concat(sign, exponent + number(exponent, bias)), fraction);
    Term real(bits.ctx(), Z3_mk_fpa_to_fp_bv(bits.ctx(), bits, getSort(like)));
    return terms.toBits(rounded(Z3_mk_fpa_to_fp_float, Z3_mk_fpa_rne, real,
                                toReal(like).get_sort()));
  }

  Term sign;
  Term exponent;
  Term fraction;
};

/// A float rounded toward zero.
struct Whole {
  Term bits;
  Term fits;
};

} // namespace

static Term convert(Terms &terms, const Term &x, unsigned width,
                    Rounding rounding) {
  return terms.toBits(rounded(Z3_mk_fpa_to_fp_float, rounding, toReal(x),
                              getRealSort(terms.context, width)));
}

Term prove::convertFloat(Terms &terms, const Term &x, unsigned width) {
  return convert(terms, x, width, Z3_mk_fpa_rne);
}

// The next three work on bits, as Z3's own circuits for them are slow to solve.

/// The power of two of the leading digit, if `x` is normal.
static Term getExponent(const Term &x) {
  Term point = number(x, toReal(x).get_sort().fpa_sbits() - 1);
  return lshr(absolute(x), point) - lshr(literal(x, 1), point);
}

static Term roundToWhole(const Term &x, llvm::RoundingMode mode) {
  Term size = absolute(x);
  Term isSmall = ult(size, literal(x, 1));
  Term fraction = ~literal(x, -INFINITY);
  Term belowPoint = lshr(fraction, getExponent(x));
  Term lower = ite(isSmall, number(x, 0), size & ~belowPoint);
  Term upper = ite(isSmall, literal(x, 1), (size | belowPoint) + 1);
  Term middle =
      ite(isSmall, literal(x, 0.5), lower | (belowPoint ^ lshr(belowPoint, 1)));
  Term isOdd = !isSmall && (size & (belowPoint + 1)) != 0;
  Term goesUp = x.ctx().bool_val(false);
  if (mode == llvm::RoundingMode::NearestTiesToEven)
    goesUp = ugt(size, middle) || (size == middle && isOdd);
  else if (mode == llvm::RoundingMode::NearestTiesToAway)
    goesUp = uge(size, middle);
  else if (mode != llvm::RoundingMode::TowardZero)
    goesUp = isNegative(x) ==
             x.ctx().bool_val(mode == llvm::RoundingMode::TowardNegative);
  return copySign(ite(goesUp && size != lower, upper, lower), x);
}

static Whole toInteger(const Term &x, unsigned width, bool isSigned) {
  unsigned point = toReal(x).get_sort().fpa_sbits() - 1;
  unsigned total = std::max(point + width, widthOf(x));
  Term exponent = getExponent(x);
  Term digits =
      zeroResize(concat(x.ctx().bv_val(1, 1), zeroResize(x, point)), total);
  Term size = shl(digits, zeroResize(exponent, total))
                  .extract(point + width - 1, point);
  Term isSmall = ult(absolute(x), literal(x, 1));
  Term bits = ite(isSmall, number(size, 0), ite(isNegative(x), -size, size));
  Term keepsSign =
      isSigned ? isNegative(bits) == isNegative(x) : !isNegative(x);
  return {bits, isSmall || (!isSpecial(x) && keepsSign &&
                            exponent < number(x, width))};
}

static LaneMeaning fromInteger(bool isSigned) {
  return [=](Lane &x) {
    if (x.has("nneg"))
      x.poisonIf(isNegative(x[0]));
    Term zero = x.terms.context.bv_val(0, x.resultWidth());
    Term negate =
        isSigned ? isNegative(x[0]) : Term(x.terms.context.bool_val(false));
    Term integer = ite(negate, -x[0], x[0]);
    // Z3 needs an exponent that can count the integer's bits.
    Term real = rounded(Z3_mk_fpa_to_fp_unsigned, Z3_mk_fpa_rne,
                        zeroResize(integer, std::max(widthOf(integer), 64U)),
                        Unpacked::getSort(zero));
    Term size = x.terms.conversion(
        integer, x.terms.toBits(rounded(Z3_mk_fpa_to_fp_float, Z3_mk_fpa_rne,
                                        real, toReal(zero).get_sort())));
    return ite(negate, negateFloat(size), size);
  };
}

static void defineRounding(Meanings &m) {
  using enum llvm::RoundingMode;
  auto toFloat = [](llvm::RoundingMode rounding) {
    return [=](Lane &x) { return roundToWhole(x[0], rounding); };
  };
  m.defineByLane(
      "llvm.intr.roundeven llvm.intr.rint llvm.intr.nearbyint dxil.round_ne",
      toFloat(NearestTiesToEven));
  m.defineByLane("llvm.intr.round", toFloat(NearestTiesToAway));
  m.defineByLane("llvm.intr.floor dxil.round_ni", toFloat(TowardNegative));
  m.defineByLane("llvm.intr.ceil dxil.round_pi", toFloat(TowardPositive));
  m.defineByLane("llvm.intr.trunc dxil.round_z", toFloat(TowardZero));
  auto toLong = [](llvm::RoundingMode rounding) {
    return [=](Lane &x) {
      Whole whole = toInteger(roundToWhole(x[0], rounding), x.resultWidth(),
                              /*isSigned=*/true);
      return ite(whole.fits, whole.bits, x.any());
    };
  };
  m.defineByLane("llvm.intr.lround llvm.intr.llround",
                 toLong(NearestTiesToAway));
  m.defineByLane("llvm.intr.lrint llvm.intr.llrint", toLong(NearestTiesToEven));
  m.defineByLane("dx.frac dxil.frc", [](Lane &x) {
    return subtractFloats(x.terms, x[0], roundToWhole(x[0], TowardNegative));
  });
  m.defineByLane("llvm.modf", [](Lane &x) {
    Term whole = roundToWhole(x[0], TowardZero);
    Term rest = ite(whole == x[0] && !isNaN(x[0]), literal(whole, 0),
                    subtractFloats(x.terms, x[0], whole));
    return concat(copySign(rest, x[0]), whole);
  });
}

static void defineConversions(Meanings &m) {
  m.defineByLane(
      "llvm.fpext llvm.fptrunc dxil.fpext dxil.fptrunc",
      [](Lane &x) { return convertFloat(x.terms, x[0], x.resultWidth()); });
  for (bool isSigned : {false, true}) {
    m.defineByLane(isSigned ? "llvm.sitofp dxil.sitofp"
                            : "llvm.uitofp dxil.uitofp",
                   fromInteger(isSigned));
    m.defineByLane(isSigned ? "llvm.fptosi dxil.fptosi"
                            : "llvm.fptoui dxil.fptoui",
                   [=](Lane &x) {
                     Whole whole = toInteger(x[0], x.resultWidth(), isSigned);
                     return x.unless(!whole.fits, whole.bits);
                   });
    m.defineByLane(
        isSigned ? "llvm.fptosi.sat" : "llvm.fptoui.sat", [=](Lane &x) {
          unsigned width = x.resultWidth();
          Whole whole = toInteger(x[0], width, isSigned);
          Term least = makeBits(x.terms.context,
                                isSigned ? APInt::getSignedMinValue(width)
                                         : APInt::getZero(width));
          return ite(whole.fits, whole.bits,
                     ite(isNaN(x[0]), number(least, 0),
                         ite(isNegative(x[0]), least, ~least)));
        });
  }
  m.defineByLane("dx.legacyf16tof32 dxil.legacy_f16_to_f32", [](Lane &x) {
    return convertFloat(x.terms, zeroResize(x[0], 16), 32);
  });
  m.defineByLane("dx.legacyf32tof16 dxil.legacy_f32_to_f16", [](Lane &x) {
    return zeroResize(ite(isSet(x.terms.machineChoice("truncates", 1)),
                          convert(x.terms, x[0], 16, Z3_mk_fpa_rtz),
                          convert(x.terms, x[0], 16, Z3_mk_fpa_rne)),
                      32);
  });

  m.defineByLane("llvm.intr.ldexp", [](Lane &x) {
    // No number is still finite and nonzero after a larger step.
    Term power = signResize(x[1], std::max(widthOf(x[1]), 32U));
    Term far = number(power, 4096);
    power = ite(power > far, far, ite(power < -far, -far, power));
    Unpacked parts = Unpacked::from(x[0]);
    parts.exponent =
        parts.exponent + zeroResize(power, Unpacked::exponentWidth);
    return ite(isSpecial(x[0]), x[0], parts.roundTo(x.terms, x[0]));
  });
  m.defineByLane("llvm.intr.frexp", [](Lane &x) {
    Unpacked parts = Unpacked::from(x[0]);
    Term exponent = signResize(parts.exponent + 1, x.resultWidth(1));
    parts.exponent = number(parts.exponent, -1);
    return ite(
        isSpecial(x[0]),
        concat(x[0], ite(isZeroFloat(x[0]), number(exponent, 0), x.any(1))),
        concat(parts.roundTo(x.terms, x[0]), exponent));
  });
}

void prove::defineFloats(Meanings &meanings) {
  defineArithmetic(meanings);
  defineTranscendentals(meanings);
  defineComparisons(meanings);
  defineRounding(meanings);
  defineConversions(meanings);
}
