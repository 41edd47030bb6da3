#include "lib/Prove/Terms.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

#include <mutex>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using llvm::APFloat;

static z3::config &configure(z3::config &&config) {
  static std::once_flag once;
  std::call_once(once, [] {
    // No term depends on a value that SMT-LIB leaves open, so any fixed one
    // does.
    z3::set_param("rewriter.hi_fp_unspecified", true);
    // Makes a * b and b * a one term.
    z3::set_param("rewriter.bv_sort_ac", true);
  });
  return config;
}

Context::Context() : z3::context(configure({})) {
  Z3_set_error_handler(*this, [](Z3_context context, Z3_error_code code) {
    // Running out of its budget is how the solver gives up.
    if (code != Z3_EXCEPTION)
      llvm::reportFatalInternalError(Twine("Z3: ") +
                                     Z3_get_error_msg(context, code));
  });
}

z3::solver prove::makeSolver(z3::context &context, unsigned effort,
                             bool sharesGates) {
  auto step = [&](const char *name) { return z3::tactic(context, name); };
  // Z3's own strategy for bit vectors is far slower on these questions.
  z3::tactic gates = step("simplify") & step("propagate-values") &
                     step("fpa2bv") & step("simplify") & step("bit-blast");
  z3::solver solver =
      ((sharesGates ? gates & step("aig") : gates) & step("sat")).mk_solver();
  solver.set("rlimit", effort);
  return solver;
}

void prove::walk(std::vector<Term> roots,
                 function_ref<bool(const Term &)> visit) {
  DenseSet<unsigned> seen;
  while (!roots.empty()) {
    Term term = roots.back();
    roots.pop_back();
    if (seen.insert(term.id()).second && visit(term))
      for (unsigned index : llvm::seq(term.num_args()))
        roots.emplace_back(term.arg(index));
  }
}

//===- Bit vectors --------------------------------------------------------===//

Term prove::makeBits(z3::context &context, const APInt &value) {
  return context.bv_val(llvm::toString(value, 10, /*Signed=*/false).c_str(),
                        value.getBitWidth());
}

Term prove::number(const Term &like, int64_t value) {
  return like.ctx().bv_val(value, widthOf(like));
}

APInt prove::toAPInt(const Term &numeral) {
  return {widthOf(numeral), Z3_get_numeral_string(numeral.ctx(), numeral), 10};
}

Term prove::zeroResize(const Term &bits, unsigned width) {
  if (width > widthOf(bits))
    return zext(bits, width - widthOf(bits));
  return width == widthOf(bits) ? bits : Term(bits.extract(width - 1, 0));
}

Term prove::signResize(const Term &bits, unsigned width) {
  return width > widthOf(bits) ? sext(bits, width - widthOf(bits))
                               : zeroResize(bits, width);
}

Term prove::fromBool(const Term &condition) {
  z3::context &context = condition.ctx();
  return ite(condition, context.bv_val(1, 1), context.bv_val(0, 1));
}

Term prove::isSet(const Term &bits, unsigned position) {
  return bits.extract(position, position) == bits.ctx().bv_val(1, 1);
}

//===- Reals --------------------------------------------------------------===//

static const llvm::fltSemantics &getFormat(unsigned width) {
  if (width == 16)
    return APFloat::IEEEhalf();
  return width == 32 ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

z3::sort prove::getRealSort(z3::context &context, unsigned width) {
  unsigned digits = APFloat::semanticsPrecision(getFormat(width));
  return context.fpa_sort(width - digits, digits);
}

static Term makeQuietNaN(z3::context &context, unsigned width) {
  return makeBits(context, APFloat::getQNaN(getFormat(width)).bitcastToAPInt());
}

/// The real that `Terms::toBits` made these bits of, if it did.
static std::optional<Term> findReal(const Term &bits) {
  if (!bits.is_ite() || kindOf(bits.arg(2)) != Z3_OP_FPA_TO_IEEE_BV)
    return std::nullopt;
  Term real = bits.arg(2).arg(0);
  Term nan = bits.arg(1);
  if (z3::eq(bits.arg(0), real.mk_is_nan()) && kindOf(nan) == Z3_OP_BOR &&
      z3::eq(nan.arg(1), makeQuietNaN(bits.ctx(), widthOf(bits))))
    return real;
  return std::nullopt;
}

Term prove::toReal(const Term &bits) {
  z3::context &context = bits.ctx();
  return findReal(bits).value_or(
      Term(context, Z3_mk_fpa_to_fp_bv(context, bits,
                                       getRealSort(context, widthOf(bits)))));
}

double prove::toDouble(const APInt &bits) {
  return APFloat(getFormat(bits.getBitWidth()), bits).convertToDouble();
}

APInt prove::fromDouble(double value, unsigned width) {
  APFloat real(value);
  bool losesInfo = false;
  real.convert(getFormat(width), APFloat::rmNearestTiesToEven, &losesInfo);
  return real.bitcastToAPInt();
}

static unsigned widthOfReal(const Term &real) {
  return real.get_sort().fpa_ebits() + real.get_sort().fpa_sbits();
}

Term Terms::toBits(const Term &real) {
  unsigned width = widthOfReal(real);
  return ite(real.mk_is_nan(),
             machineChoice("nan", width) | makeQuietNaN(context, width),
             Term(context, Z3_mk_fpa_to_ieee_bv(context, real)));
}

//===- Unknowns -----------------------------------------------------------===//

Term Terms::unknown(unsigned width) {
  std::string name = "x" + std::to_string(unknowns.size());
  return unknowns.emplace_back(context.bv_const(name.c_str(), width));
}

Term Terms::machineChoice(StringRef name, unsigned width) {
  std::pair key(name.str(), width);
  if (!machineChoices.contains(key))
    machineChoices.emplace(key, unknown(width));
  return machineChoices.at(key);
}

/// Integers of different widths are equal if their values are.
static Term areEqual(const Term &a, const Term &b) {
  if (!a.is_bv())
    return {a.ctx(), Z3_mk_eq(a.ctx(), a, b)};
  unsigned width = std::max(widthOf(a), widthOf(b));
  return zeroResize(a, width) == zeroResize(b, width);
}

/// An unknown for the result, and the fact that equal arguments give equal
/// results. That keeps the question one for a SAT solver.
Term Terms::apply(StringRef name, const std::vector<Term> &arguments,
                  unsigned width, HostFunction host) {
  auto isSame = [](const Term &a, const Term &b) { return z3::eq(a, b); };
  for (const Application &earlier : applications)
    if (earlier.name == name &&
        llvm::equal(earlier.arguments, arguments, isSame))
      return earlier.result;
  std::string label = "f" + std::to_string(applications.size());
  Term result = context.bv_const(label.c_str(), width);
  for (const Application &earlier : applications) {
    if (earlier.name != name)
      continue;
    Term sameArguments = context.bool_val(true);
    for (auto [a, b] : llvm::zip(earlier.arguments, arguments))
      sameArguments = sameArguments && areEqual(a, b);
    facts = facts && implies(sameArguments, areEqual(earlier.result, result));
  }
  applications.push_back({name.str(), arguments, result, host});
  return result;
}

Term Terms::multiplyDigits(Term a, Term b) {
  if (a.id() > b.id())
    std::swap(a, b);
  Term product = apply("multiply", {a, b}, 2 * digitWidth);
  APInt largest = APInt::getLowBitsSet(2 * digitWidth, digitWidth);
  facts = facts && ule(product, makeBits(context, largest * largest));
  return product;
}

Term Terms::multiply(const Term &a, const Term &b) {
  if (a.is_numeral() || b.is_numeral())
    return a * b;
  hasCostlyTerms = true;
  if (detail == Detail::Full)
    return a * b;
  unsigned width = widthOf(a);
  auto digit = [&](const Term &x, unsigned position) {
    return zeroResize(x.extract(width - 1, position), digitWidth).simplify();
  };
  Term zero = context.bv_val(0, digitWidth);
  Term sum = number(a, 0);
  for (unsigned i = 0; i < width; i += digitWidth) {
    for (unsigned j = 0; i + j < width; j += digitWidth) {
      Term x = digit(a, i);
      Term y = digit(b, j);
      if (!z3::eq(x, zero) && !z3::eq(y, zero))
        sum = sum +
              shl(zeroResize(multiplyDigits(x, y), width), number(a, i + j));
    }
  }
  return sum;
}

Term Terms::divide(const Term &a, const Term &b) {
  hasCostlyTerms = true;
  if (detail == Detail::Full)
    return udiv(a, b);
  // So that the facts hold at every width, there is no quotient by zero.
  Term quotient = apply("divide", {a, b}, widthOf(a));
  facts = facts && ule(quotient, a);
  return ite(b == 0, number(a, -1), quotient);
}

Term Terms::remainder(const Term &a, const Term &b) {
  hasCostlyTerms = true;
  if (detail == Detail::Full)
    return urem(a, b);
  Term rest = apply("remainder", {a, b}, widthOf(a));
  facts = facts && ule(rest, a) && (b == 0 || ult(rest, b));
  return ite(b == 0, a, rest);
}

Term Terms::arithmetic(StringRef name, const std::vector<Term> &reals,
                       const Term &result) {
  hasCostlyTerms = true;
  // What a constant does to a number is often the point of a rule.
  bool addsConstant =
      name == "add" && llvm::any_of(reals, [](const Term &real) {
        return Z3_is_numeral_ast(real.ctx(), real.simplify());
      });
  if (detail == Detail::Full || addsConstant)
    return result;
  unsigned width = widthOfReal(result);
  Term abstract = toReal(apply((name + Twine(width)).str(), reals, width));
  for (const Term &real : reals) {
    facts = facts && implies(real.mk_is_nan(), abstract.mk_is_nan());
    if (name != "divide")
      facts = facts && implies(real.mk_is_inf(),
                               abstract.mk_is_inf() || abstract.mk_is_nan());
  }
  return abstract;
}

Term Terms::conversion(const Term &integer, const Term &bits) {
  hasCostlyTerms = true;
  if (detail == Detail::Full)
    return bits;
  return apply("convert" + std::to_string(widthOf(bits)), {integer},
               widthOf(bits));
}

Term Terms::callHost(StringRef name, HostFunction function,
                     const std::vector<Term> &reals) {
  unsigned width = widthOfReal(reals.front());
  return toReal(apply((name + Twine(width)).str(), reals, width, function));
}

const Terms::Application *Terms::findApplication(const Term &unknown) const {
  for (const Application &application : applications)
    if (z3::eq(application.result, unknown))
      return &application;
  return nullptr;
}

z3::model Terms::makeModel(ArrayRef<APInt> values) const {
  z3::model model(context);
  auto assign = [&](const Term &constant, const APInt &value) {
    z3::func_decl declaration = constant.decl();
    Term numeral = makeBits(context, value);
    model.add_const_interp(declaration, numeral);
  };
  auto evaluate = [&](const Term &real) {
    if (model.eval(real.mk_is_nan()).is_true())
      return std::numeric_limits<double>::quiet_NaN();
    return toDouble(toAPInt(
        model.eval(Term(context, Z3_mk_fpa_to_ieee_bv(context, real)))));
  };
  for (auto [constant, value] : llvm::zip_equal(unknowns, values))
    assign(constant, value);
  for (const Application &call : applications)
    assign(call.result, fromDouble(call.host(evaluate(call.arguments.front()),
                                             evaluate(call.arguments.back())),
                                   widthOf(call.result)));
  return model;
}
