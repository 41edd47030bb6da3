#include "lib/Translate/Import/BoundSemantics.h"

#include "dialect/DXIL/Registers.h"
#include "lib/Translate/Import/PointerUses.h"
#include "lib/Translate/Import/UntypedStruct.h"
#include "lib/Translate/Reading/Origin.h"

using namespace mlir;
using namespace mlir::dxil;

/// Room for any signature, and for the padding that a struct of it may have.
constexpr uint64_t kMostBytes = 4096;

namespace {

class Binder {
public:
  Binder(llvm::Function &function, MutableArrayRef<Slot> slots,
         ArrayRef<Semantic> semantics, signature::Point point, bool isInput)
      : function(function), layout(function.getDataLayout()), slots(slots),
        semantics(semantics), point(point), isInput(isInput) {}

  FailureOr<SmallVector<BoundSemantic, 0>> run();

private:
  LogicalResult bindFields();
  std::optional<size_t> countOwn(size_t slot) const;
  LogicalResult bindUntyped(size_t slot);
  LogicalResult checkLoads(size_t slot) const;
  FailureOr<BoundSemantic> begin(size_t slot);
  LogicalResult inferType(BoundSemantic &bound);
  LogicalResult takeScalar(BoundSemantic &bound);
  LogicalResult finish(BoundSemantic bound);
  std::string describe(size_t slot) const {
    return describeSlot(slots[slot].argument);
  }
  InFlightDiagnostic refuse(const Semantic &semantic, size_t slot) const;

  llvm::Function &function;
  const llvm::DataLayout &layout;
  MutableArrayRef<Slot> slots;
  /// Those that are not bound yet.
  ArrayRef<Semantic> semantics;
  signature::Point point;
  bool isInput;
  std::deque<FreeScalar> free;
  SmallVector<BoundSemantic, 0> result;
};

} // namespace

static std::string spell(llvm::Type *type) {
  std::string text;
  llvm::raw_string_ostream(text) << *type;
  return text;
}

/// No signature holds such a number, so a calling convention has made it.
static bool packsValues(llvm::Type *type) {
  return (type->isIntegerTy() || type->isDoubleTy()) &&
         type->getScalarSizeInBits() > 32;
}

InFlightDiagnostic Binder::refuse(const Semantic &semantic, size_t slot) const {
  return errorAt(function) << "the semantic '" << semantic.text << "' of "
                           << describe(slot) << ' ';
}

FailureOr<BoundSemantic> Binder::begin(size_t slot) {
  if (semantics.empty())
    return errorAt(function)
           << (isInput ? "--inputs" : "--outputs")
           << " has no semantic left for "
           << (result.empty() || result.back().scalars.back().slot != slot
                   ? ""
                   : "a field of ")
           << describe(slot);
  const Semantic &semantic = semantics.consume_front();
  std::optional<SystemValue> system =
      signature::interpret(semantic.name, point);
  if (!system)
    return refuse(semantic, slot) << signature::explainRefusal(semantic.name);
  return BoundSemantic{semantic, *system};
}

LogicalResult Binder::inferType(BoundSemantic &bound) {
  using enum ComponentType;
  Semantic &semantic = bound.semantic;
  const FreeScalar &field = free.front();
  llvm::Argument *argument = slots[field.slot].argument;
  bool isUnsigned =
      signature::findRule(bound.system)->holds != signature::Holds::Anything ||
      signature::findSystemValue(semantic.name) == SystemValue::InstanceID ||
      (argument ? argument->hasZExtAttr()
                : function.hasRetAttribute(llvm::Attribute::ZExt));
  if (field.type->isFloatTy() || field.type->isHalfTy())
    semantic.type = field.type->isFloatTy() ? F32 : F16;
  else if (field.type->isIntegerTy(32))
    semantic.type = isUnsigned ? U32 : I32;
  else if (field.type->isIntegerTy(16))
    semantic.type = isUnsigned ? U16 : I16;
  else if (field.type->isIntegerTy(1) ||
           (field.type->isIntegerTy(8) &&
            bound.system == SystemValue::IsFrontFace))
    semantic.type = I1;
  else
    return refuse(semantic, field.slot)
           << "has the type " << spell(field.type)
           << ", which no signature holds"
           << (packsValues(field.type)
                   ? "; if that packs smaller values, give their type, as in "
                     "'float2 TEXCOORD0'"
                   : "");
  semantic.columns = field.columns;
  semantic.rows = field.count / field.columns;
  if (semantic.columns > signature::kColumns ||
      semantic.rows > signature::kRows)
    return refuse(semantic, field.slot)
           << "has " << semantic.rows << " by " << semantic.columns
           << " scalars, over 32 rows of 4; a type such as 'float4 MATRIX[4]' "
              "cuts a long vector into rows";
  return success();
}

LogicalResult Binder::takeScalar(BoundSemantic &bound) {
  const Semantic &semantic = bound.semantic;
  if (free.empty())
    return refuse(semantic, bound.scalars.back().slot)
           << "has more scalars than are left";
  FreeScalar &next = free.front();
  llvm::Type *wanted = getMemoryType(*semantic.type, function.getContext());
  if (packsValues(next.type)) {
    constexpr uint64_t kWordBytes = 4;
    uint64_t size = getMemorySize(*semantic.type);
    uint64_t whole = layout.getTypeStoreSize(next.type);
    next.taken = llvm::alignTo(next.taken, size) + size;
    bound.scalars.push_back(
        {next.slot, next.offset + next.taken - size, wanted});
    if (next.taken > whole)
      return refuse(semantic, next.slot) << "does not fit " << spell(next.type);
    // Less than a word is padding, unless a narrow value follows.
    bool needsWord = bound.scalars.size() == semantic.rows * semantic.columns &&
                     (semantics.empty() || !semantics.front().type ||
                      getMemorySize(*semantics.front().type) == kWordBytes);
    if (next.taken == whole || (needsWord && whole - next.taken < kWordBytes))
      free.pop_front();
    return success();
  }
  if (next.type != wanted &&
      !(semantic.type == ComponentType::I1 && next.type->isIntegerTy()))
    return refuse(semantic, next.slot)
           << "needs scalars of type " << spell(wanted) << ", but finds "
           << spell(next.type);
  bound.scalars.push_back(next);
  free.pop_front();
  return success();
}

LogicalResult Binder::finish(BoundSemantic bound) {
  const Semantic &semantic = bound.semantic;
  const signature::SystemRule *rule = signature::findRule(bound.system);
  size_t slot = bound.scalars.front().slot;
  ComponentType type =
      semantic.type == ComponentType::I1 ? ComponentType::U32 : *semantic.type;
  if (!rule->fits(type, semantic.columns) ||
      (rule->columns && semantic.rows > 1))
    return refuse(semantic, slot)
           << "must be "
           << (rule->holds == signature::Holds::Floats ? "float" : "uint")
           << (rule->columns > 1 ? std::to_string(rule->columns) : "");
  if (rule->unlisted && isInput && semantic.index != 0)
    return refuse(semantic, slot) << "cannot have an index";
  if (!signature::isFloat(type) &&
      semantic.interpolation > Interpolation::Constant)
    return refuse(semantic, slot)
           << "is an integer, and cannot be interpolated";
  result.push_back(std::move(bound));
  return success();
}

/// Binds all free scalars.
LogicalResult Binder::bindFields() {
  while (!free.empty()) {
    FailureOr<BoundSemantic> bound = begin(free.front().slot);
    if (failed(bound) || (!bound->semantic.type && failed(inferType(*bound))))
      return failure();
    const Semantic &semantic = bound->semantic;
    if (semantic.offset)
      return refuse(semantic, free.front().slot)
             << "cannot have an offset, as the IR gives it one";
    while (bound->scalars.size() < semantic.rows * semantic.columns)
      if (failed(takeScalar(*bound)))
        return failure();
    // x86-64 passes any two floats of a struct as a vector.
    if (!free.empty() && free.front().count == 0 && free.front().isSecondOfPair)
      free.front().count = free.front().columns = 1;
    if (!free.empty() && free.front().count == 0 &&
        !packsValues(free.front().type))
      return refuse(semantic, free.front().slot)
             << "has fewer scalars than its field";
    if (failed(finish(*bound)))
      return failure();
  }
  return success();
}

/// The type that a system value usually has.
static void supplyType(Semantic &semantic) {
  std::optional<SystemValue> system = signature::findSystemValue(semantic.name);
  const signature::SystemRule *rule =
      system ? signature::findRule(*system) : nullptr;
  if (semantic.type || !rule)
    return;
  if (rule->holds == signature::Holds::Unsigned) {
    semantic.type = ComponentType::U32;
  } else if (system == SystemValue::Target ||
             (rule->holds == signature::Holds::Floats && rule->columns)) {
    semantic.type = ComponentType::F32;
    semantic.columns = rule->columns ? rule->columns : signature::kColumns;
  }
}

/// How many semantics are those of a pointer whose size is unknown.
std::optional<size_t> Binder::countOwn(size_t slot) const {
  ArrayRef<Slot> later = slots.drop_front(slot + 1);
  if (!semantics.empty() && semantics.front().offset && !later.empty())
    return 1 + semantics.drop_front()
                   .take_while([](const Semantic &next) {
                     return next.offset.value_or(0) != 0;
                   })
                   .size();
  bool isOneEach = semantics.size() <= 1 + later.size() ||
                   llvm::all_of(later, [](const Slot &next) {
                     return next.type && !next.type->isAggregateType() &&
                            !packsValues(next.type);
                   });
  if (!isOneEach)
    return std::nullopt;
  return semantics.size() - std::min(semantics.size(), later.size());
}

LogicalResult Binder::bindUntyped(size_t slot) {
  Slot &memory = slots[slot];
  std::optional<size_t> count = memory.size ? semantics.size() : countOwn(slot);
  if (!count)
    return errorAt(function)
           << "the IR does not say where the struct that is " << describe(slot)
           << " ends; give each of its semantics its offset in bytes, from "
              "'@0' on";
  SmallVector<Semantic> typed(semantics.take_front(*count));
  llvm::for_each(typed, supplyType);
  if (typed.empty()) {
    semantics = {};
    return begin(slot);
  }
  SmallVector<dxil::StructLayout, 2> layouts =
      findLayouts(*memory.argument, memory.size, typed);
  const auto *untyped =
      llvm::find_if(typed, [](const Semantic &each) { return !each.type; });
  if (layouts.empty() && untyped != typed.end()) {
    semantics = semantics.drop_front(untyped - typed.begin());
    if (failed(begin(slot)))
      return failure();
    return refuse(*untyped, slot)
           << "needs a type, as in 'float2 TEXCOORD0': the IR does not record "
              "the fields behind this pointer";
  }
  if (layouts.size() != 1)
    return errorAt(function)
           << (layouts.empty() ? "the semantics do not fit the struct that is "
                               : "the semantics fit two layouts of the struct "
                                 "that is ")
           << describe(slot)
           << "; check their count and types, or give each its offset in "
              "bytes, as in 'float2 TEXCOORD0 @16'";
  if (layouts.front().size > kMostBytes)
    return errorAt(function)
           << describe(slot) << " is too large for a signature";

  memory.size = layouts.front().size;
  for (auto [field, semantic] : llvm::zip(layouts.front().fields, typed)) {
    FailureOr<BoundSemantic> bound = begin(slot);
    if (failed(bound))
      return failure();
    bound->semantic = semantic;
    llvm::Type *type = getMemoryType(*semantic.type, function.getContext());
    for (uint32_t row : llvm::seq(semantic.rows))
      for (uint32_t column : llvm::seq(semantic.columns))
        bound->scalars.push_back(
            {slot,
             field.offset + row * field.rowStride + column * field.columnStride,
             type});
    if (failed(finish(*bound)))
      return failure();
  }
  return success();
}

/// An array of bytes is taken for padding, which nothing may read.
LogicalResult Binder::checkLoads(size_t slot) const {
  llvm::Argument *pointer = slots[slot].argument;
  if (!isInput || !pointer->getType()->isPointerTy())
    return success();
  DenseSet<uint64_t> bound;
  for (const BoundSemantic &semantic : result)
    for (const Scalar &scalar : semantic.scalars)
      if (scalar.slot == slot)
        bound.insert_range(llvm::seq<uint64_t>(
            scalar.offset,
            scalar.offset + layout.getTypeStoreSize(scalar.type)));
  PointerUses uses(*pointer);
  for (PointerUses::Access access : uses.accesses)
    if (access.begin < slots[slot].size && !bound.contains(access.begin) &&
        !uses.isWritten)
      return errorAt(function)
             << "byte " << access.begin << " of " << describe(slot)
             << " is read, but has no semantic; a signature holds no bytes";
  return success();
}

FailureOr<SmallVector<BoundSemantic, 0>> Binder::run() {
  for (auto [index, slot] : llvm::enumerate(slots)) {
    if (slot.size > kMostBytes ||
        (slot.type && (!slot.type->isSized() || slot.type->isScalableTy())))
      return errorAt(function)
             << describe(index) << " is too large for a signature";
    if (slot.type)
      addFields(free, *function.getParent(), index, slot.type, 0);
    else if (failed(bindFields()) || failed(bindUntyped(index)))
      return failure();
  }
  if (failed(bindFields()))
    return failure();
  if (!semantics.empty())
    return errorAt(function)
           << "no " << (isInput ? "parameter" : "field of the result")
           << " is left for the semantic '" << semantics.front().text << "'";
  for (size_t slot : llvm::seq(slots.size()))
    if (failed(checkLoads(slot)))
      return failure();
  return std::move(result);
}

FailureOr<SmallVector<BoundSemantic, 0>>
dxil::bindSemantics(llvm::Function &function, MutableArrayRef<Slot> slots,
                    ArrayRef<Semantic> semantics, ShaderKind stage,
                    SignatureKind kind) {
  return Binder(function, slots, semantics, signature::getPoint(stage, kind),
                kind == SignatureKind::Inputs)
      .run();
}
