#include "lib/Prove/Question.h"

#include "lib/Prove/FloatCircuits.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/AsmState.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::FastmathFlags;

/// A rule that splits a product does so at half the width of its operands.
static unsigned getDigitWidth(Operation *op) {
  auto type = dyn_cast<IntegerType>(op->getResult(0).getType());
  bool isProduct = op->getName().stripDialect().starts_with("mul");
  bool splits =
      type && type.getWidth() >= 64 && llvm::isPowerOf2_32(type.getWidth());
  return isProduct && splits ? type.getWidth() / 2 : 256;
}

Question::Question(const Claim &claim, Layout &layout, z3::context &context,
                   Detail detail)
    : claim(claim), terms(context, detail, getDigitWidth(claim.replaced)),
      evaluator(terms, layout),
      types(getScalarTypes(claim.replaced->getResultTypes())
                .value_or(SmallVector<Type>())),
      undefinedBefore(context.bool_val(false)), undefinedAfter(undefinedBefore),
      fault(context) {
  // The stages make every undef zero. A rule may pass one on, but not add one.
  if (llvm::any_of(claim.context, llvm::IsaPred<LLVM::UndefOp>))
    evaluator.takeUndefForZero();
  for (Operation *op : claim.context)
    undefinedBefore = undefinedBefore || evaluator.evaluate(op);
  evaluator.get(claim.replaced->getOperands());
  for (Operation *op : claim.created)
    undefinedAfter = undefinedAfter || evaluator.evaluate(op);
  after = evaluator.get(claim.replacement);
  undefinedBefore =
      undefinedBefore ||
      evaluator.evaluate(claim.replaced, &after, claim.ignoresFlags);
  before = evaluator.get(claim.replaced->getResults());

  for (Scalar &scalar : llvm::concat<Scalar>(before, after))
    scalar = {scalar.bits.simplify(), scalar.poison.simplify()};
  Term differs = undefinedAfter;
  for (auto [type, old, now] : llvm::zip_equal(types, before, after))
    differs = differs || (!old.poison &&
                          (now.poison || !areAlike(type, old.bits, now.bits)));
  fault = !undefinedBefore && differs;
}

static std::vector<Term> getTerms(const Scalars &scalars) {
  std::vector<Term> terms;
  for (const Scalar &scalar : scalars)
    llvm::append_values(terms, scalar.bits, scalar.poison);
  return terms;
}

static bool isCostly(const Term &term) {
  Z3_decl_kind kind = kindOf(term);
  // With a rounding mode, `to_fp` converts. Without, it only reads bits.
  return (kind == Z3_OP_FPA_TO_FP && term.num_args() == 2) ||
         llvm::is_contained({Z3_OP_FPA_ADD, Z3_OP_FPA_MUL, Z3_OP_FPA_DIV,
                             Z3_OP_FPA_FMA, Z3_OP_FPA_SQRT,
                             Z3_OP_FPA_TO_FP_UNSIGNED, Z3_OP_BMUL,
                             Z3_OP_BUDIV_I, Z3_OP_BUREM_I, Z3_OP_BSHL,
                             Z3_OP_BLSHR, Z3_OP_BASHR},
                            kind);
}

bool Question::fusesProducts() const {
  bool found = false;
  walk(getTerms(before), [&](const Term &term) {
    found |= kindOf(term) == Z3_OP_FPA_FMA;
    return !found;
  });
  return found;
}

bool Question::forgetSharedTerms() {
  DenseSet<unsigned> oldParts;
  walk(getTerms(before),
       [&](const Term &term) { return oldParts.insert(term.id()).second; });
  z3::expr_vector shared(terms.context);
  z3::expr_vector standIns(terms.context);
  walk(getTerms(after), [&](const Term &term) {
    if (!oldParts.contains(term.id()) || !isCostly(term))
      return true;
    std::string name = "s" + std::to_string(shared.size());
    shared.push_back(term);
    standIns.push_back(terms.context.constant(name.c_str(), term.get_sort()));
    return false;
  });
  fault = fault.substitute(shared, standIns);
  return !shared.empty();
}

z3::check_result Question::solve(unsigned effort, SmallVector<APInt> &values,
                                 bool withOwnCircuits) {
  z3::context &context = terms.context;

  auto step = [&](const char *name) { return z3::tactic(context, name); };
  // Z3's own strategy for bit vectors is far slower on these questions.
  z3::tactic gates = step("simplify") & step("propagate-values") &
                     step("fpa2bv") & step("simplify") & step("bit-blast");
  Term goal = terms.facts && fault;
  if (withOwnCircuits) {
    goal = expandFloatArithmetic(goal);
    gates = gates & step("aig");
  }
  z3::solver solver = (gates & step("sat")).mk_solver();
  solver.set("rlimit", effort);

  solver.add(goal);
  z3::check_result result = solver.check();
  if (result == z3::sat) {
    z3::model model = solver.get_model();
    for (const Term &unknown : terms.unknowns)
      values.push_back(toAPInt(model.eval(unknown, /*model_completion=*/true)));
  }
  return result;
}

//===- Running on values --------------------------------------------------===//

/// Half the digits must agree. Infinity is near the largest number, and all
/// subnormals are near zero.
static bool isNear(FloatType type, const APInt &wantedBits,
                   const APInt &gotBits) {
  const llvm::fltSemantics &format = type.getFloatSemantics();
  double largest = APFloat::getLargest(format).convertToDouble();
  double wanted = std::clamp(toDouble(wantedBits), -largest, largest);
  double got = std::clamp(toDouble(gotBits), -largest, largest);
  if (std::isnan(wanted) || std::isnan(got))
    return std::isnan(wanted) && std::isnan(got);
  int digits = static_cast<int>(type.getFPMantissaWidth());
  return std::abs(wanted - got) <=
         std::max(std::ldexp(std::abs(wanted), -digits / 2),
                  APFloat::getSmallestNormalized(format).convertToDouble());
}

/// An approximate power is HLSL's, which needs a positive base and finite
/// operands.
bool Question::isOutsideDomain(const z3::model &model, size_t lane) {
  if (!bitEnumContainsAll(claim.getAllowedFlags(), FastmathFlags::afn) ||
      !isa<LLVM::PowOp, LLVM::PowIOp>(claim.replaced))
    return false;
  auto get = [&](unsigned operand) {
    return toDouble(toAPInt(model.eval(
        evaluator.get(claim.replaced->getOperand(operand))[lane].bits)));
  };
  return !(get(0) > 0) || std::isinf(get(0)) ||
         (isa<LLVM::PowOp>(claim.replaced) && !std::isfinite(get(1)));
}

bool Question::isCloseEnough(const z3::model &model) {
  if (!isInexact() || model.eval(undefinedAfter).is_true())
    return false;
  for (auto [index, type, old, now] : llvm::enumerate(types, before, after)) {
    if (model.eval(old.poison).is_true())
      continue;
    APInt wanted = toAPInt(model.eval(old.bits));
    APInt got = toAPInt(model.eval(now.bits));
    auto real = dyn_cast<FloatType>(type);
    if (real && std::isnan(toDouble(got)) && isOutsideDomain(model, index))
      continue;
    if (model.eval(now.poison).is_true() ||
        (real ? !isNear(real, wanted, got) : wanted != got))
      return false;
  }
  return true;
}

static void printScalars(raw_ostream &os, const z3::model &model,
                         ArrayRef<Type> types, const Scalars &scalars) {
  llvm::ListSeparator comma;
  for (auto [type, scalar] : llvm::zip_equal(types, scalars)) {
    APInt bits = toAPInt(model.eval(scalar.bits, /*model_completion=*/true));
    os << comma << type << ' ';
    if (model.eval(scalar.poison).is_true())
      os << "poison";
    else if (isa<FloatType>(type))
      os << llvm::format("%.17g", toDouble(bits));
    else
      os << llvm::toString(bits, 10, /*Signed=*/false);
  }
}

std::string Question::describe(const z3::model &model) {
  std::string text;
  llvm::raw_string_ostream os(text);
  AsmState names(claim.replaced->getParentOp(),
                 OpPrintingFlags().assumeVerified());
  auto show = [&](char mark, ArrayRef<Operation *> ops) {
    for (Operation *op : ops) {
      std::string line;
      llvm::raw_string_ostream lineStream(line);
      op->print(lineStream, names);
      os << "  " << mark << ' ' << StringRef(line).trim() << '\n';
    }
  };
  show(' ', claim.context);
  show('-', claim.replaced);
  show('+', claim.created);
  for (Value input : evaluator.getInputs()) {
    os << "  with ";
    input.printAsOperand(os, names);
    os << " = ";
    printScalars(os, model,
                 getScalarTypes(input.getType()).value_or(SmallVector<Type>()),
                 evaluator.get(input));
    os << '\n';
  }
  os << "  before: ";
  printScalars(os, model, types, before);
  os << "\n  after:  ";
  if (model.eval(undefinedAfter).is_true())
    os << "undefined behaviour";
  else
    printScalars(os, model, types, after);
  return text + '\n';
}

std::optional<std::string> Question::check(ArrayRef<APInt> values) {
  z3::model model = terms.makeModel(values);
  if (model.eval(fault).is_false() || isCloseEnough(model))
    return std::nullopt;
  return describe(model);
}

std::optional<std::string> Question::test(unsigned samples) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): verdicts must repeat.
  std::mt19937_64 random(samples);
  for (unsigned index = 0; index < samples; ++index)
    if (auto fault =
            check(evaluator.sample(random, /*withPoison=*/index % 8 == 7)))
      return fault;
  return std::nullopt;
}
