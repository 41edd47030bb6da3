// The ops that compute across lanes. Floats are summed from the first lane on.

#include "lib/Prove/FloatTerms.h"
#include "lib/Prove/Meanings.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

using Combine = std::function<Term(Terms &, const Term &, const Term &)>;

static Scalar combine(Terms &terms, const Combine &function, const Scalar &a,
                      const Scalar &b) {
  return {function(terms, a.bits, b.bits), a.poison || b.poison};
}

static Scalar fold(Terms &terms, const Combine &function,
                   ArrayRef<Scalar> all) {
  Scalar result = all.front();
  for (const Scalar &next : all.drop_front())
    result = combine(terms, function, result, next);
  return result;
}

static Scalars joinOperands(const Call &call, size_t first = 0) {
  Scalars all;
  for (const Scalars &operand : llvm::drop_begin(call.operands, first))
    llvm::append_range(all, operand);
  return all;
}

static Term addIntegers(Terms &, const Term &a, const Term &b) { return a + b; }
static Term multiplyIntegers(Terms &terms, const Term &a, const Term &b) {
  return terms.multiply(a, b);
}

/// The dot product of the two halves of `both`.
static Scalar dot(Terms &terms, const Scalars &both, bool isFloat) {
  size_t count = both.size() / 2;
  Scalars products;
  for (size_t lane = 0; lane < count; ++lane)
    products.push_back(combine(terms,
                               isFloat ? multiplyFloats : multiplyIntegers,
                               both[lane], both[count + lane]));
  return fold(terms, isFloat ? addFloats : addIntegers, products);
}

/// A dot product of halves, computed in floats and rounded at the end.
static Term dotInFloat(Terms &terms, Scalars both) {
  for (Scalar &lane : both)
    lane.bits = convertFloat(terms, lane.bits, 32);
  return convertFloat(terms, dot(terms, both, /*isFloat=*/true).bits, 16);
}

static Term widenIfChosen(Terms &terms, const Term &wide, const Term &narrow) {
  return ite(isSet(terms.machineChoice("widens", 1)), wide, narrow);
}

static void defineFolds(Meanings &m) {
  auto define = [&](StringRef kind, const Combine &function) {
    m.define(("llvm.intr.vector.reduce." + kind).str(), [=](Call &call) {
      return Scalars{fold(call.terms, function, joinOperands(call))};
    });
  };
  define("add", addIntegers);
  define("mul", multiplyIntegers);
  define("fadd", addFloats);
  define("fmul", multiplyFloats);
  define("and", [](Terms &, const Term &a, const Term &b) { return a & b; });
  define("or", [](Terms &, const Term &a, const Term &b) { return a | b; });
  define("xor", [](Terms &, const Term &a, const Term &b) { return a ^ b; });
  for (bool larger : {false, true}) {
    std::string which = larger ? "max" : "min";
    for (bool isSigned : {false, true})
      define((isSigned ? "s" : "u") + which,
             [=](Terms &, const Term &a, const Term &b) {
               return pickInteger(a, b, larger, isSigned);
             });
    define("f" + which + "imum", [=](Terms &, const Term &a, const Term &b) {
      return pickFloat(a, b, larger, /*nanWins=*/true);
    });
    m.define("llvm.intr.vector.reduce.f" + which, [=](Call &call) {
      auto pick = [=](Terms &, const Term &a, const Term &b) {
        return pickFloat(a, b, larger, /*nanWins=*/false);
      };
      Scalar best = fold(call.terms, pick, call.operands[0]);
      // Of two zeros either may win.
      for (const Scalar &lane : call.operands[0])
        best.bits = ite(isZeroFloat(best.bits) && isZeroFloat(lane.bits),
                        call.either(0, lane.bits, best.bits), best.bits);
      return Scalars{best};
    });
  }

  for (bool isAll : {false, true})
    m.define(isAll ? "dx.all" : "dx.any", [=](Call &call) {
      bool isFloat =
          isa<FloatType>(getElementTypeOrSelf(call.op->getOperand(0)));
      Scalars truths = call.operands[0];
      for (Scalar &x : truths)
        x.bits = fromBool(isFloat ? !isZeroFloat(x.bits) : x.bits != 0);
      auto both = [=](Terms &, const Term &a, const Term &b) {
        return isAll ? a & b : a | b;
      };
      return Scalars{fold(call.terms, both, truths)};
    });
}

static void defineDots(Meanings &m) {
  m.define("dx.fdot dx.sdot dx.udot dx.dot2 dx.dot3 dx.dot4 dxil.dot2 "
           "dxil.dot3 dxil.dot4",
           [](Call &call) {
             Scalars lanes = joinOperands(call);
             Scalar result =
                 dot(call.terms, lanes, isa<FloatType>(call.resultTypes[0]));
             if (call.resultTypes[0].isF16()) {
               Term wide = dotInFloat(call.terms, lanes);
               result.bits = call.witness
                                 ? call.either(0, wide, result.bits)
                                 : widenIfChosen(call.terms, wide, result.bits);
             }
             return Scalars{result};
           });
  m.define("dx.dot2add dxil.dot2_add_half", [](Call &call) {
    Scalars lanes = joinOperands(call, 1);
    for (Scalar &lane : lanes)
      lane.bits = convertFloat(call.terms, lane.bits, 32);
    return Scalars{combine(call.terms, addFloats, call.operands[0][0],
                           dot(call.terms, lanes, /*isFloat=*/true))};
  });
  for (bool isSigned : {false, true})
    m.define(isSigned ? "dx.dot4add.i8packed dxil.dot4_add_i8_packed"
                      : "dx.dot4add.u8packed dxil.dot4_add_u8_packed",
             [=](Call &call) {
               Scalars bytes;
               for (const Scalar &word : joinOperands(call, 1))
                 for (unsigned low = 0; low < 32; low += 8)
                   bytes.push_back({(isSigned ? signResize : zeroResize)(
                                        word.bits.extract(low + 7, low), 32),
                                    word.poison});
               return Scalars{
                   combine(call.terms, addIntegers, call.operands[0][0],
                           dot(call.terms, bytes, /*isFloat=*/false))};
             });
}

static Scalars multiplyMatrices(Call &call) {
  size_t rows = call.getInteger("lhs_rows");
  size_t inner = call.getInteger("lhs_columns");
  bool isFloat = isa<FloatType>(call.resultTypes[0]);
  Scalars results;
  for (size_t index = 0; index < call.resultTypes.size(); ++index) {
    auto left = [&](size_t k) {
      return call.operands[0][k * rows + index % rows];
    };
    auto right = [&](size_t k) {
      return call.operands[1][index / rows * inner + k];
    };
    Scalar sum =
        combine(call.terms, isFloat ? multiplyFloats : multiplyIntegers,
                left(0), right(0));
    for (size_t k = 1; k < inner; ++k)
      sum = {
          isFloat
              ? multiplyAdd(call.terms, left(k).bits, right(k).bits, sum.bits)
              : call.terms.multiply(left(k).bits, right(k).bits) + sum.bits,
          sum.poison || left(k).poison || right(k).poison};
    results.push_back(sum);
  }
  return results;
}

static void defineGeometry(Meanings &m) {
  m.define("llvm.intr.matrix.multiply", multiplyMatrices);
  m.define("dx.normalize", [](Call &call) {
    Scalars twice = call.operands[0];
    llvm::append_range(twice, call.operands[0]);
    Scalar scale = dot(call.terms, twice, /*isFloat=*/true);
    if (call.resultTypes[0].isF16())
      scale.bits =
          widenIfChosen(call.terms, dotInFloat(call.terms, twice), scale.bits);
    scale.bits = reciprocalRoot(call.terms, scale.bits);
    Scalars results;
    for (const Scalar &lane : call.operands[0])
      results.push_back(combine(call.terms, multiplyFloats, lane, scale));
    return results;
  });
  m.define("dx.cross", [](Call &call) {
    auto product = [&](size_t i, size_t j) {
      return combine(call.terms, multiplyFloats, call.operands[0][i % 3],
                     call.operands[1][j % 3]);
    };
    Scalars results;
    for (size_t lane = 0; lane < 3; ++lane)
      results.push_back(combine(call.terms, subtractFloats,
                                product(lane + 1, lane + 2),
                                product(lane + 2, lane + 1)));
    return results;
  });
}

void prove::defineReductions(Meanings &meanings) {
  defineFolds(meanings);
  defineDots(meanings);
  defineGeometry(meanings);
}
