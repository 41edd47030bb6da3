#include "lib/Prove/Compare/Attempt.h"

#include "lib/Prove/Compare/Sweep.h"
#include "lib/Prove/Question.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

static ModuleOp getModule(Operation *function) {
  return function->getParentOfType<ModuleOp>();
}

Attempt::Attempt(FunctionOpInterface before, FunctionOpInterface after,
                 Budget &budget, const Assignment &given, unsigned bound)
    : context(before.getContext()), world(budget, given), bound(bound),
      first(world, getModule(before),
            {/*isFirst=*/true, bound, getModule(after)}),
      second(world, getModule(after),
             {/*isFirst=*/false, bound, getModule(before)}),
      assumption(world.context.bool_val(false)), differs(assumption) {
  run(before, after);
}

//===- Running ------------------------------------------------------------===//

void Attempt::observe(std::string name, std::optional<Term> offset, Type type,
                      const Term &counts, const Scalar &before,
                      const Scalar &after) {
  Term isWrong =
      z3::eq(before.bits, after.bits)
          ? after.poison
          : either(after.poison,
                   negation(areAlike(type, before.bits, after.bits)));
  Term own = both(both(counts, negation(before.poison)), isWrong);
  observations.push_back(
      {std::move(name), std::move(offset), type, before, after, own});
  differs = either(differs, own);
}

void Attempt::observeMemory(const Written &written) {
  Bytes before = first.readShared(written.memory, written.span);
  Bytes after = second.readShared(written.memory, written.span);
  auto hasOnePoison = [](const Bytes &bytes) {
    return llvm::all_of(bytes, [&](const Byte &byte) {
      return z3::eq(byte.poison, bytes[0].poison);
    });
  };
  // A whole value is a term that both programs may share.
  size_t size = hasOnePoison(before) && hasOnePoison(after) ? before.size() : 1;
  for (size_t index = 0; index < before.size(); index += size) {
    auto get = [&](ArrayRef<Byte> bytes) {
      if (getNumber(bytes[index].object) != 0U)
        first.caveat = "it stores a pointer where others can see it";
      return Scalar{joinBytes(bytes.slice(index, size)), bytes[index].poison};
    };
    observe(written.memory, addOffsets(written.span.offset, index),
            IntegerType::get(context, 8 * size), written.guard, get(before),
            get(after));
  }
}

/// Legalization widens a narrow integer, and carries a half as its bits.
static bool carries(Type wide, Type narrow) {
  if (isPointerLike(wide) || isPointerLike(narrow))
    return isPointerLike(wide) && isPointerLike(narrow);
  return wide == narrow ||
         (wide.isInteger() &&
          wide.getIntOrFloatBitWidth() > narrow.getIntOrFloatBitWidth());
}

static SmallVector<Type> flattenAll(Machine &machine, ArrayRef<Type> types) {
  SmallVector<Type> scalars;
  for (Type type : types)
    scalars.append(machine.flatten(type));
  return scalars;
}

void Attempt::run(FunctionOpInterface before, FunctionOpInterface after) {
  SmallVector<Type> results = flattenAll(first, before.getResultTypes());
  SmallVector<Type> wideTypes = flattenAll(second, after.getArgumentTypes());
  if (!llvm::equal(wideTypes, flattenAll(first, before.getArgumentTypes()),
                   carries) ||
      !llvm::equal(flattenAll(second, after.getResultTypes()), results,
                   carries) ||
      llvm::any_of(results, isPointerLike)) {
    first.failure =
        "its values are passed in another way, or it returns a pointer";
    return;
  }
  Term always = world.context.bool_val(true);
  Term never = negation(always);
  SmallVector<Scalars> arguments;
  Scalars wideScalars;
  for (auto [position, type] : llvm::enumerate(before.getArgumentTypes())) {
    SmallVector<Type> scalars = first.flatten(type);
    arguments.emplace_back();
    bool isSigned = before.getArgAttr(position, "llvm.signext") != nullptr;
    for (auto [index, scalar] : llvm::enumerate(scalars)) {
      std::string name =
          "%arg" + std::to_string(position) +
          (scalars.size() > 1 ? "[" + std::to_string(index) + "]" : "");
      if (isPointerLike(scalar)) {
        Term address =
            world.getInput(name, IntegerType::get(context, kOffsetWidth));
        arguments.back().push_back(first.pointInto(name, address));
        wideScalars.push_back(second.pointInto(name, address));
        continue;
      }
      Term bits = world.getInput(name, scalar);
      unsigned width = wideTypes[wideScalars.size()].getIntOrFloatBitWidth();
      arguments.back().push_back({bits, never});
      wideScalars.push_back(
          {(isSigned ? signResize : zeroResize)(bits, width).simplify(),
           never});
    }
  }
  SmallVector<Scalars> wideArguments;
  ArrayRef<Scalar> rest = wideScalars;
  for (Type type : after.getArgumentTypes()) {
    wideArguments.push_back(rest.take_front(second.flatten(type).size()).vec());
    rest = rest.drop_front(wideArguments.back().size());
  }

  Scalars wanted = first.run(before, arguments);
  Scalars got =
      getFailure().empty() ? second.run(after, wideArguments) : Scalars();
  if (!getFailure().empty())
    return;
  for (auto [type, old, now] : llvm::zip(results, wanted, got))
    observe("the result", std::nullopt, type, always, old,
            {zeroResize(now.bits, widthOf(old.bits)), now.poison});
  for (const Machine *machine : {&first, &second})
    for (const Written &written : machine->written)
      if (world.spend(100))
        observeMemory(written);
  if (!world.spend(0))
    first.failure = "it is too long";
  differs = either(differs, second.undefined);
  assumption = negation(
      either(first.undefined, either(first.exceeded, second.exceeded)));
}

//===- Counterexamples ----------------------------------------------------===//

std::string Attempt::describe(const z3::model &model) {
  constexpr size_t kMostWords = 8;
  auto evaluate = [&](const Term &term) {
    return model.eval(term, /*model_completion=*/true);
  };
  auto getPlace = [&](const std::string &memory, const Term &offset) {
    std::optional<Term> origin = world.getMemory(memory).origin;
    return toAPInt(evaluate(origin ? Term(offset - *origin) : offset))
        .getSExtValue();
  };
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::ListSeparator comma;
  for (const Input &input : world.inputs) {
    os << comma << input.name << " = ";
    printValue(os, input.type, toAPInt(evaluate(input.value)));
  }
  for (const auto &[name, memory] : world.memories) {
    std::map<int64_t, uint64_t> words;
    for (const auto &[offset, word] :
         ArrayRef(memory.words).take_front(kMostWords))
      words[getPlace(name, offset)] = toAPInt(evaluate(word)).getZExtValue();
    for (auto [offset, word] : words)
      os << comma << name << " at " << offset << " = "
         << llvm::format_hex(word, 10);
  }
  os << (text.empty() ? "" : ": ");
  for (const Observation &seen : observations) {
    if (evaluate(second.undefined).is_true() ||
        !evaluate(seen.differs).is_true())
      continue;
    os << seen.name;
    if (seen.offset)
      os << " at " << getPlace(seen.name, *seen.offset);
    os << " is ";
    if (evaluate(seen.after.poison).is_true())
      os << "poison";
    else
      printValue(os, seen.type, toAPInt(evaluate(seen.after.bits)));
    os << ", not ";
    printValue(os, seen.type, toAPInt(evaluate(seen.before.bits)));
    return text;
  }
  return text + "the behaviour is undefined";
}

/// A counterexample counts only if no choice of the first program mends it.
std::optional<Comparison> Attempt::confirm(Valuation valuation) {
  constexpr int64_t kSteps = 4000000;
  if (first.usesUnplacedBuffer)
    return std::nullopt;
  z3::model model(world.context);
  z3::expr_vector fixed(world.context);
  z3::expr_vector values(world.context);
  auto assign = [&](const Term &unknown, Term value) {
    z3::func_decl declaration = unknown.decl();
    model.add_const_interp(declaration, value);
  };
  for (const Term &unknown : world.terms.unknowns) {
    Term value = makeBits(world.context, valuation(unknown));
    assign(unknown, value);
    if (!world.choices.contains(unknown.id())) {
      fixed.push_back(unknown);
      values.push_back(value);
    }
  }
  assign(world.choosesFreely, world.context.bool_val(false));
  fixed.push_back(world.choosesFreely);
  values.push_back(world.context.bool_val(true));
  Term isMended = negation(both(assumption, differs));
  if (world.solve(isMended.substitute(fixed, values), kSteps) != z3::unsat)
    return std::nullopt;
  Comparison refutation{Comparison::Refuted, describe(model)};
  for (const Input &input : world.inputs)
    refutation.inputs[input.name] = toAPInt(model.eval(input.value));
  return refutation;
}

std::optional<Comparison> Attempt::findCounterexample() {
  constexpr unsigned kMostTries = 4;
  unsigned tries = 0;
  for (auto [sample, fails] : llvm::enumerate(world.simulator.evaluate(
           takePreferred(world, both(assumption, differs)))))
    if (fails.isOne() && tries++ < kMostTries)
      if (auto refutation = confirm([&](const Term &unknown) {
            return world.simulator.evaluate(unknown)[sample];
          }))
        return refutation;
  return std::nullopt;
}

std::vector<Assignment> Attempt::getLongSamples() {
  std::vector<Assignment> samples;
  for (auto [sample, isLong] : llvm::enumerate(
           world.simulator.evaluate(either(first.exceeded, second.exceeded)))) {
    if (isLong.isZero())
      continue;
    Assignment &inputs = samples.emplace_back();
    for (const Input &input : world.inputs)
      inputs[input.name] = world.simulator.evaluate(input.value)[sample];
  }
  return samples;
}

//===- Proofs -------------------------------------------------------------===//

static void collectCases(const Term &term, std::vector<Term> &cases,
                         DenseSet<unsigned> &seen) {
  if (!seen.insert(term.id()).second)
    return;
  if (!term.is_or())
    return cases.push_back(term);
  for (unsigned index : llvm::seq(term.num_args()))
    collectCases(term.arg(index), cases, seen);
}

Comparison Attempt::solve() {
  constexpr int64_t kGlance = 1000000;
  Term premise = takePreferred(world, assumption);
  Term fault = takePreferred(world, differs);
  Term facts = takePreferred(world, world.terms.facts);
  world.terms.facts = facts;
  std::optional<z3::model> model;
  fault = sweep(world, fault, premise, world.budget.steps * 7 / 8);
  std::vector<Term> cases;
  DenseSet<unsigned> seen;
  collectCases(fault, cases, seen);
  // Most are accesses, which are in bounds for simple reasons.
  int64_t share = world.budget.steps / static_cast<int64_t>(4 * cases.size());
  fault = world.context.bool_val(false);
  for (const Term &one : cases)
    if (world.solve(forgetArithmetic(world, one), std::min(share, kGlance)) !=
        z3::unsat)
      fault = either(fault, one);
  Term goal = both(both(facts, premise), fault);
  z3::check_result result =
      world.solve(forgetArithmetic(world, goal), world.budget.steps / 4);
  if (result != z3::unsat)
    result = world.solve(goal, world.budget.steps, &model);
  if (result == z3::unknown)
    return {Comparison::Unknown, "the solver gave up"};
  if (result == z3::sat)
    return confirm([&](const Term &unknown) {
             return toAPInt(model->eval(unknown, /*model_completion=*/true));
           })
        .value_or(Comparison{
            Comparison::Unknown,
            "the two differ, but perhaps only as the first may: in an inexact "
            "float, an undefined value or an address"});
  for (const Machine *machine : {&first, &second})
    if (!machine->caveat.empty())
      return {Comparison::Unknown, machine->caveat};
  if (bitEnumContainsAny(second.usedFlags & ~first.usedFlags,
                         kApproximating | LLVM::FastmathFlags::nsz))
    return {Comparison::Unknown,
            "the second has fast-math flags that the first lacks"};
  std::string turns = "loops unrolled " + std::to_string(bound) + " times";
  Term isCut = takePreferred(world, either(first.exceeded, second.exceeded));
  // Otherwise anything would refine it. The proof may have used all the steps.
  world.budget.steps = std::max(world.budget.steps, kGlance / 4);
  if (!world.simulator.isEverTrue(premise) &&
      world.solve(premise, 8 * kGlance) != z3::sat)
    return {Comparison::Unknown,
            "no run is known to be defined" +
                (isCut.is_false() ? "" : " with " + turns)};
  if (!world.simulator.isEverTrue(isCut) &&
      world.solve(both(isCut, negation(takePreferred(world, first.undefined))),
                  8 * kGlance) == z3::unsat)
    return {Comparison::Proved};
  return {Comparison::Bounded, turns};
}
