// Buffers, as shared memory, and the numbers of the thread, as inputs.

#include "dialect/DX/Resources.h"
#include "dialect/DX/Intrinsics.h"
#include "dialect/DXIL/Operations.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/ResourceTable.h"
#include "lib/Prove/Compare/Machine.h"
#include "lib/Prove/Effects/Accesses.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

/// Whatever its format, a typed element takes a row.
constexpr uint64_t kRowBytes = 16;

//===- Handles ------------------------------------------------------------===//

Pointer Machine::getBuffer(ResourceClass kind, const Twine &place,
                           Object object) {
  std::string name = "tubs"[llvm::to_underlying(kind)] + place.str();
  Pointer start = Pointer::from(pointTo(name));
  Object &own = objects[sharedObjects[name]];
  own.stride = object.stride;
  own.components = object.components;
  own.isUnplaced = object.isUnplaced;
  return start;
}

static std::string describePlace(uint64_t slot, uint64_t space) {
  return std::to_string(slot) + (space ? ",space" + std::to_string(space) : "");
}

Pointer Machine::createHandle(Operation *creation) {
  auto type = cast<dx::HandleType>(creation->getResult(0).getType());
  std::array<uint64_t, 4> numbers;
  for (auto [number, operand] : llvm::zip(numbers, creation->getOperands())) {
    std::optional<uint64_t> known = getNumber(getScalar(operand).bits);
    if (!known)
      fail("a resource that is chosen at run time has no model here");
    number = known.value_or(0);
  }
  auto [space, first, size, index] = numbers;
  auto kind = static_cast<ResourceClass>(type.getClass());
  std::string place = describePlace(first + index, space);
  // An implicit binding has the registers that the other program gave its name.
  if (isa<dx::HandleFromImplicitBindingOp>(creation)) {
    place = " implicit " + describePlace(space, first) + "+" +
            std::to_string(index);
    std::optional<uint64_t> label =
        getNumber(getPointer(creation->getOperands().back()).object);
    for (auto [global, id] : globals) {
      if (id != label)
        continue;
      StringAttr name =
          Binding{.type = type, .label = SymbolTable::getSymbolName(global)}
              .getName(symbols);
      for (ResourceOp resource : ModuleOp(options.other).getOps<ResourceOp>())
        if (resource.getResourceClass() == kind &&
            getReflectedName(resource) == name)
          place = describePlace(resource.getLowerBound() + index,
                                resource.getSpace());
    }
  }
  Object object;
  if (type.isStructured())
    object.stride = getSize(type.getContents());
  if (type.isTypedBuffer())
    object = {.stride = kRowBytes,
              .components =
                  static_cast<unsigned>(dx::getNumLanes(type.getContents()))};
  object.isUnplaced = place.front() == ' ' &&
                      !ModuleOp(options.other).getOps<ResourceOp>().empty();
  if (type.isTexture() ||
      (type.isTypedBuffer() &&
       layout.bitSize(getElementTypeOrSelf(type.getContents())) != 32))
    return getStart(0);
  return getBuffer(kind, place, object);
}

Pointer Machine::createHandle(Operation *op, FlatSymbolRefAttr name) {
  auto resource = symbols.lookup<ResourceOp>(name.getAttr());
  std::optional<uint64_t> slot = getNumber(getScalar(op->getOperand(0)).bits);
  if (!slot)
    fail("a resource that is chosen at run time has no model here");
  if (!slot || resource.isTexture())
    return getStart(0);
  if (isa<CreateHandleForLibOp>(op))
    *slot += resource.getLowerBound();
  Object object;
  if (resource.getKind() == ResourceKind::StructuredBuffer)
    object.stride = resource.getSize();
  if (resource.isTyped())
    object = {.stride = kRowBytes, .components = resource.getComponents()};
  return getBuffer(resource.getResourceClass(),
                   describePlace(*slot, resource.getSpace()), object);
}

//===- Accesses -----------------------------------------------------------===//

/// `offset` may be null. It counts only in a structured buffer.
Pointer Machine::getBufferElement(Value handle, Value index, Value offset) {
  Pointer start = getPointer(handle);
  uint64_t id = getNumber(start.object).value_or(0);
  if (id == 0)
    fail("a texture, a typed buffer of other than 32 bits, or a resource that "
         "is chosen at run time has no model here");
  if (!failure.empty())
    return getStart(0);
  const Object &buffer = objects[id];
  Pointer element =
      step(start, getScalar(index), std::max<uint64_t>(buffer.stride, 1),
           /*mayWrap=*/false);
  if (!offset || buffer.stride == 0 || buffer.components > 0)
    return element;
  // An offset beyond the element does not reach the next one.
  const Term &bytes = getScalar(offset).bits;
  undefinedIf(simplifyAround(uge(bytes, number(bytes, buffer.stride)), bytes));
  return step(element, getScalar(offset), 1, /*mayWrap=*/false);
}

unsigned Machine::countComponents(Value handle) {
  unsigned typed =
      objects[getNumber(getPointer(handle).object).value_or(0)].components;
  return typed > 0 ? typed : 4;
}

/// For the operations that take a handle, an index, an offset and perhaps four
/// values. A load also gives a status.
void Machine::accessComponents(Operation *op, bool isStore, unsigned mask) {
  Pointer element =
      getBufferElement(op->getOperand(0), op->getOperand(1), op->getOperand(2));
  Type type =
      isStore ? op->getOperand(3).getType() : op->getResult(0).getType();
  Scalars results;
  for (unsigned index = 0; index < 4 && failure.empty(); ++index) {
    Pointer place = element.advance(index * getAllocSize(type));
    bool isTaken = (mask >> index & 1) &&
                   index < countComponents(op->getOperand(0)) &&
                   (isStore || !op->getResult(index).use_empty());
    if (isStore && isTaken)
      store(place, type, get(op->getOperand(3 + index)), 4);
    else if (!isStore)
      results.push_back(isTaken ? load(place, type, 4).front()
                                : makeUndefined(type));
  }
  results.push_back(makeUndefined(IntegerType::get(op->getContext(), 32)));
  setResults(op, results);
}

static StringRef getThreadNumberName(Operation *op) {
  if (isa<dx::ThreadIdOp, ThreadIdOp>(op))
    return "SV_DispatchThreadID";
  if (isa<dx::GroupIdOp, GroupIdOp>(op))
    return "SV_GroupID";
  if (isa<dx::ThreadIdInGroupOp, ThreadIdInGroupOp>(op))
    return "SV_GroupThreadID";
  if (isa<dx::FlattenedThreadIdInGroupOp, FlattenedThreadIdInGroupOp>(op))
    return "SV_GroupIndex";
  return "";
}

bool Machine::executeResourceOp(Operation *op) {
  auto operand = [&](unsigned index) { return op->getOperand(index); };
  auto getElement = [&](bool hasOffset) {
    return getBufferElement(operand(0), operand(1),
                            hasOffset ? operand(2) : Value());
  };
  auto getMask = [&] {
    return op->getAttrOfType<IntegerAttr>("mask").getValue().getZExtValue();
  };
  Type result = op->getNumResults() > 0 ? op->getResult(0).getType() : Type();
  Scalars results;
  if (std::string name = getThreadNumberName(op).str(); !name.empty()) {
    if (op->getNumOperands() > 0) {
      uint64_t axis = getNumber(getScalar(operand(0)).bits).value_or(3);
      if (axis > 2)
        return false;
      name += std::string(".") + "xyz"[axis];
    }
    results = {{world.getInput(name, result), never}};
  } else if (isCreation(op)) {
    results = {createHandle(op).toScalar()};
  } else if (isa<CreateHandleOp, CreateHandleForLibOp,
                 CreateHandleFromBindingOp>(op)) {
    results = {
        createHandle(op, op->getAttrOfType<FlatSymbolRefAttr>("resource"))
            .toScalar()};
  } else if (isa<dx::NonUniformIndexOp>(op)) {
    results = get(operand(0));
  } else if (isa<dx::GetPointerOp>(op)) {
    results = {getElement(/*hasOffset=*/false).toScalar()};
  } else if (isa<dx::LoadRawBufferOp, dx::LoadTypedBufferOp,
                 RawBufferVectorLoadOp>(op)) {
    // The status, which is last, has no model unless nothing reads it.
    bool isSelected = isa<RawBufferVectorLoadOp>(op);
    results = load(getElement(!isa<dx::LoadTypedBufferOp>(op)),
                   isSelected ? result : getPartType(result, 0), 4);
    results.push_back(
        makeUndefined(IntegerType::get(op->getContext(), isSelected ? 32 : 1)));
  } else if (isa<dx::StoreRawBufferOp, dx::StoreTypedBufferOp,
                 RawBufferVectorStoreOp>(op)) {
    Value value = op->getOperands().back();
    store(getElement(!isa<dx::StoreTypedBufferOp>(op)), value.getType(),
          get(value), 4);
  } else if (isa<BufferLoadOp, RawBufferLoadOp, BufferStoreOp,
                 RawBufferStoreOp>(op)) {
    accessComponents(op, !result, isa<BufferLoadOp>(op) ? 15 : getMask());
    return true;
  } else if (isa<CBufferLoadLegacyOp, dx::LoadCBufferRow2Op,
                 dx::LoadCBufferRow4Op, dx::LoadCBufferRow8Op>(op)) {
    Pointer row = step(getPointer(operand(0)), getScalar(operand(1)), kRowBytes,
                       /*mayWrap=*/false);
    Type scalar = flatten(result).front();
    results =
        load(row, VectorType::get(kRowBytes / getAllocSize(scalar), scalar), 4);
  } else if (auto atomic = dyn_cast<AtomicBinOpOp>(op)) {
    results = {update(getElement(/*hasOffset=*/true), atomic.getValue(),
                      getUpdateOf(atomic.getKind()))};
  } else if (auto atomic = dyn_cast<AtomicCompareExchangeOp>(op)) {
    results = exchange(getElement(/*hasOffset=*/true), atomic.getExpected(),
                       atomic.getValue());
  } else if (isa<dx::InterlockedAddOp, dx::InterlockedOrOp>(op)) {
    results = {update(getPointer(operand(0)), operand(1),
                      isa<dx::InterlockedAddOp>(op) ? LLVM::AtomicBinOp::add
                                                    : LLVM::AtomicBinOp::_or)};
  } else {
    return false;
  }
  setResults(op, results);
  return true;
}
