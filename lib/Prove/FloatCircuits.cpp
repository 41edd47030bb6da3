#include "lib/Prove/FloatCircuits.h"

#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

/// Holds the sum of two exponents of any format that the meanings use.
constexpr unsigned kExponentWidth = 18;

namespace {

/// 1.fraction * 2^exponent, with any number of digits.
struct Magnitude {
  Term digits;
  Term exponent;
};

/// The magnitude counts only if the number is none of the three special kinds.
struct Number {
  Term isNaN;
  Term isInfinite;
  Term isZero;
  Term isNegative;
  Magnitude size;
};

struct Format {
  explicit Format(const z3::sort &sort)
      : digits(sort.fpa_sbits()), fieldWidth(sort.fpa_ebits()),
        bias((1 << (fieldWidth - 1)) - 1) {}

  unsigned digits;
  unsigned fieldWidth;
  int bias;
};

} // namespace

//===- Digits -------------------------------------------------------------===//

static Term zeros(const Term &like, unsigned width) {
  return like.ctx().bv_val(0, width);
}

static Term top(const Term &x, unsigned count) {
  return x.extract(widthOf(x) - 1, widthOf(x) - count);
}

/// Pads on the right, or folds what does not fit into the last digit.
static Term fitDigits(const Term &x, unsigned width) {
  if (widthOf(x) <= width)
    return widthOf(x) == width ? x
                               : Term(concat(x, zeros(x, width - widthOf(x))));
  return concat(top(x, width - 1),
                fromBool(x.extract(widthOf(x) - width, 0) != 0));
}

/// Moves the first one to the top.
static Magnitude normalize(Term digits, const Term &exponent) {
  Term distance = zeros(digits, 1);
  for (unsigned step = llvm::bit_floor(widthOf(digits) - 1); step; step /= 2) {
    Term moves = top(digits, step) == 0;
    digits = ite(moves, shl(digits, number(digits, step)), digits);
    distance = concat(distance, fromBool(moves));
  }
  return {digits, exponent - zeroResize(distance, kExponentWidth)};
}

/// The last digit tells whether any that were shifted out was one.
static Term shiftRight(Term digits, const Term &distance) {
  unsigned width = widthOf(digits);
  unsigned bit = 0;
  for (unsigned step = 1; step < width; step *= 2, ++bit)
    digits = ite(isSet(distance, bit),
                 zeroResize(fitDigits(digits, width - step), width), digits);
  return ite(distance.extract(kExponentWidth - 1, bit) == 0, digits,
             zeroResize(fromBool(digits != 0), width));
}

static Magnitude choose(const Term &first, const Magnitude &a,
                        const Magnitude &b) {
  return {ite(first, a.digits, b.digits), ite(first, a.exponent, b.exponent)};
}

//===- Formats ------------------------------------------------------------===//

static Number unpack(const Term &bits, const Format &format) {
  Term fraction = zeroResize(bits, format.digits - 1);
  Term field = bits.extract(widthOf(bits) - 2, format.digits - 1);
  Term exponent = zeroResize(field, kExponentWidth);
  Magnitude size =
      choose(field == 0,
             normalize(zext(fraction, 1), number(exponent, 1 - format.bias)),
             {zext(fraction, 1), exponent - format.bias});
  size.digits = concat(bits.ctx().bv_val(1, 1),
                       zeroResize(size.digits, format.digits - 1));
  Term isSpecial = ~field == 0;
  return {isSpecial && fraction != 0, isSpecial && fraction == 0,
          field == 0 && fraction == 0, isNegative(bits), size};
}

static Term roundAndPack(const Number &x, const Format &format) {
  Term exponent = x.size.exponent;
  Term shortfall = number(exponent, 1 - format.bias) - exponent;
  Term isSubnormal = shortfall > 0;
  Term digits = fitDigits(x.size.digits, format.digits + 2);
  digits = ite(isSubnormal, shiftRight(digits, shortfall), digits);
  Term field =
      zeroResize(ite(isSubnormal, number(exponent, 0), exponent + format.bias),
                 format.fieldWidth);
  Term size = concat(field, digits.extract(format.digits, 2));
  // A carry out of the fraction rightly steps the exponent.
  Term goesUp = isSet(digits, 1) && (isSet(digits, 0) || isSet(digits, 2));
  size = size + zeroResize(fromBool(goesUp), widthOf(size));

  Term infinity = concat(number(field, -1), zeros(field, format.digits - 1));
  size = ite(x.isInfinite || (!x.isZero && exponent > format.bias), infinity,
             ite(x.isZero, number(size, 0), size));
  return concat(fromBool(x.isNegative), ite(x.isNaN, infinity + 1, size));
}

//===- Arithmetic ---------------------------------------------------------===//

// Each result has `digits` digits and two more that decide its rounding.

static Number add(Number a, Number b, unsigned digits) {
  for (Number *x : {&a, &b})
    x->size.digits = ite(x->isZero, zeros(x->isZero, digits + 4),
                         zext(fitDigits(x->size.digits, digits + 3), 1));
  Term aLeads =
      b.isZero || (!a.isZero && concat(a.size.exponent, a.size.digits) >=
                                    concat(b.size.exponent, b.size.digits));
  Magnitude large = choose(aLeads, a.size, b.size);
  Magnitude small = choose(aLeads, b.size, a.size);
  Term aligned = shiftRight(small.digits, large.exponent - small.exponent);
  Term cancels = a.isNegative != b.isNegative;
  Term sum = large.digits + ite(cancels, -aligned, aligned);

  Term isInfinite = a.isInfinite || b.isInfinite;
  Term isNegative =
      ite(isInfinite, ite(a.isInfinite, a.isNegative, b.isNegative),
          ite(sum == 0, a.isNegative && b.isNegative,
              ite(aLeads, a.isNegative, b.isNegative)));
  return {a.isNaN || b.isNaN || (a.isInfinite && b.isInfinite && cancels),
          isInfinite, sum == 0, isNegative, normalize(sum, large.exponent + 1)};
}

/// For digits whose first or second is a one.
static Magnitude normalizeOnce(const Term &digits, const Term &exponent) {
  return choose(isNegative(digits), {digits, exponent},
                {shl(digits, 1), exponent - 1});
}

static Number multiply(const Number &a, const Number &b) {
  unsigned width = widthOf(a.size.digits) + widthOf(b.size.digits);
  Term product =
      zeroResize(a.size.digits, width) * zeroResize(b.size.digits, width);
  return {a.isNaN || b.isNaN || (a.isInfinite && b.isZero) ||
              (a.isZero && b.isInfinite),
          a.isInfinite || b.isInfinite, a.isZero || b.isZero,
          a.isNegative != b.isNegative,
          normalizeOnce(product, a.size.exponent + b.size.exponent + 1)};
}

/// Long division, whose first steps are the same in every format.
static Number divide(const Number &a, const Number &b, unsigned digits) {
  unsigned width = std::max(widthOf(a.size.digits), widthOf(b.size.digits));
  Term rest = zext(fitDigits(a.size.digits, width), 1);
  Term divisor = zext(fitDigits(b.size.digits, width), 1);
  z3::expr_vector quotient(rest.ctx());
  for (unsigned step = 0; step < digits + 2; ++step) {
    Term fits = uge(rest, divisor);
    quotient.push_back(fromBool(fits));
    rest = shl(ite(fits, rest - divisor, rest), 1);
  }
  quotient.push_back(fromBool(rest != 0));
  return {a.isNaN || b.isNaN || (a.isZero && b.isZero) ||
              (a.isInfinite && b.isInfinite),
          a.isInfinite || b.isZero, a.isZero || b.isInfinite,
          a.isNegative != b.isNegative,
          normalizeOnce(concat(quotient), a.size.exponent - b.size.exponent)};
}

static Number fromUnsigned(const Term &integer) {
  z3::context &context = integer.ctx();
  Term no = context.bool_val(false);
  return {
      no, no, integer == 0, no,
      normalize(integer, context.bv_val(widthOf(integer) - 1, kExponentWidth))};
}

//===- Terms --------------------------------------------------------------===//

namespace {

class Expander {
public:
  Term expand(const Term &term);

private:
  Number read(const Term &real);
  /// The result of `real`'s operation before it is rounded.
  std::optional<Number> compute(const Term &real);

  std::map<unsigned, Term> expanded;
};

} // namespace

static bool isFromBits(const Term &real) {
  return kindOf(real) == Z3_OP_FPA_TO_FP && real.num_args() == 1;
}

static bool isConversion(const Term &real) {
  return kindOf(real) == Z3_OP_FPA_TO_FP && real.num_args() == 2 &&
         real.arg(1).is_fpa();
}

static bool isWidening(const Term &real) {
  if (!isConversion(real))
    return false;
  Format from(real.arg(1).get_sort()), to(real.get_sort());
  return from.digits <= to.digits && from.fieldWidth <= to.fieldWidth;
}

Number Expander::read(const Term &real) {
  if (isWidening(real))
    return read(real.arg(1));
  if (kindOf(real) == Z3_OP_FPA_NEG) {
    Number x = read(real.arg(0));
    x.isNegative = !x.isNegative;
    return x;
  }
  Term own = expand(real);
  Format format(real.get_sort());
  if (isFromBits(own))
    return unpack(own.arg(0), format);
  Number x =
      unpack(Term(own.ctx(), Z3_mk_fpa_to_ieee_bv(own.ctx(), own)), format);
  x.isNaN = own.mk_is_nan();
  return x;
}

std::optional<Number> Expander::compute(const Term &real) {
  if (real.num_args() < 2 ||
      kindOf(real.arg(0)) != Z3_OP_FPA_RM_NEAREST_TIES_TO_EVEN)
    return std::nullopt;
  if (isConversion(real))
    return read(real.arg(1));
  unsigned digits = real.get_sort().fpa_sbits();
  switch (kindOf(real)) {
  case Z3_OP_FPA_ADD:
    return add(read(real.arg(1)), read(real.arg(2)), digits);
  case Z3_OP_FPA_MUL:
    return multiply(read(real.arg(1)), read(real.arg(2)));
  case Z3_OP_FPA_DIV:
    return divide(read(real.arg(1)), read(real.arg(2)), digits);
  case Z3_OP_FPA_TO_FP_UNSIGNED:
    return fromUnsigned(expand(real.arg(1)));
  default:
    return std::nullopt;
  }
}

Term Expander::expand(const Term &term) {
  if (term.num_args() == 0)
    return term;
  if (auto known = expanded.find(term.id()); known != expanded.end())
    return known->second;
  z3::context &context = term.ctx();
  Term result(context);
  if (std::optional<Number> exact =
          term.is_fpa() ? compute(term) : std::nullopt) {
    Term bits = roundAndPack(*exact, Format(term.get_sort()));
    result = Term(context, Z3_mk_fpa_to_fp_bv(context, bits, term.get_sort()));
  } else {
    z3::expr_vector operands(context);
    for (unsigned index : llvm::seq(term.num_args()))
      operands.push_back(expand(term.arg(index)));
    result = term.decl()(operands);
  }
  return expanded.emplace(term.id(), result).first->second;
}

Term prove::expandFloatArithmetic(const Term &term) {
  return Expander().expand(term);
}
