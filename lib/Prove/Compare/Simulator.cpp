#include "lib/Prove/Compare/Simulator.h"

#include "lib/Prove/Evaluator.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

static APInt fromTruth(bool truth) { return {1, truth}; }

/// Nothing for an operation that is left to Z3.
static std::optional<APInt> compute(Z3_decl_kind kind, const Term &term,
                                    ArrayRef<const APInt *> operands) {
  const APInt &a = *operands.front();
  const APInt &b = *operands.back();
  auto fold = [&](auto combine) {
    APInt result = a;
    for (const APInt *next : operands.drop_front())
      result = combine(result, *next);
    return result;
  };
  switch (kind) {
  case Z3_OP_ITE:
    return a.isOne() ? *operands[1] : b;
  case Z3_OP_EQ:
  case Z3_OP_IFF:
    return fromTruth(a == b);
  case Z3_OP_AND:
  case Z3_OP_BAND:
    return fold(std::bit_and<>());
  case Z3_OP_OR:
  case Z3_OP_BOR:
    return fold(std::bit_or<>());
  case Z3_OP_XOR:
  case Z3_OP_BXOR:
    return fold(std::bit_xor<>());
  case Z3_OP_NOT:
  case Z3_OP_BNOT:
    return ~a;
  case Z3_OP_BNEG:
    return -a;
  case Z3_OP_BADD:
    return fold(std::plus<>());
  case Z3_OP_BSUB:
    return a - b;
  case Z3_OP_BMUL:
    return fold(std::multiplies<>());
  case Z3_OP_BUDIV:
  case Z3_OP_BUDIV_I:
    return b.isZero() ? ~b : a.udiv(b);
  case Z3_OP_BUREM:
  case Z3_OP_BUREM_I:
    return b.isZero() ? a : a.urem(b);
  case Z3_OP_BSHL:
    return a.shl(b);
  case Z3_OP_BLSHR:
    return a.lshr(b);
  case Z3_OP_BASHR:
    return a.ashr(b);
  case Z3_OP_CONCAT:
    return fold(std::mem_fn(&APInt::concat));
  case Z3_OP_EXTRACT:
    return a.extractBits(widthOf(term), term.lo());
  case Z3_OP_ZERO_EXT:
    return a.zext(widthOf(term));
  case Z3_OP_SIGN_EXT:
    return a.sext(widthOf(term));
  case Z3_OP_ULEQ:
    return fromTruth(a.ule(b));
  case Z3_OP_ULT:
    return fromTruth(a.ult(b));
  case Z3_OP_SLEQ:
    return fromTruth(a.sle(b));
  default:
    return std::nullopt;
  }
}

static Term toLiteral(const APInt &value, const Term &like) {
  if (like.is_bool())
    return like.ctx().bool_val(value.isOne());
  Term bits = makeBits(like.ctx(), value);
  return like.is_bv() ? bits
                      : Term(like.ctx(), Z3_mk_fpa_to_fp_bv(like.ctx(), bits,
                                                            like.get_sort()));
}

/// Of a term without unknowns. All NaNs come out alike.
static APInt askZ3(const Term &term) {
  if (term.is_bool())
    return fromTruth(term.simplify().is_true());
  if (term.is_bv())
    return toAPInt(term.simplify());
  Term real = term.simplify();
  Term bits(term.ctx(), Z3_mk_fpa_to_ieee_bv(term.ctx(), real));
  return real.mk_is_nan().simplify().is_true()
             ? APInt::getAllOnes(widthOf(bits))
             : toAPInt(bits.simplify());
}

static bool isRoundingMode(const Term &term) {
  return term.get_sort().sort_kind() == Z3_ROUNDING_MODE_SORT;
}

void Simulator::drawFloats(const Term &unknown) {
  Samples samples;
  while (samples.size() < kSamples)
    samples.push_back(sampleFloat(random, widthOf(unknown)));
  known.try_emplace(unknown.id(), unknown, std::move(samples));
}

void Simulator::fix(const Term &unknown, const APInt &value) {
  known.try_emplace(unknown.id(), unknown, Samples(kSamples, value));
}

Samples Simulator::evaluateUnknown(const Term &unknown) {
  Samples samples;
  const Terms::Application *call = terms.findApplication(unknown);
  unsigned width = widthOf(unknown);
  for (unsigned index : llvm::seq(kSamples)) {
    auto get = [&](const Term &real) {
      return toDouble(evaluate(real)[index]);
    };
    samples.push_back(call ? fromDouble(call->host(get(call->arguments.front()),
                                                   get(call->arguments.back())),
                                        width)
                           : sampleInteger(random, width));
  }
  return samples;
}

Samples Simulator::evaluateApplication(const Term &term) {
  constexpr unsigned kCostOfZ3 = 200;
  SmallVector<const Samples *> operands;
  for (unsigned index : llvm::seq(term.num_args()))
    operands.push_back(
        isRoundingMode(term.arg(index)) ? nullptr : &evaluate(term.arg(index)));
  Z3_decl_kind kind = kindOf(term);
  // Equal reals need not have equal bits, if they are NaN.
  bool isDirect = !llvm::is_contained(operands, nullptr) &&
                  (kind == Z3_OP_ITE || !term.arg(0).is_fpa());
  if (isDirect && kind == Z3_OP_FPA_TO_FP && operands.size() == 1)
    return *operands.front();
  Samples samples;
  SmallVector<const APInt *> values(operands.size());
  for (unsigned sample : llvm::seq(kSamples)) {
    for (auto [value, operand] : llvm::zip_equal(values, operands))
      value = operand ? &(*operand)[sample] : nullptr;
    std::optional<APInt> result =
        isDirect ? compute(kind, term, values) : std::nullopt;
    work += result ? 1 : kCostOfZ3;
    if (!result) {
      z3::expr_vector literals(term.ctx());
      for (auto [index, value] : llvm::enumerate(values))
        literals.push_back(value ? toLiteral(*value, term.arg(index))
                                 : Term(term.arg(index)));
      result = askZ3(term.decl()(literals));
    }
    samples.push_back(*result);
  }
  return samples;
}

const Samples &Simulator::evaluate(const Term &term) {
  if (auto found = known.find(term.id()); found != known.end())
    return found->second.second;
  Samples samples = term.num_args() > 0 ? evaluateApplication(term)
                    : kindOf(term) == Z3_OP_UNINTERPRETED
                        ? evaluateUnknown(term)
                        : Samples(kSamples, askZ3(term));
  return known.try_emplace(term.id(), term, std::move(samples))
      .first->second.second;
}

bool Simulator::isEverTrue(const Term &condition) {
  return llvm::any_of(evaluate(condition), std::mem_fn(&APInt::isOne));
}
