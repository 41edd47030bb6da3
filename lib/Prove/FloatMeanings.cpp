// Arithmetic and comparisons of floats, lane by lane. The evaluator adds
// fast-math flags.

#include "lib/Prove/FloatTerms.h"
#include "lib/Prove/Meanings.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/FloatingPointMode.h"

#include <cmath>
#include <numbers>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

//===- Arithmetic ---------------------------------------------------------===//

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
    return !x.call.ignoresFlags && bitEnumContainsAll(getFastMath(x.call.op),
                                                      LLVM::FastmathFlags::afn)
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

//===- Comparisons --------------------------------------------------------===//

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

void prove::defineFloats(Meanings &meanings) {
  defineArithmetic(meanings);
  defineComparisons(meanings);
}
