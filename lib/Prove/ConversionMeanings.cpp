// The ops that round a float, convert it, or work on its exponent.

#include "lib/Prove/FloatTerms.h"
#include "lib/Prove/Meanings.h"
#include "llvm/ADT/FloatingPointMode.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

namespace {

/// A finite number other than zero, as sign * 1.fraction * 2^exponent. It has
/// so wide an exponent that it is never subnormal and never overflows.
struct Unpacked {
  static constexpr unsigned kExponentWidth = 15;
  static constexpr int64_t kBias = (1 << (kExponentWidth - 1)) - 1;

  static z3::sort getSort(const Term &like) {
    return like.ctx().fpa_sort(kExponentWidth,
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
    Term exponent = bits.extract(top - 1, top - kExponentWidth);
    return {bits.extract(top, top), exponent - number(exponent, kBias),
            bits.extract(top - kExponentWidth - 1, 0)};
  }

  Term roundTo(Terms &terms, const Term &like) const {
    Term bits =
        concat(concat(sign, exponent + number(exponent, kBias)), fraction);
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

static void defineCasts(Meanings &m) {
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
                          convertFloat(x.terms, x[0], 16, Z3_mk_fpa_rtz),
                          convertFloat(x.terms, x[0], 16)),
                      32);
  });
}

static void defineExponents(Meanings &m) {
  m.defineByLane("llvm.intr.ldexp", [](Lane &x) {
    // No number is still finite and nonzero after a larger step.
    Term power = signResize(x[1], std::max(widthOf(x[1]), 32U));
    Term far = number(power, 4096);
    power = ite(power > far, far, ite(power < -far, -far, power));
    Unpacked parts = Unpacked::from(x[0]);
    parts.exponent =
        parts.exponent + zeroResize(power, Unpacked::kExponentWidth);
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

void prove::defineConversions(Meanings &meanings) {
  defineRounding(meanings);
  defineCasts(meanings);
  defineExponents(meanings);
}
