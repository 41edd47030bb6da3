#include "lib/Prove/Enumeration.h"

#include "dialect/DX/Glue.h"
#include "dialect/DX/Resources.h"
#include "dialect/DXIL/Operations.h"
#include "lib/Analysis/Constants.h"
#include "lib/Engine/RuleFile.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

constexpr size_t kMostCases = 1024;
constexpr int64_t kAlignments[] = {1, 2, 4, 8, 16};
/// A probe varies these.
constexpr StringLiteral kOrders[] = {
    "ordering",  "success_ordering", "failure_ordering",
    "syncscope", "volatile_",        "isVolatile",
    "weak"};

//===- Constants ----------------------------------------------------------===//

std::optional<Axis>
prove::findConstantAxis(Value constant, ArrayRef<Fact> facts, bool orNarrow) {
  Type type = constant.getType();
  auto find = [&](Fact::Kind kind) -> const Fact * {
    const Fact *found = llvm::find_if(facts, [&](const Fact &fact) {
      return fact.kind == kind && fact.x == constant;
    });
    return found == facts.end() ? nullptr : found;
  };
  Axis axis{constant.getDefiningOp()};
  if (find(Fact::Pinned))
    return axis;
  if (!type.isIntOrFloat())
    return std::nullopt;
  unsigned width = type.getIntOrFloatBitWidth();
  auto add = [&](const APInt &bits) {
    axis.settings.push_back({{"value", getNumberAttr(type, bits)}});
  };
  uint64_t all = width <= 8 ? 1U << width : UINT64_MAX;
  if (find(Fact::Infinite)) {
    add(fromDouble(INFINITY, width));
    add(fromDouble(-INFINITY, width));
  } else if (find(Fact::PowerOfTwo)) {
    for (unsigned bit : llvm::seq(width))
      add(APInt::getOneBitSet(width, bit));
  } else if (const Fact *below = find(Fact::Below);
             below || (width <= 8 && (orNarrow || find(Fact::Read)))) {
    for (uint64_t value :
         llvm::seq(std::min<uint64_t>(all, below ? below->n : all)))
      add(APInt(width, value));
  } else {
    return std::nullopt;
  }
  return axis;
}

//===- Attributes ---------------------------------------------------------===//

using Values = std::vector<Attribute>;

static void collectPaths(Type type, Type wanted, SmallVector<int64_t> &path,
                         Values &paths) {
  if (type == wanted && !path.empty())
    paths.push_back(DenseI64ArrayAttr::get(type.getContext(), path));
  for (uint64_t part : llvm::seq(isAggregate(type) ? *getNumParts(type) : 0)) {
    path.push_back(part);
    collectPaths(getPartType(type, part), wanted, path, paths);
    path.pop_back();
  }
}

static Values getMasks(LLVM::ShuffleVectorOp op) {
  // A lane of either operand, or poison.
  int32_t choices = 2 * *getNumParts(op.getV1().getType()) + 1;
  double count = std::pow(choices, op.getMask().size());
  Values masks;
  for (int32_t number : llvm::seq<int32_t>(count <= kMostCases ? count : 0)) {
    SmallVector<int32_t> mask(op.getMask().size());
    for (int32_t &lane : mask)
      lane = std::exchange(number, number / choices) % choices - 1;
    masks.push_back(DenseI32ArrayAttr::get(op.getContext(), mask));
  }
  return masks;
}

static bool fitsAtomic(LLVM::AtomicBinOp kind, Type type) {
  return kind == LLVM::AtomicBinOp::xchg ||
         (!isPointerLike(type) &&
          stringifyEnum(kind).starts_with("f") ==
              isa<FloatType>(getElementTypeOrSelf(type)));
}

/// The integers that an attribute may be.
static SmallVector<int64_t> getNumbers(Operation *op, StringRef name,
                                       Layout &layout) {
  auto below = [](int64_t end) { return llvm::to_vector(llvm::seq(end)); };
  Type result = op->getNumResults() > 0 ? op->getResult(0).getType() : Type();
  auto countLanes = [&](unsigned operand) -> int64_t {
    return *getNumParts(op->getOperand(operand).getType());
  };
  if (name == "alignment" && op->getDialect()->getNamespace() == "llvm") {
    // Import refuses an atomic access that is not aligned to its size.
    auto ordering = op->getAttrOfType<IntegerAttr>("ordering");
    bool isAtomic =
        isa<LLVM::AtomicCmpXchgOp>(op) || (ordering && ordering.getInt() != 0);
    Type type = isa<LLVM::LoadOp>(op)    ? result
                : isa<LLVM::StoreOp>(op) ? op->getOperand(0).getType()
                                         : op->getOperands().back().getType();
    return llvm::filter_to_vector(kAlignments, [&](uint64_t alignment) {
      return !isAtomic || alignment >= layout.storeSize(type);
    });
  }
  if (name == "align")
    return llvm::to_vector(kAlignments);
  if (name == "bin_op" || (name == "kind" && isa<dx::AtomicUpdateOp>(op)))
    return llvm::filter_to_vector(
        below(LLVM::getMaxEnumValForAtomicBinOp() + 1), [&](int64_t kind) {
          return fitsAtomic(LLVM::AtomicBinOp(kind), result);
        });
  if (name == "predicate")
    return below(1 + (op->getName().stripDialect() == "icmp"
                          ? LLVM::getMaxEnumValForICmpPredicate()
                          : LLVM::getMaxEnumValForFCmpPredicate()));
  if (name == "kind" && isa<WaveActiveOpOp, WavePrefixOpOp>(op))
    return below(isa<WaveActiveOpOp>(op) ? 4 : 2);
  if (llvm::is_contained({"sign", "is_zero_poison", "is_int_min_poison"}, name))
    return below(2);
  if (name == "across")
    return below(3);
  if (name == "bit")
    return below(llvm::fcAllFlags + 1);
  if (name == "pos")
    return below(
        1 + countLanes(0) -
        (isa<LLVM::vector_insert>(op) ? countLanes(1) : *getNumParts(result)));
  if (name == "offset" && isa<dx::CoerceOp>(op))
    return below(1 + layout.storeSize(op->getOperand(0).getType()) -
                 layout.storeSize(result));
  return {};
}

/// None if they are too many.
static Values getValues(Operation *op, NamedAttribute own, Layout &layout) {
  Values values;
  if (auto number = dyn_cast<IntegerAttr>(own.getValue()))
    for (int64_t value : getNumbers(op, own.getName(), layout))
      values.push_back(IntegerAttr::get(
          number.getType(), APInt(number.getValue().getBitWidth(), value)));
  if (auto shuffle = dyn_cast<LLVM::ShuffleVectorOp>(op))
    return getMasks(shuffle);
  if (SmallVector<int64_t> path; own.getName() == "position")
    collectPaths(op->getOperand(0).getType(),
                 isa<LLVM::InsertValueOp>(op) ? op->getOperand(1).getType()
                                              : op->getResult(0).getType(),
                 path, values);
  return values;
}

static Axis getMatrixShapes(Operation *op) {
  Builder builder(op);
  int64_t lanes = op->getAttrOfType<IntegerAttr>("rows").getInt() *
                  op->getAttrOfType<IntegerAttr>("columns").getInt();
  Axis axis{op};
  for (int64_t rows : llvm::seq<int64_t>(1, lanes + 1))
    if (lanes % rows == 0)
      axis.settings.push_back(
          {{"rows", builder.getI32IntegerAttr(rows)},
           {"columns", builder.getI32IntegerAttr(lanes / rows)}});
  return axis;
}

/// Each pointer of a transfer has its alignment among the argument attributes.
static Axis getArgumentAlignments(Operation *op) {
  Builder builder(op);
  std::vector<Values> lists(1);
  for (Type type : op->getOperandTypes()) {
    std::vector<Values> longer;
    for (int64_t alignment :
         ArrayRef(kAlignments)
             .take_front(isPointerLike(type) ? std::size(kAlignments) : 1)) {
      NamedAttrList own;
      if (isPointerLike(type))
        own.set(LLVM::LLVMDialect::getAlignAttrName(),
                builder.getI64IntegerAttr(alignment));
      for (const Values &list : lists)
        longer.emplace_back(list).push_back(
            own.getDictionary(op->getContext()));
    }
    lists = std::move(longer);
  }
  Axis axis{op};
  for (const Values &list : lists)
    axis.settings.push_back({{"arg_attrs", builder.getArrayAttr(list)}});
  return axis;
}

static bool isIgnored(Operation *op, StringRef name, bool triesAllFlags) {
  // Flags only make poison, which a proof first does without.
  constexpr StringLiteral kFlags[] = {"fastmathFlags", "overflowFlags",
                                      "isExact",       "isDisjoint",
                                      "nonNeg",        "noWrapFlags"};
  // These name the op, or are types, or follow from the types.
  constexpr StringLiteral kForms[] = {
      "intrin",    "op_bundle_sizes", "op_bundle_tags", "operandSegmentSizes",
      "arg_attrs", "res_attrs",       "elem_type",      "pointee",
      "lhs_rows",  "lhs_columns",     "rhs_columns"};
  constexpr StringLiteral kUnread[] = {
      "prob",         "words",          "nontemporal",
      "invariant",    "invariantGroup", "tbaa",
      "alias_scopes", "noalias_scopes", "access_groups"};
  constexpr StringLiteral kInEachSeed[] = {"predicate", "is_zero_poison",
                                           "is_int_min_poison"};
  if (auto element = dyn_cast<LLVM::GEPOp>(op);
      element && name == "rawConstantIndices")
    return element.getDynamicIndices().size() == element.getIndices().size();
  return isa<LLVM::CallOp>(op) ||
         Meanings::find(op, Reach::Effects) ==
             Meanings::find("llvm.donothing") ||
         llvm::is_contained(llvm::concat<const StringLiteral>(kFlags, kOrders,
                                                              kForms, kUnread),
                            name) ||
         (triesAllFlags && llvm::is_contained(kInEachSeed, name));
}

StringRef prove::addAttributeAxes(Operation *op, bool triesAllFlags,
                                  Layout &layout, std::vector<Axis> &axes) {
  auto add = [&](StringRef name, ArrayRef<Attribute> values) {
    Axis &axis = axes.emplace_back(op);
    for (Attribute value : values)
      axis.settings.push_back({{name, value}});
  };
  Builder builder(op);
  if (isa<LLVM::FenceOp>(op))
    add("syncscope", {Attribute(), builder.getStringAttr("singlethread"),
                      builder.getStringAttr("workgroup"),
                      builder.getStringAttr("any other")});
  if (isa<LLVM::MemsetOp, LLVM::MemcpyOp, LLVM::MemmoveOp,
          LLVM::masked_expandload, LLVM::masked_compressstore>(op) ||
      getMeaningName(op) == "llvm.experimental.memset.pattern")
    axes.push_back(getArgumentAlignments(op));
  NamedAttrList properties(
      cast_or_null<DictionaryAttr>(op->getPropertiesAsAttribute()));
  if (isa<LLVM::LoadOp, LLVM::StoreOp>(op) && !properties.get("alignment"))
    properties.set("alignment", builder.getI64IntegerAttr(0));
  for (NamedAttribute own : properties) {
    StringRef name = own.getName();
    if (name == "rows")
      axes.push_back(getMatrixShapes(op));
    if (name == "rows" || name == "columns" ||
        isIgnored(op, name, triesAllFlags))
      continue;
    // The built-in inputs have shuffles with too many masks in any case.
    Values values =
        triesAllFlags && name == "mask" ? Values() : getValues(op, own, layout);
    if (values.empty())
      return name;
    if (values.size() > 1 || values.front() != own.getValue())
      add(name, values);
  }
  return "";
}

//===- Running ------------------------------------------------------------===//

std::string Enumeration::getKey(const Claim &claim, StringRef rule,
                                ArrayRef<Axis> axes, Layout &layout) {
  std::string key = rule.str() + layout.get().getStringRepresentation();
  llvm::raw_string_ostream os(key);
  DenseMap<Value, size_t> numbers;
  for (Operation *op : llvm::concat<Operation *const>(
           claim.context, ArrayRef(claim.replaced))) {
    NamedAttrList properties(
        cast_or_null<DictionaryAttr>(op->getPropertiesAsAttribute()));
    for (const Axis &axis : axes)
      if (axis.op == op)
        for (const auto &[name, value] : axis.settings.front())
          properties.erase(name);
    // The meanings tell only whether an access is atomic.
    for (StringRef name : kOrders)
      properties.erase(name);
    os << op->getName() << properties.getDictionary(op->getContext())
       << op->getOperandTypes() << op->getResultTypes()
       << (getOrdering(op) == LLVM::AtomicOrdering::not_atomic);
    for (Value value :
         llvm::concat<Value>(SmallVector<Value>(op->getOperands()),
                             SmallVector<Value>(op->getResults())))
      os << ' ' << numbers.try_emplace(value, numbers.size()).first->second
         << llvm::is_contained(claim.constants, value);
  }
  for (const Fact &fact : claim.facts)
    os << ',' << static_cast<int>(fact.kind);
  return key;
}

static thread_local Operation *focus = nullptr;

/// The files of the rule's group that see `root`, held to the `focus`.
static RuleGroup narrowGroup(const Stage &stage, StringRef rule,
                             Operation *root) {
  for (const Phase &phase : stage.phases) {
    const auto *group = std::get_if<RuleGroup>(&phase);
    RuleGroup narrow;
    bool hasRule = false;
    for (const RuleUse &use :
         group ? ArrayRef(group->files) : ArrayRef<RuleUse>()) {
      auto fitsRoot = [&](const PatternRule &own) {
        return own.root.empty() || own.root == root->getName().getStringRef();
      };
      if (llvm::none_of(use.file->rules, fitsRoot) ||
          (use.takes && !use.takes(root)))
        continue;
      narrow.files.emplace_back(use.file,
                                [](Operation *op) { return op == focus; });
      hasRule |= llvm::any_of(use.file->rules, [&](const PatternRule &own) {
        return own.info.name == rule;
      });
    }
    if (hasRule)
      return narrow;
  }
  return {};
}

std::optional<Enumeration> Enumeration::plan(const Firing &firing,
                                             StringRef rule, const Stage &stage,
                                             std::vector<Axis> axes,
                                             std::vector<Probe> probes) {
  // All the cases together copy no more.
  constexpr double kMostOps = 1 << 21;
  auto original = firing.replaced->getParentOfType<ModuleOp>();
  double cases = std::max<size_t>(probes.size(), 1);
  for (const Axis &axis : axes)
    cases *= axis.settings.size();
  size_t size = 0;
  original.walk([&](Operation *) { ++size; });
  auto isUsedByOldOp = [&](Operation *op) {
    return llvm::any_of(op->getUsers(), [&](Operation *user) {
      return !firing.created.contains(user);
    });
  };
  if (cases > kMostCases || cases * size > kMostOps ||
      llvm::any_of(firing.created, isUsedByOldOp))
    return std::nullopt;

  Enumeration all;
  IRMapping copies;
  all.rule = rule;
  all.module = cast<ModuleOp>(original->clone(copies));
  all.root = copies.lookup(firing.replaced);
  all.group = narrowGroup(stage, rule, firing.replaced);
  for (Axis &axis : axes)
    axis.op = copies.lookup(axis.op);
  for (Probe &probe : probes)
    probe.op = copies.lookup(probe.op);
  all.axes = std::move(axes);
  all.probes = std::move(probes);
  for (Operation *op : firing.created)
    copies.lookup(op)->dropAllUses();
  for (Operation *op : firing.created)
    if (!firing.created.contains(op->getParentOp()))
      copies.lookup(op)->erase();
  return all;
}

bool Enumeration::covers(ArrayRef<Axis> others, Operation *copyOfRoot) const {
  return llvm::equal(axes, others, [&](const Axis &own, const Axis &other) {
    return own.op == root && other.op == copyOfRoot &&
           own.settings == other.settings;
  });
}

void Enumeration::forEachCase(
    function_ref<void(ModuleOp, Operation *&, const Stage &)> visit) const {
  Stage stage{"enumeration", "", "", {group}};
  for (size_t number = 0;; ++number) {
    IRMapping copies;
    OwningOpRef<ModuleOp> copy = cast<ModuleOp>(module.get()->clone(copies));
    size_t rest = number;
    for (const Axis &axis : axes) {
      size_t count = axis.settings.size();
      for (const auto &[name, value] :
           axis.settings[std::exchange(rest, rest / count) % count]) {
        if (value)
          copies.lookup(axis.op)->setAttr(name, value);
        else
          copies.lookup(axis.op)->removeAttr(name);
      }
    }
    if (rest >= std::max<size_t>(probes.size(), 1))
      return;
    if (!probes.empty())
      probes[rest].change(copies.lookup(probes[rest].op));
    focus = copies.lookup(root);
    visit(*copy, focus, stage);
  }
}
