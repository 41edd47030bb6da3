#include "lib/Prove/Question.h"

#include "lib/Prove/Assumptions.h"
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
  auto type = op->getNumResults() > 0
                  ? dyn_cast<IntegerType>(op->getResult(0).getType())
                  : nullptr;
  bool isProduct = op->getName().stripDialect().starts_with("mul");
  bool splits =
      type && type.getWidth() >= 64 && llvm::isPowerOf2_32(type.getWidth());
  return isProduct && splits ? type.getWidth() / 2 : 256;
}

Question::Question(const Claim &claim, Layout &layout, z3::context &context,
                   Detail detail)
    : claim(claim), terms(context, detail, getDigitWidth(claim.replaced)),
      scene(terms, claim.reach), evaluator(scene, layout),
      oldEffects(scene, /*isOld=*/true), newEffects(scene, /*isOld=*/false),
      types(*getScalarTypes(claim.replaced->getResultTypes())),
      undefinedBefore(context.bool_val(false)), undefinedAfter(undefinedBefore),
      fault(context) {
  // The stages make every undef zero. A rule may pass one on, but not add one.
  if (llvm::any_of(claim.context, llvm::IsaPred<LLVM::UndefOp>))
    evaluator.takeUndefForZero();
  for (Value constant : claim.constants)
    evaluator.takeForConstant(constant);
  for (Operation *op : claim.context)
    undefinedBefore = undefinedBefore || evaluator.evaluate(op, oldEffects);
  evaluator.get(claim.replaced->getOperands());
  if (claim.reach == Reach::Effects)
    rehearse();
  for (Operation *op : claim.created) {
    if (const Fact *definition = claim.findDefinition(op))
      define(*definition, scene, evaluator, layout);
    else
      undefinedAfter = undefinedAfter || evaluator.evaluate(op, newEffects);
  }
  after = evaluator.get(claim.replacement);
  // An op that is erased has no uses.
  bool isErased = claim.replacement.empty();
  undefinedBefore =
      undefinedBefore || evaluator.evaluate(claim.replaced, oldEffects,
                                            {isErased ? nullptr : &after,
                                             &newEffects, claim.ignoresFlags});
  before = evaluator.get(claim.replaced->getResults());
  if (isErased)
    after = before;
  for (const Fact &fact : claim.facts)
    assume(fact, scene, evaluator, layout);
  forgetUnused();
  findFault();
}

/// The new ops run first, but what they may count on depends on the old one.
void Question::rehearse() {
  Effects effects(scene, /*isOld=*/true);
  evaluator.evaluate(claim.replaced, effects);
  for (const Fact &fact : claim.facts)
    scene.isPrivate |= fact.kind == Fact::Private;
  for (const Access &access : effects.accesses) {
    if (access.order != Order::Atomic || scene.isPrivate)
      continue;
    scene.contested = access.extent;
    scene.writesContested |= access.writes;
  }
}

/// Anything may take the place of what nothing reads.
void Question::forgetUnused() {
  Term always = terms.context.bool_val(true);
  for (const Fact &fact : claim.facts) {
    if (fact.kind == Fact::StatusUnused)
      before.back().poison = always;
    if (fact.kind == Fact::Unused &&
        llvm::equal(claim.replaced->getResults(), ArrayRef(fact.x)))
      for (Scalar &scalar : before)
        scalar.poison = always;
  }
  if (claim.replaced->getNumResults() > 1 &&
      claim.replaced->getNumResults() == before.size())
    for (auto [result, scalar] :
         llvm::zip(claim.replaced->getResults(), before))
      if (result.use_empty())
        scalar.poison = always;
}

void Question::findFault() {
  if (!hasLongLoop())
    for (Scalar &scalar : llvm::concat<Scalar>(before, after))
      scalar = {scalar.bits.simplify(), scalar.poison.simplify()};
  Term differs = undefinedAfter;
  for (auto [type, old, now] : llvm::zip_equal(types, before, after))
    differs = differs || (!old.poison &&
                          (now.poison || !areAlike(type, old.bits, now.bits)));
  if (claim.reach >= Reach::Effects) {
    byte = terms.unknown(kOffsetWidth);
    breaches = findBreaches(scene, oldEffects, newEffects, *byte);
  }
  for (const Breach &breach : breaches)
    differs = either(differs, breach.happens);
  fault =
      both(scene.premises, !undefinedBefore && either(differs, getExceeded()));
}

bool Question::canBeDefined() {
  constexpr unsigned kEffort = 4000000;
  z3::solver solver = makeSolver(terms.context, kEffort);
  solver.add(scene.premises && !undefinedBefore);
  return solver.check() != z3::unsat;
}

std::string Question::describeBounds() const {
  if (scene.longestLength > 0)
    return "lengths up to " + std::to_string(scene.longestLength) + " bytes";
  if (scene.countThreads() > 1)
    return "up to " + std::to_string(scene.countThreads()) + " threads";
  return "";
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
  z3::solver solver = makeSolver(terms.context, effort, withOwnCircuits);
  std::vector<Term> addresses;
  for (const Access &access : newEffects.accesses)
    addresses.push_back(access.extent.start);
  Term goal = scene.splitIntoCases(terms.facts && fault, addresses);
  solver.add(withOwnCircuits ? expandFloatArithmetic(goal) : goal);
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

const Breach *Question::findBreach(const z3::model &model) const {
  auto found = llvm::find_if(breaches, [&](const Breach &breach) {
    return model.eval(breach.happens).is_true();
  });
  return found == breaches.end() ? nullptr : &*found;
}

bool Question::isCloseEnough(const z3::model &model) {
  if (!isInexact() || model.eval(undefinedAfter).is_true() || findBreach(model))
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

void prove::printValue(raw_ostream &os, Type type, const APInt &bits) {
  os << type << ' ';
  if (isa<FloatType>(type))
    os << llvm::format("%.17g", toDouble(bits));
  else
    os << llvm::toString(bits, 10, /*Signed=*/false);
}

static void printScalars(raw_ostream &os, const z3::model &model,
                         ArrayRef<Type> types, const Scalars &scalars) {
  llvm::ListSeparator comma;
  for (auto [type, scalar] : llvm::zip_equal(types, scalars)) {
    os << comma;
    if (model.eval(scalar.poison).is_true())
      os << type << " poison";
    else
      printValue(os, type,
                 toAPInt(model.eval(scalar.bits, /*model_completion=*/true)));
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
      for (StringRef part : llvm::split(StringRef(line).trim(), '\n'))
        os << "  " << mark << ' ' << part.trim() << '\n';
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
    for (unsigned thread : llvm::seq(1U, scene.countThreads())) {
      if (!model.eval(scene.isActive[thread]).is_true())
        continue;
      os << "; in another thread ";
      printScalars(os, model, *getScalarTypes(input.getType()),
                   evaluator.get(input, thread));
    }
    os << '\n';
  }
  if (const Breach *breach = findBreach(model);
      breach && !model.eval(undefinedAfter).is_true()) {
    os << "  " << breach->text;
    if (breach->text.ends_with(" at"))
      os << ' ' << toAPInt(model.eval(*byte)).getZExtValue();
    return text + '\n';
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

std::optional<Verdict> Question::check(ArrayRef<APInt> values) {
  z3::model model = terms.makeModel(values);
  if (model.eval(fault).is_false())
    return std::nullopt;
  if (model.eval(getExceeded() && !undefinedAfter).is_true())
    return Verdict{Status::Unjudged,
                   "its loop may take more turns than are run"};
  if (isCloseEnough(model))
    return std::nullopt;
  Verdict refutation{Status::Refuted, describe(model)};
  for (Value constant : claim.constants) {
    Scalars scalars = evaluator.get(constant);
    refutation.constants.push_back(
        scalars.empty() ? APInt() : toAPInt(model.eval(scalars[0].bits)));
  }
  return refutation;
}

std::optional<Verdict> Question::test(unsigned samples) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): verdicts must repeat.
  std::mt19937_64 random(samples);
  // A sample that is beyond the bound leaves the others to refute the claim.
  std::optional<Verdict> worst;
  for (unsigned index = 0;
       index < samples && (!worst || worst->status != Status::Refuted); ++index)
    if (auto fault =
            check(evaluator.sample(random, /*withPoison=*/index % 8 == 7)))
      worst = fault;
  return worst;
}
