// The ops on integers that work lane by lane.

#include "lib/Prove/Meanings.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

namespace {

enum class Sign : uint8_t { Unsigned, Signed };
enum class Arithmetic : uint8_t { Add, Subtract, Multiply, Shift };

} // namespace

static Term resize(Sign sign, const Term &x, unsigned width) {
  return sign == Sign::Signed ? signResize(x, width) : zeroResize(x, width);
}

static Term magnitude(const Term &x) { return ite(isNegative(x), -x, x); }

Term prove::pickInteger(const Term &a, const Term &b, bool larger,
                        bool isSigned) {
  Term isLess = isSigned ? a < b : ult(a, b);
  return larger ? ite(isLess, b, a) : ite(isLess, a, b);
}

//===- Arithmetic ---------------------------------------------------------===//

/// The result in twice the width, where it always fits.
static Term computeExactly(Lane &lane, Arithmetic kind, Sign sign) {
  unsigned width = 2 * widthOf(lane[0]);
  Term a = resize(sign, lane[0], width);
  if (kind == Arithmetic::Shift)
    return shl(a, zeroResize(lane[1], width));
  Term b = resize(sign, lane[1], width);
  if (kind == Arithmetic::Multiply)
    return lane.terms.multiply(a, b);
  return kind == Arithmetic::Add ? a + b : a - b;
}

static Term overflows(const Term &exact, Sign sign, unsigned width) {
  return exact != resize(sign, zeroResize(exact, width), widthOf(exact));
}

static Term isOversized(const Term &amount) {
  return ugt(amount, number(amount, widthOf(amount) - 1));
}

static Term wrap(Lane &lane, Arithmetic kind, const Term &result) {
  for (auto [flag, sign] :
       {std::pair("nuw", Sign::Unsigned), std::pair("nsw", Sign::Signed)}) {
    if (!lane.has(flag))
      continue;
    lane.poisonIf(
        overflows(computeExactly(lane, kind, sign), sign, widthOf(result)));
  }
  return result;
}

static LaneMeaning withOverflow(Arithmetic kind, Sign sign) {
  return [=](Lane &lane) {
    Term exact = computeExactly(lane, kind, sign);
    unsigned width = widthOf(lane[0]);
    return concat(zeroResize(exact, width),
                  fromBool(overflows(exact, sign, width)));
  };
}

static LaneMeaning saturating(Arithmetic kind, Sign sign) {
  return [=](Lane &lane) {
    Term exact = computeExactly(lane, kind, sign);
    unsigned width = widthOf(lane[0]);
    Term limit = number(lane[0], kind == Arithmetic::Subtract ? 0 : -1);
    if (sign == Sign::Signed) {
      Term least = makeBits(exact.ctx(), APInt::getSignedMinValue(width));
      limit = ite(isNegative(exact), least, ~least);
    }
    if (kind == Arithmetic::Shift)
      lane.poisonIf(isOversized(lane[1]));
    return ite(overflows(exact, sign, width), limit, zeroResize(exact, width));
  };
}

static LaneMeaning division(Sign sign, bool wantsRemainder) {
  return [=](Lane &lane) {
    Term a = lane[0];
    Term b = lane[1];
    const Scalars &divisor = lane.call.operands[1];
    Term undefined = b == 0 || divisor[lane.index].poison;
    Term negate = a.ctx().bool_val(false);
    if (sign == Sign::Signed) {
      Term least = makeBits(a.ctx(), APInt::getSignedMinValue(widthOf(a)));
      undefined =
          undefined || (b == number(b, -1) && (a == least || lane.poison));
      negate = isNegative(wantsRemainder ? a : a ^ b);
      a = magnitude(a);
      b = magnitude(b);
    }
    lane.call.undefined = lane.call.undefined || undefined;
    if (lane.has("exact"))
      lane.poisonIf(lane.terms.remainder(a, b) != 0);
    Term size =
        wantsRemainder ? lane.terms.remainder(a, b) : lane.terms.divide(a, b);
    return ite(negate, -size, size);
  };
}

static LaneMeaning shiftRight(Sign sign) {
  return [=](Lane &lane) {
    Term result =
        sign == Sign::Signed ? ashr(lane[0], lane[1]) : lshr(lane[0], lane[1]);
    if (lane.has("exact"))
      lane.poisonIf(shl(result, lane[1]) != lane[0]);
    return lane.unless(isOversized(lane[1]), result);
  };
}

static void defineArithmetic(Meanings &m) {
  using enum Arithmetic;
  using enum Sign;
  m.defineByLane("llvm.add dxil.add",
                 [](Lane &x) { return wrap(x, Add, x[0] + x[1]); });
  m.defineByLane("llvm.sub dxil.sub",
                 [](Lane &x) { return wrap(x, Subtract, x[0] - x[1]); });
  m.defineByLane("llvm.mul dxil.mul", [](Lane &x) {
    return wrap(x, Multiply, x.terms.multiply(x[0], x[1]));
  });
  m.defineByLane("llvm.shl dxil.shl", [](Lane &x) {
    return x.unless(isOversized(x[1]), wrap(x, Shift, shl(x[0], x[1])));
  });
  m.defineByLane("llvm.lshr dxil.lshr", shiftRight(Unsigned));
  m.defineByLane("llvm.ashr dxil.ashr", shiftRight(Signed));
  m.defineByLane("llvm.udiv dxil.udiv",
                 division(Unsigned, /*wantsRemainder=*/false));
  m.defineByLane("llvm.sdiv dxil.sdiv",
                 division(Signed, /*wantsRemainder=*/false));
  m.defineByLane("llvm.urem dxil.urem",
                 division(Unsigned, /*wantsRemainder=*/true));
  m.defineByLane("llvm.srem dxil.srem",
                 division(Signed, /*wantsRemainder=*/true));

  m.defineByLane("llvm.intr.uadd.with.overflow dxil.uaddc",
                 withOverflow(Add, Unsigned));
  m.defineByLane("llvm.intr.usub.with.overflow dxil.usubb",
                 withOverflow(Subtract, Unsigned));
  m.defineByLane("llvm.intr.umul.with.overflow",
                 withOverflow(Multiply, Unsigned));
  m.defineByLane("llvm.intr.sadd.with.overflow", withOverflow(Add, Signed));
  m.defineByLane("llvm.intr.ssub.with.overflow",
                 withOverflow(Subtract, Signed));
  m.defineByLane("llvm.intr.smul.with.overflow",
                 withOverflow(Multiply, Signed));
  m.defineByLane("llvm.intr.uadd.sat", saturating(Add, Unsigned));
  m.defineByLane("llvm.intr.usub.sat", saturating(Subtract, Unsigned));
  m.defineByLane("llvm.intr.ushl.sat", saturating(Shift, Unsigned));
  m.defineByLane("llvm.intr.sadd.sat", saturating(Add, Signed));
  m.defineByLane("llvm.intr.ssub.sat", saturating(Subtract, Signed));
  m.defineByLane("llvm.intr.sshl.sat", saturating(Shift, Signed));

  m.defineByLane("dx.umul dxil.umul",
                 [](Lane &x) { return computeExactly(x, Multiply, Unsigned); });
  m.defineByLane("dx.imul dxil.imul",
                 [](Lane &x) { return computeExactly(x, Multiply, Signed); });
  m.defineByLane("dx.mul_high", [](Lane &x) {
    unsigned width = widthOf(x[0]);
    return computeExactly(x, Multiply, Unsigned).extract(2 * width - 1, width);
  });
  m.defineByLane("dx.imad dx.umad dxil.imad dxil.umad",
                 [](Lane &x) { return x.terms.multiply(x[0], x[1]) + x[2]; });
  m.defineByLane("llvm.intr.abs", [](Lane &x) {
    if (x.call.getInteger("is_int_min_poison"))
      x.poisonIf(isNegative(magnitude(x[0])));
    return magnitude(x[0]);
  });
}

//===- Bits ---------------------------------------------------------------===//

/// Adds by halves, as a rule that splits the operand would.
Term prove::countOnes(const Term &x) {
  unsigned width = widthOf(x);
  if (width == 1)
    return x;
  unsigned half = llvm::bit_floor(width - 1);
  unsigned digits = llvm::bit_width(width);
  return zeroResize(countOnes(x.extract(half - 1, 0)), digits) +
         zeroResize(countOnes(x.extract(width - 1, half)), digits);
}

static Term reverse(const Term &x, unsigned step) {
  Term result = x.extract(step - 1, 0);
  for (unsigned low = step; low < widthOf(x); low += step)
    result = concat(result, x.extract(low + step - 1, low));
  return result;
}

/// How many zeros lie below the lowest one, or `ifZero`, in its width.
static Term countLowZeros(const Term &x, const Term &ifZero) {
  Term count = ifZero;
  for (unsigned bit = widthOf(x); bit-- > 0;)
    count = ite(isSet(x, bit), number(ifZero, bit), count);
  return count;
}

static Term countZeros(Lane &lane, const Term &lowFirst) {
  if (lane.call.getInteger("is_zero_poison"))
    lane.poisonIf(lowFirst == 0);
  return countLowZeros(lowFirst, number(lowFirst, widthOf(lowFirst)));
}

static Term findFirstBit(const Term &lowFirst) {
  return countLowZeros(lowFirst, lowFirst.ctx().bv_val(-1, 32));
}

static LaneMeaning funnel(bool toLeft) {
  return [=](Lane &x) {
    unsigned width = widthOf(x[0]);
    Term both = concat(x[0], x[1]);
    Term amount = llvm::isPowerOf2_32(width)
                      ? x[2] & number(x[2], width - 1)
                      : x.terms.remainder(x[2], number(x[2], width));
    amount = zeroResize(amount, 2 * width);
    return toLeft ? shl(both, amount).extract(2 * width - 1, width)
                  : zeroResize(lshr(both, amount), width);
  };
}

/// Each takes the field's width and offset first, and reads them modulo 32.
static void defineBitFields(Meanings &m) {
  auto getMask = [](Lane &x) { return shl(number(x[0], 1), x[0] & 31) - 1; };
  m.defineByLane("dxil.ubfe",
                 [=](Lane &x) { return lshr(x[2], x[1] & 31) & getMask(x); });
  m.defineByLane("dxil.ibfe", [=](Lane &x) {
    Term field = ashr(x[2], x[1] & 31) & getMask(x);
    Term sign = lshr(getMask(x) + 1, 1);
    return (field ^ sign) - sign;
  });
  m.defineByLane("dxil.bfi", [=](Lane &x) {
    Term mask = shl(getMask(x), x[1] & 31);
    return (shl(x[2], x[1] & 31) & mask) | (x[3] & ~mask);
  });
}

static void defineBits(Meanings &m) {
  defineBitFields(m);
  m.defineByLane("llvm.and dxil.and llvm.intr.ptrmask",
                 [](Lane &x) { return x[0] & x[1]; });
  m.defineByLane("llvm.xor dxil.xor", [](Lane &x) { return x[0] ^ x[1]; });
  m.defineByLane("llvm.or dxil.or", [](Lane &x) {
    if (x.has("disjoint"))
      x.poisonIf((x[0] & x[1]) != 0);
    return x[0] | x[1];
  });
  m.defineByLane("llvm.intr.ctpop dxil.countbits", [](Lane &x) {
    return zeroResize(countOnes(x[0]), x.resultWidth());
  });
  m.defineByLane("llvm.intr.bitreverse dxil.bfrev",
                 [](Lane &x) { return reverse(x[0], 1); });
  m.defineByLane("llvm.intr.bswap", [](Lane &x) { return reverse(x[0], 8); });
  m.defineByLane("llvm.intr.cttz", [](Lane &x) { return countZeros(x, x[0]); });
  m.defineByLane("llvm.intr.ctlz",
                 [](Lane &x) { return countZeros(x, reverse(x[0], 1)); });
  m.defineByLane("dx.firstbitlow dxil.firstbit_lo",
                 [](Lane &x) { return findFirstBit(x[0]); });
  m.defineByLane("dx.firstbituhigh dxil.firstbit_hi",
                 [](Lane &x) { return findFirstBit(reverse(x[0], 1)); });
  m.defineByLane("dx.firstbitshigh dxil.firstbit_shi", [](Lane &x) {
    return findFirstBit(reverse(ite(isNegative(x[0]), ~x[0], x[0]), 1));
  });
  m.defineByLane("llvm.intr.fshl", funnel(/*toLeft=*/true));
  m.defineByLane("llvm.intr.fshr", funnel(/*toLeft=*/false));
}

//===- Comparisons --------------------------------------------------------===//

Term prove::compareIntegers(LLVM::ICmpPredicate how, const Term &a,
                            const Term &b) {
  using enum LLVM::ICmpPredicate;
  bool isSigned = llvm::is_contained({slt, sle, sgt, sge}, how);
  auto less = [&](const Term &x, const Term &y) {
    return isSigned ? x < y : z3::ult(x, y);
  };
  switch (how) {
  case eq:
    return a == b;
  case ne:
    return a != b;
  case slt:
  case ult:
    return less(a, b);
  case sgt:
  case ugt:
    return less(b, a);
  case sle:
  case ule:
    return !less(b, a);
  case sge:
  case uge:
    return !less(a, b);
  }
  llvm_unreachable("all predicates are covered");
}

static void defineComparisons(Meanings &m) {
  m.defineByLane("llvm.icmp dxil.icmp", [](Lane &x) {
    return compareIntegers(LLVM::ICmpPredicate(x.call.getInteger("predicate")),
                           x[0], x[1]);
  });
  auto pick = [](bool larger, bool isSigned) {
    return [=](Lane &x) { return pickInteger(x[0], x[1], larger, isSigned); };
  };
  m.defineByLane("llvm.intr.smax dxil.imax", pick(true, true));
  m.defineByLane("llvm.intr.smin dxil.imin", pick(false, true));
  m.defineByLane("llvm.intr.umax dxil.umax", pick(true, false));
  m.defineByLane("llvm.intr.umin dxil.umin", pick(false, false));

  for (bool isSigned : {false, true}) {
    m.defineByLane(isSigned ? "dx.sclamp" : "dx.uclamp", [=](Lane &x) {
      return pickInteger(pickInteger(x[0], x[1], /*larger=*/true, isSigned),
                         x[2], /*larger=*/false, isSigned);
    });
    m.defineByLane(
        isSigned ? "llvm.intr.scmp" : "llvm.intr.ucmp", [=](Lane &x) {
          Term one = x.terms.context.bv_val(1, x.resultWidth());
          Term isLess = isSigned ? x[0] < x[1] : ult(x[0], x[1]);
          return ite(isLess, -one, ite(x[0] == x[1], number(one, 0), one));
        });
  }
}

//===- Casts and glue -----------------------------------------------------===//

static void defineCasts(Meanings &m) {
  m.defineByLane("llvm.trunc dxil.trunc", [](Lane &x) {
    if (x.has("nuw"))
      x.poisonIf(overflows(x[0], Sign::Unsigned, x.resultWidth()));
    if (x.has("nsw"))
      x.poisonIf(overflows(x[0], Sign::Signed, x.resultWidth()));
    return zeroResize(x[0], x.resultWidth());
  });
  // A pointer is its address: what it may point into is not modelled.
  m.defineByLane("llvm.zext dxil.zext llvm.ptrtoint llvm.inttoptr dx.low",
                 [](Lane &x) {
                   if (x.has("nneg"))
                     x.poisonIf(isNegative(x[0]));
                   return zeroResize(x[0], x.resultWidth());
                 });
  m.defineByLane("llvm.sext dxil.sext",
                 [](Lane &x) { return signResize(x[0], x.resultWidth()); });
  m.defineByLane("dx.anyext", [](Lane &x) {
    return concat(x.any().extract(x.resultWidth() - 1, widthOf(x[0])), x[0]);
  });
  m.defineByLane("dx.high", [](Lane &x) {
    return x[0].extract(widthOf(x[0]) - 1, x.resultWidth());
  });
  m.defineByLane("dx.pair dx.asdouble dxil.make_double",
                 [](Lane &x) { return concat(x[1], x[0]); });
  m.defineByLane("dx.splitdouble dxil.split_double",
                 [](Lane &x) { return reverse(x[0], 32); });
}

void prove::defineIntegers(Meanings &meanings) {
  defineArithmetic(meanings);
  defineBits(meanings);
  defineComparisons(meanings);
  defineCasts(meanings);
}
