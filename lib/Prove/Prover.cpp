#include "lib/Prove/Prover.h"

#include "dialect/DX/Resources.h"
#include "lib/Analysis/Constants.h"
#include "lib/Engine/StagePass.h"
#include "lib/Legalize/Stages.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

static Verdict onlyFor(const Twine &what) {
  return {.status = Status::Sampled,
          .reason =
              ("it is proved only for the " + what + " that were tried").str(),
          .lacksOnlyGenerality = true};
}

//===- Watching -----------------------------------------------------------===//

LogicalResult Prover::run(ModuleOp module, const Stage &current,
                          bool noteRefusals) {
  stage = &current;
  LogicalResult result =
      runStage(module, current, getRuleBook(),
               {.observer = this, .noteRefusals = noteRefusals});
  for (; !tasks.empty(); tasks.pop_front())
    runTask(tasks.front());
  return result;
}

void Prover::runTask(const Task &task) {
  firedInTask.clear();
  task.enumeration.forEachCase([&](ModuleOp module, Operation *&root,
                                   const Stage &narrow) {
    ScopedDiagnosticHandler silence(module.getContext(), [](Diagnostic &) {});
    focus = &root;
    (void)runStage(module, narrow, getRuleBook(),
                   {.observer = this, .noteRefusals = false});
    focus = nullptr;
  });
  // Its own case is among them, so the copy must differ from the original.
  if (task.isWhole && !firedInTask.contains(task.enumeration.rule))
    record(task.enumeration.rule, onlyFor("cases"), task.types);
}

void Prover::notifyRuleBegin(const RuleInfo &info, Operation *root) {
  // What a step replaces depends on facts about the whole module.
  isStep = isa<ModuleOp>(root);
  isWanted = findings.wanted.empty() || findings.wanted.contains(info.name);
  bool isJudged = !isStep && (isWanted || findings.wantedRoots.contains(
                                              root->getName().getStringRef()));
  rule = isJudged ? info.name : "";
  pendingRoot = isJudged && Meanings::find(root, Reach::Group) ? root : nullptr;
  isNative = info.language == Language::Cpp;
  created.clear();
  replaced.clear();
  facts.clear();
  Fact::log = isJudged ? &facts : nullptr;
}

void Prover::notifyRuleEnd(const RuleInfo &info, bool fired) {
  if (fired && pendingRoot)
    record(rule, {Status::Unjudged, "it changes an op without replacing it"},
           "");
  rule = "";
  pendingRoot = nullptr;
  Fact::log = nullptr;
  if (!fired)
    return;
  if (focus && !isStep) {
    *focus = nullptr;
    firedInTask.insert(info.name);
  }
  std::scoped_lock lock(findings.mutex);
  Finding &finding = findings.rules[info.name];
  finding.hasFired = true;
  for (const Fact &fact : facts)
    if (fact.kind == Fact::Builtin)
      for (auto [index, name] :
           llvm::enumerate(llvm::to_vector(llvm::split(fact.text, ','))))
        finding.builtins[name.str()] |= std::cmp_equal(index, fact.n);
}

void Prover::notifyOperationInserted(Operation *op,
                                     OpBuilder::InsertPoint previous) {
  if (!rule.empty() && !previous.isSet())
    created.insert(op);
}

/// Such as "i8" or "i8->f32". For an access, the type that it moves.
static std::string describeTypes(Operation *op) {
  llvm::SetVector<Type> types;
  if (!Meanings::find(op) || op->getNumResults() == 0) {
    for (Type type :
         llvm::concat<Type>(SmallVector<Type>(op->getOperandTypes()),
                            SmallVector<Type>(op->getResultTypes())))
      if (!isPointerLike(type)) {
        types.clear();
        types.insert(dx::getLoadedType(type));
      }
  } else {
    if (op->getNumOperands() > 0 && op->getName().stripDialect() != "select")
      types.insert(op->getOperand(0).getType());
    Type result = op->getResult(0).getType();
    if (types.empty() ||
        !(result.isInteger(1) || isa<LLVM::LLVMStructType>(result)))
      types.insert(result);
  }
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::interleave(types, os, "->");
  return text;
}

void Prover::notifyOperationReplaced(Operation *op, ValueRange values) {
  if (rule.empty() || !layout || !Meanings::find(op, Reach::Group))
    return;
  if (op == pendingRoot)
    pendingRoot = nullptr;
  // The prover's own questions are no facts of the rule.
  llvm::SaveAndRestore<std::vector<Fact> *> silence(Fact::log, nullptr);
  Firing firing{op, values, created, facts};
  if (isWanted)
    record(rule, judge(firing), describeTypes(op));
  else
    varyForOthers(firing);
  replaced.insert(op);
}

void Prover::notifyOperationErased(Operation *op) {
  if (op == pendingRoot)
    notifyOperationReplaced(op, ValueRange());
  else if (!rule.empty() && !created.remove(op) && !replaced.contains(op) &&
           !isMemoryEffectFree(op) && Meanings::find(op, Reach::Group))
    record(rule, {Status::Unjudged, "it relies on an earlier access"}, "");
  replaced.erase(op);
}

void Prover::record(StringRef name, const Verdict &verdict,
                    const std::string &types) {
  if (verdict.isEmpty && verdict.status == Status::Unjudged)
    return;
  std::scoped_lock lock(findings.mutex);
  Finding &finding = findings.rules[name];
  if (!types.empty())
    finding.types[verdict.status].insert(types);
  if (verdict.status == Status::Proved && !verdict.reason.empty())
    finding.bounds.insert(verdict.reason);
  // Of equal verdicts keep the shortest, whichever thread came first.
  auto rank = [](const Verdict &v) {
    return std::tuple(-static_cast<int>(v.status), v.reason.size(),
                      StringRef(v.reason));
  };
  if (!finding.worst || rank(verdict) < rank(*finding.worst))
    finding.worst = verdict;
}

//===- Judging ------------------------------------------------------------===//

/// An analysis follows these, and so sees more ways than a pattern would.
static bool computesAddress(Operation *op) {
  return isa<LLVM::GEPOp, LLVM::AllocaOp, LLVM::AddressOfOp,
             LLVM::AddrSpaceCastOp, dx::GetPointerOp, dx::GetBasePointerOp>(op);
}

Verdict Prover::recall(const Claim &claim) {
  std::string key = rule.str() + claim.getKey(*layout);
  std::unique_lock lock(findings.mutex);
  auto [entry, isNew] = findings.verdicts.try_emplace(key);
  std::optional<Verdict> &known = entry->second;
  if (!isNew) {
    findings.hasNewVerdict.wait(lock, [&] { return known.has_value(); });
    return *known;
  }
  // More effort could not make the rule proved.
  const std::optional<Verdict> &worst = findings.rules[rule].worst;
  bool isLost = (worst && worst->status > Status::Proved &&
                 !worst->lacksOnlyGenerality) ||
                llvm::any_of(claim.context, computesAddress) ||
                llvm::is_contained(findings.beyondSolver, rule);
  lock.unlock();
  Verdict verdict =
      decide(claim, *layout, scratch, findings.effort / (isLost ? 64 : 1));
  lock.lock();
  known = verdict;
  findings.hasNewVerdict.notify_all();
  return verdict;
}

/// Whether the facts may stand in for the ops that an analysis has looked at.
static bool hasAssumptions(const Firing &firing) {
  return llvm::any_of(firing.facts, [](const Fact &fact) {
    return (isDefinition(fact) && !isAboutSetting(fact)) ||
           llvm::is_contained(
               {Fact::KeepsAllBits, Fact::KeepsNoBits, Fact::SpareSignBits},
               fact.kind);
  });
}

/// A claim about any operands is the strongest and the most often repeated. If
/// it fails, the rule may have relied on where its operands come from.
Verdict Prover::judge(const Firing &firing) {
  constexpr unsigned kMaxDepth = 64;
  for (unsigned depth = 0;; depth += depth < 8 ? 1 : depth) {
    ClaimBuilder builder(firing);
    Claim claim = builder.build(depth);
    if (!builder.obstacle.empty())
      return {Status::Unjudged, builder.obstacle};
    Verdict verdict = recall(claim);
    if (verdict.status == Status::Proved && claim.isDefinitional()) {
      Verdict general = generalize(firing, claim, depth, verdict);
      return general.status == Status::Proved
                 ? Verdict{Status::Definitional, ""}
                 : general;
    }
    // A claim with less context may be within the solver's reach, if this is
    // not.
    if (verdict.status == Status::Proved ||
        (verdict.status == Status::Sampled &&
         (hasAssumptions(firing) ||
          llvm::any_of(claim.context, computesAddress))))
      return generalize(firing, claim, depth, verdict);
    if (verdict.status < Status::Unjudged || verdict.isEmpty ||
        !builder.isCutShort || depth >= kMaxDepth)
      return verdict;
  }
}

/// The constants that a firing's proof or its builders have seen.
static llvm::SetVector<Value> findConstants(const Firing &firing,
                                            const Claim &claim) {
  llvm::SetVector<Value> constants;
  for (Operation *op : claim.context)
    if (isNumberConstant(op))
      constants.insert(op->getResult(0));
  for (const Fact &fact : firing.facts)
    if (fact.kind == Fact::Read && isNumberConstant(fact.x.getDefiningOp()) &&
        !firing.created.contains(fact.x.getDefiningOp()))
      constants.insert(fact.x);
  return constants;
}

/// A proof of a firing is one of its rule only if it holds for all the
/// constants and attributes that the rule accepts. What has few values gets
/// each in turn, and anything else becomes an input.
Verdict Prover::generalize(const Firing &firing, const Claim &own,
                           unsigned depth, const Verdict &verdict) {
  llvm::SetVector<Value> constants = findConstants(firing, own);
  Verdict result =
      verdict.status == Status::Proved ? onlyFor("constants") : verdict;
  auto addAxes = [&](Operation *op, std::vector<Axis> &axes) {
    return isNumberConstant(op)
               ? ""
               : addAttributeAxes(op, findings.triesAllFlags, *layout, axes);
  };
  auto isHidden = [&](Operation *op) {
    std::vector<Axis> unused;
    return computesAddress(op) || !addAxes(op, unused).empty();
  };
  std::vector<Axis> rootAxes;
  if (StringRef name = addAxes(firing.replaced, rootAxes); !name.empty())
    return onlyFor("values of '" + name + "'");
  // A rule in C++ reads constants without saying so.
  if (isNative && !constants.empty())
    return result;
  if (verdict.status == Status::Proved &&
      llvm::any_of(own.context, computesAddress))
    result = onlyFor("addresses");

  // The firing's own constants may have cut its proof short.
  constexpr unsigned kFurther = 4;
  for (auto [sight, triesNarrow] : {std::pair(0U, false),
                                    {1, false},
                                    {depth, false},
                                    {depth, true},
                                    {depth + kFurther, false}}) {
    if (sight < depth && !hasAssumptions(firing))
      continue;
    SmallVector<Value> kept;
    std::vector<Axis> axes = rootAxes;
    for (Value constant : constants) {
      std::optional<Axis> axis =
          findConstantAxis(constant, firing.facts, triesNarrow);
      if (!axis && llvm::any_of(firing.facts, [&](const Fact &fact) {
            return fact.kind == Fact::Read && fact.x == constant;
          }))
        return result;
      if (axis)
        kept.push_back(constant);
      if (axis && !axis->settings.empty())
        axes.push_back(*axis);
    }
    ClaimBuilder builder(firing);
    builder.generalize(kept, isHidden);
    Claim claim = builder.build(sight);
    for (Operation *op : claim.context)
      addAxes(op, axes);
    bool isSame = !hasAssumptions(firing) && claim.context == own.context;
    Verdict general = isSame ? verdict : recall(claim);
    if (general.status == Status::Proved)
      return enumerate(firing, claim, std::move(axes), general);
    if (general.status == Status::Refuted && sight == depth && !focus)
      tryCounterexample(firing, claim, general);
  }
  return result;
}

/// A wanted rule may fire only for other attributes than any input has.
void Prover::varyForOthers(const Firing &firing) {
  std::vector<Axis> axes;
  if (addAttributeAxes(firing.replaced, findings.triesAllFlags, *layout, axes)
          .empty())
    enumerate(firing, {.replaced = firing.replaced}, std::move(axes), {});
}

/// The other cases are judged when the stage is over.
Verdict Prover::enumerate(const Firing &firing, const Claim &claim,
                          std::vector<Axis> axes, const Verdict &verdict) {
  // One flag less at each turn would come to all their combinations.
  bool variesFlags = !findings.triesAllFlags && !focus;
  std::vector<Probe> probes;
  if (!verdict.isEmpty)
    probes = findProbes(claim, variesFlags, *layout);
  if (axes.empty() && probes.empty())
    return verdict;
  std::string key = Enumeration::getKey(claim, rule, axes, *layout);
  if (std::scoped_lock lock(findings.mutex);
      !findings.enumerated.insert(key).second)
    return verdict;
  auto add = [&](std::optional<Enumeration> planned, bool isWhole) {
    if (planned)
      tasks.push_back(
          {std::move(*planned), describeTypes(firing.replaced), isWhole});
    return planned.has_value();
  };
  bool isCovered =
      axes.empty() || (focus && tasks.front().isWhole &&
                       tasks.front().enumeration.covers(axes, firing.replaced));
  bool isPlanned =
      (isCovered ||
       add(Enumeration::plan(firing, rule, *stage, std::move(axes)),
           /*isWhole=*/true)) &&
      (probes.empty() ||
       add(Enumeration::plan(firing, rule, *stage, {}, std::move(probes)),
           /*isWhole=*/false));
  return isPlanned ? verdict : onlyFor("cases");
}

/// The rule may not accept those constants, or build other ops for them.
void Prover::tryCounterexample(const Firing &firing, const Claim &claim,
                               const Verdict &refutation) {
  std::vector<Axis> axes;
  for (auto [constant, bits] : llvm::zip(claim.constants, refutation.constants))
    if (constant.getType().isIntOrFloat())
      axes.push_back({constant.getDefiningOp(),
                      {{{"value", getNumberAttr(constant.getType(), bits)}}}});
  if (axes.empty() || findings.triesAllFlags)
    return;
  if (std::optional<Enumeration> one =
          Enumeration::plan(firing, rule, *stage, std::move(axes)))
    tasks.push_back({std::move(*one), "", /*isWhole=*/false});
}
