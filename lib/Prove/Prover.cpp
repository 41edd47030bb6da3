#include "lib/Prove/Prover.h"

#include "dialect/DXIL/Instructions.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

constexpr std::string_view kOnlyFor = "it is proved only for the ";

void Prover::notifyRuleBegin(const RuleInfo &info, Operation *root) {
  // What a step replaces depends on facts about the whole module.
  bool isJudged = !isa<ModuleOp>(root) && (findings.wanted.empty() ||
                                           findings.wanted.contains(info.name));
  rule = isJudged ? info.name : "";
  pendingRoot = isJudged && Meanings::find(root) ? root : nullptr;
  created.clear();
}

void Prover::notifyRuleEnd(const RuleInfo &info, bool fired) {
  if (fired && pendingRoot)
    record({Status::Unjudged, "it changes an op without replacing it"}, "");
  rule = "";
  if (fired) {
    std::scoped_lock lock(findings.mutex);
    findings.rules[info.name].hasFired = true;
  }
}

void Prover::notifyOperationInserted(Operation *op,
                                     OpBuilder::InsertPoint previous) {
  if (!previous.isSet())
    created.insert(op);
}

/// Such as "i8" or "i8>f32".
static std::string describeTypes(Operation *op) {
  llvm::SetVector<Type> types;
  if (op->getNumOperands() > 0 && op->getName().stripDialect() != "select")
    types.insert(op->getOperand(0).getType());
  Type result = op->getResult(0).getType();
  if (types.empty() ||
      !(result.isInteger(1) || isa<LLVM::LLVMStructType>(result)))
    types.insert(result);
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::interleave(types, os, "->");
  return text;
}

void Prover::notifyOperationReplaced(Operation *op, ValueRange values) {
  if (rule.empty() || !layout || !Meanings::find(op))
    return;
  if (op == pendingRoot)
    pendingRoot = nullptr;
  record(judge(op, values, *layout), describeTypes(op));
}

void Prover::record(const Verdict &verdict, const std::string &types) {
  std::scoped_lock lock(findings.mutex);
  Finding &finding = findings.rules[rule];
  finding.types[verdict.status].insert(types);
  // Of equal verdicts keep the shortest, whichever thread came first.
  auto rank = [](const Verdict &v) {
    return std::tuple(-static_cast<int>(v.status), v.reason.size(),
                      StringRef(v.reason));
  };
  if (!finding.worst || rank(verdict) < rank(*finding.worst))
    finding.worst = verdict;
}

Verdict Prover::recall(const Claim &claim, Layout &sizes) {
  std::string key = rule.str() + claim.getKey(sizes);
  unsigned effort = findings.effort;
  {
    std::scoped_lock lock(findings.mutex);
    if (auto known = findings.verdicts.find(key);
        known != findings.verdicts.end())
      return known->second;
    // More effort could not make this rule proved.
    const std::optional<Verdict> &worst = findings.rules[rule].worst;
    if (worst && worst->status > Status::Proved &&
        !worst->reason.starts_with(kOnlyFor))
      effort /= 64;
  }
  Verdict verdict = decide(claim, sizes, scratch, effort);

  std::scoped_lock lock(findings.mutex);
  findings.verdicts.try_emplace(key, verdict);
  return verdict;
}

namespace {

/// Gathers the ops of a claim, each after those that it uses.
class ClaimBuilder {
public:
  ClaimBuilder(Operation *replaced, ValueRange values,
               const DenseSet<Operation *> &created)
      : created(created), claim{{}, replaced, {}, values} {}

  /// Sees flags and constants if `depth` is at least 1, and `depth - 1` levels
  /// of other ops.
  Claim build(unsigned depth) {
    claim.ignoresFlags = isCutShort = depth == 0;
    findVisible(claim.replaced, depth);
    llvm::for_each(claim.replaced->getOperands(), [&](Value v) { gather(v); });
    llvm::for_each(claim.replacement, [&](Value v) { gather(v); });
    return claim;
  }

  /// A created op that has no meaning.
  Operation *unknownOp = nullptr;
  /// Whether a greater depth would show more.
  bool isCutShort = false;

private:
  void findVisible(Operation *user, unsigned depth) {
    for (Value operand : user->getOperands()) {
      Operation *op = operand.getDefiningOp();
      if (!op || !Meanings::find(op) || depth < (op->getNumOperands() ? 2 : 1))
        continue;
      unsigned &seenDepth = visible[op];
      if (seenDepth < depth)
        findVisible(op, (seenDepth = depth) - 1);
    }
  }

  void gather(Value value) {
    Operation *op = value.getDefiningOp();
    if (!op || !gathered.insert(op).second)
      return;
    bool isNew = created.contains(op);
    bool hasMeaning = Meanings::find(op) != nullptr;
    if (isNew && !hasMeaning)
      unknownOp = op;
    if (!hasMeaning)
      return;
    if (!isNew && !visible.contains(op)) {
      isCutShort = true;
      return;
    }
    for (Value operand : op->getOperands())
      gather(operand);
    (isNew ? claim.created : claim.context).push_back(op);
  }

  const DenseSet<Operation *> &created;
  Claim claim;
  DenseMap<Operation *, unsigned> visible;
  DenseSet<Operation *> gathered;
};

} // namespace

/// An attribute of `op` that has more values than the inputs are known to try.
static StringRef findOpenAttribute(Operation *op, bool triesAllFlags) {
  constexpr StringLiteral kFlags[] = {"fastmathFlags",   "overflowFlags",
                                      "isExact",         "isDisjoint",
                                      "nonNeg",          "intrin",
                                      "op_bundle_sizes", "operandSegmentSizes",
                                      "arg_attrs",       "res_attrs"};
  constexpr StringLiteral kFewValues[] = {"predicate", "is_zero_poison",
                                          "is_int_min_poison"};
  for (NamedAttribute attribute : NamedAttrList(
           cast_or_null<DictionaryAttr>(op->getPropertiesAsAttribute()))) {
    StringRef name = attribute.getName();
    if (!llvm::is_contained(kFlags, name) &&
        !(triesAllFlags && llvm::is_contained(kFewValues, name)))
      return name;
  }
  return "";
}

/// A proof of a firing is one of its rule only if the rule could not have fired
/// on other constants or attributes, or if the proof holds for those too.
Verdict Prover::qualify(const Claim &claim, Layout &sizes) {
  if (claim.isDefinitional())
    return {Status::Definitional, ""};
  auto onlyFor = [](const Twine &what) {
    return Verdict{Status::Sampled,
                   (kOnlyFor + what + " that were tried").str()};
  };
  SmallVector<Operation *> constants;
  for (Operation *op : llvm::concat<Operation *const>(
           claim.context, ArrayRef(claim.replaced))) {
    if (isa<LLVM::ConstantOp, ConstantOp>(op))
      constants.push_back(op);
    else if (StringRef name = findOpenAttribute(op, findings.triesAllFlags);
             !name.empty())
      return onlyFor("values of '" + name + "'");
  }
  size_t pinned = findings.pinnedConstants.lookup(rule);
  if (constants.size() <= pinned)
    return {Status::Proved, ""};
  // Beside those that a guard pins, an operand may just happen to be one.
  Claim general = claim;
  size_t needed = constants.size();
  for (Operation *constant :
       pinned > 0 ? constants : SmallVector<Operation *>()) {
    Claim without = general;
    llvm::erase(without.context, constant);
    if (constant != claim.replaced &&
        recall(without, sizes).status == Status::Proved) {
      general = without;
      --needed;
    }
  }
  return needed <= pinned ? Verdict{Status::Proved, ""} : onlyFor("constants");
}

/// A claim about any operands is the strongest and the most often repeated. If
/// it fails, the rule may have relied on where its operands come from.
Verdict Prover::judge(Operation *op, ValueRange values, Layout &sizes) {
  constexpr unsigned kMaxDepth = 64;
  for (unsigned depth = 0;; depth += depth < 8 ? 1 : depth) {
    ClaimBuilder builder(op, values, created);
    Claim claim = builder.build(depth);
    if (builder.unknownOp)
      return {Status::Unjudged,
              ("it creates " + getMeaningName(builder.unknownOp) +
               ", which has no model")
                  .str()};
    Verdict verdict = recall(claim, sizes);
    if (verdict.status == Status::Proved)
      return qualify(claim, sizes);
    if (verdict.status != Status::Refuted || !builder.isCutShort ||
        depth >= kMaxDepth)
      return verdict;
  }
}
