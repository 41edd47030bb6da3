// The ops that compute values, by the meanings that rules are proved with.

#include "lib/Prove/Compare/Machine.h"
#include "lib/Prove/FloatTerms.h"
#include "lib/Prove/Question.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

SmallVector<Type> Machine::flatten(Type type) {
  if (isPointerLike(type))
    return {type};
  if (std::optional<SmallVector<Type>> scalars = getScalarTypes(type))
    return *scalars;
  if (!isa<LLVM::LLVMVoidType>(type))
    fail("it has a value of a type that has no model here");
  return {};
}

unsigned Machine::getWidth(Type scalar) {
  return isPointerLike(scalar) ? kObjectWidth + kOffsetWidth
                               : scalar.getIntOrFloatBitWidth();
}

const Scalars &Machine::get(Value value) {
  auto found = frame->fixed.find(value);
  return found != frame->fixed.end() ? found->second : state.values[value];
}

Term Machine::getDefined(Value value) {
  undefinedIf(getScalar(value).poison);
  return getScalar(value).bits;
}

void Machine::setResults(Operation *op, ArrayRef<Scalar> scalars) {
  for (Value result : op->getResults()) {
    size_t count = flatten(result.getType()).size();
    Scalars own = scalars.take_front(count).vec();
    scalars = scalars.drop_front(own.size());
    if (own.size() < count)
      refuse(op);
    if (op->getBlock()->isEntryBlock())
      frame->fixed[result] = std::move(own);
    else
      state.values[result] = std::move(own);
  }
}

Scalar Machine::makeUndefined(Type scalar) {
  unsigned width = getWidth(scalar);
  Term zero = world.context.bv_val(0, width);
  if (isPointerLike(scalar))
    return {zero, negation(never)};
  return {options.isFirst ? world.prefer(zero, world.makeChoice(width))
                          : world.terms.unknown(width),
          never};
}

Scalar Machine::chooseScalar(Type type, const Term &condition, const Scalar &a,
                             const Scalar &b) {
  Term poison = choose(condition, a.poison, b.poison);
  if (!isPointerLike(type) || z3::eq(a.bits, b.bits))
    return {choose(condition, a.bits, b.bits), poison};
  Pointer first = Pointer::from(a);
  Pointer second = Pointer::from(b);
  return Pointer{choose(condition, first.object, second.object),
                 choose(condition, first.offset, second.offset), poison}
      .toScalar();
}

/// All that the first program's float op may give in place of `bits`: any NaN
/// for a NaN, anything if it may be regrouped, and with another approximating
/// flag a change of the lower half of the digits.
Term Machine::loosen(Operation *op, const Term &bits, bool isInexact) {
  Term any = world.makeChoice(widthOf(bits));
  LLVM::FastmathFlags flags = getFastMath(op);
  if (isInexact || bitEnumContainsAll(flags, LLVM::FastmathFlags::reassoc))
    return world.prefer(bits, any);
  Term loose = bits;
  if (bitEnumContainsAny(flags, kApproximating))
    loose = bits +
            signResize(zeroResize(any, toReal(bits).get_sort().fpa_sbits() / 2),
                       widthOf(bits));
  if (bitEnumContainsAll(flags, LLVM::FastmathFlags::nsz))
    loose = ite(isZeroFloat(bits), copySign(bits, any), loose);
  return world.prefer(bits, ite(isNaN(bits) && isNaN(any), any, loose));
}

static bool onlyMoves(Operation *op) {
  return llvm::is_contained({"select", "freeze", "extractelement",
                             "insertelement", "shufflevector", "extractvalue",
                             "insertvalue", "lanes", "fields", "mlir.zero"},
                            op->getName().stripDialect());
}

Scalars Machine::compute(Operation *op) {
  Call call{world.terms,
            layout,
            op,
            {},
            *getScalarTypes(op->getResultTypes()),
            /*witness=*/nullptr,
            /*ignoresFlags=*/false,
            never,
            kObjectWidth + kOffsetWidth};
  std::vector<Term> atoms;
  bool hasPointers = llvm::any_of(call.resultTypes, isPointerLike);
  for (Value operand : op->getOperands()) {
    hasPointers |= llvm::any_of(flatten(operand.getType()), isPointerLike);
    for (const Scalar &scalar : call.operands.emplace_back(get(operand)))
      llvm::append_values(atoms, scalar.bits, scalar.poison);
  }
  if (hasPointers && !onlyMoves(op))
    return {};

  usedFlags = usedFlags | getFastMath(op);
  size_t unknowns = world.terms.unknowns.size();
  world.terms.isInexact = false;
  Scalars results = applyMeaning(call, *Meanings::find(op));
  if (options.isFirst)
    world.markChoices(unknowns);
  undefinedIf(simplifyAround(call.undefined, atoms));
  bool isArithmetic =
      !onlyMoves(op) && op->getNumOperands() > 0 &&
      !llvm::is_contained({"bitcast", "fneg", "intr.fabs", "intr.copysign"},
                          op->getName().stripDialect());
  for (auto [type, result] : llvm::zip_equal(call.resultTypes, results)) {
    result = {simplifyAround(result.bits, atoms),
              simplifyAround(result.poison, atoms)};
    if (options.isFirst && isArithmetic && isa<FloatType>(type))
      result.bits = loosen(op, result.bits, world.terms.isInexact);
  }
  world.spend(4 * atoms.size() * results.size());
  return results;
}

static bool hasNoEffect(Operation *op) {
  StringRef name = getMeaningName(op);
  // One thread has no one to wait for.
  return name.contains("barrier") || name.contains("dbg") ||
         llvm::is_contained({"llvm.fence",
                             "llvm.intr.experimental.noalias.scope.decl",
                             "llvm.donothing", "llvm.sideeffect"},
                            name);
}

void Machine::execute(Operation *op) {
  if (hasNoEffect(op) && op->getNumResults() == 0)
    return;
  if (executePointerOp(op) || executeAccess(op) || executeResourceOp(op))
    return;
  Scalars results;
  if (isa<LLVM::UndefOp, LLVM::PoisonOp, UndefOp>(op)) {
    for (Type type : flatten(op->getResult(0).getType()))
      results.push_back(
          isa<LLVM::PoisonOp>(op)
              ? Scalar{world.context.bv_val(0, getWidth(type)), negation(never)}
              : makeUndefined(type));
  } else if (isa<LLVM::FreezeOp>(op) && options.isFirst) {
    for (const Scalar &x : get(op->getOperand(0)))
      results.push_back(
          {choose(x.poison,
                  world.prefer(x.bits, world.makeChoice(widthOf(x.bits))),
                  x.bits),
           never});
  } else if (isa<ExtractValueOp>(op)) {
    results = get(op->getOperand(0));
  } else if (isa<LLVM::AssumeOp>(op)) {
    Term holds = getDefined(op->getOperand(0));
    undefinedIf(equals(holds, number(holds, 0)));
  } else if (isa<LLVM::Trap>(op)) {
    undefinedIf(negation(never));
  } else if (auto name = op->getAttrOfType<FlatSymbolRefAttr>("callee")) {
    results = call(symbols.lookup<FunctionOpInterface>(name.getAttr()),
                   llvm::map_to_vector(op->getOperands(), [&](Value operand) {
                     return get(operand);
                   }));
  } else if (Meanings::find(op)) {
    results = compute(op);
  } else {
    return refuse(op);
  }
  setResults(op, results);
}
