#include "lib/Analysis/StoredHandles.h"

#include "dialect/DX/Glue.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/ResourceFlow.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace mlir::dxil;

static int64_t getOffset(Layout &layout, Type type, ArrayRef<int64_t> path) {
  int64_t offset = 0;
  for (int64_t index : path) {
    offset += layout.offsetOf(type, index);
    type = getPartType(type, index);
  }
  return offset;
}

/// The handle `offset` bytes into a value.
StoredHandle StoredHandles::findInValue(Value whole, int64_t offset,
                                        Type type) {
  // An optimizer turns a small copy into a load and a store of an integer.
  while (!isa<dx::HandleType>(whole.getType())) {
    Operation *op = whole.getDefiningOp();
    if (auto load = dyn_cast_or_null<LLVM::LoadOp>(op))
      return findAt(load, load.getAddr(), offset, type);
    if (auto extract = dyn_cast_or_null<LLVM::ExtractValueOp>(op)) {
      whole = extract.getContainer();
      offset += getOffset(layout, whole.getType(), extract.getPosition());
      continue;
    }
    auto insert = dyn_cast_or_null<LLVM::InsertValueOp>(op);
    if (!insert)
      return {};
    int64_t inner =
        offset - getOffset(layout, whole.getType(), insert.getPosition());
    bool isInside =
        inner >= 0 &&
        std::cmp_less(inner, layout.storeSize(insert.getValue().getType()));
    whole = isInside ? insert.getValue() : insert.getContainer();
    offset = isInside ? inner : offset;
  }
  if (offset != 0 || whole.getType() != type)
    return {};
  if (Operation *op = whole.getDefiningOp(); op && isHandleRead(op))
    if (StoredHandle source = findInRead(op); source.isFound())
      return source;
  return {StoredHandle::Known, whole};
}

StoredHandle StoredHandles::findWritten(const Write &write, int64_t offset,
                                        Type type) {
  if (offset < write.begin || isa<LLVM::MemsetOp>(write.op) ||
      std::cmp_less(write.end - offset, layout.storeSize(type)))
    return {};
  // The blank entry also ends a cycle of copies.
  auto [entry, isNew] = written.try_emplace({write.op, offset, type});
  if (!isNew)
    return entry->second;
  StoredHandle found =
      isa<LLVM::MemcpyOp, LLVM::MemmoveOp>(write.op)
          ? findAt(write.op, write.op->getOperand(1), offset - write.begin,
                   type)
          : findInValue(write.op->getOperand(0), offset - write.begin, type);
  if (found.handle)
    mentioned.insert(found.handle.getDefiningOp());
  return written[{write.op, offset, type}] = found;
}

StoredHandle StoredHandles::findInGlobal(Operation *read,
                                         ArrayRef<Write> writes, int64_t offset,
                                         Type type) {
  // Each entry point of a library sets up the handles anew, and an exported
  // function counts on that.
  SmallVector<Write> own =
      llvm::filter_to_vector(writes, [&](const Write &write) {
        return write.op->getParentOp() == read->getParentOp();
      });
  if (!own.empty())
    writes = own;
  StoredHandle first, available;
  for (const Write &write : writes) {
    StoredHandle next = findWritten(write, offset, type);
    bool dominates =
        !own.empty() && dominance.properlyDominates(write.op, read);
    if (!next.isFound())
      return dominates && writes.size() == 1 ? next : StoredHandle();
    if (!first.isFound())
      first = next;
    else if (!isSameHandle(next.handle, first.handle))
      return {StoredHandle::Overwritten, next.handle, first.handle};
    if (dominates)
      available = next;
  }
  if (available.isFound())
    return available;
  bool isForeign = own.empty() && isConstantCreation(first.handle);
  return {isForeign ? StoredHandle::Foreign : StoredHandle::Undominated,
          first.handle};
}

/// The handle that lies `offset` bytes after `pointer` when `read` runs.
StoredHandle StoredHandles::findAt(Operation *read, Value pointer,
                                   int64_t offset, Type type) {
  // A handle that is copied more often than this is followed at run time.
  constexpr unsigned kMaxCopies = 256;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  if (depth > kMaxCopies)
    return {};
  auto unset = [&](StoredHandle::Kind kind, Location origin) {
    return StoredHandle{kind, {}, {}, pointer, read, origin};
  };
  HandleMemory::Place place = memory.locate(pointer, offset);
  if (auto argument = dyn_cast<BlockArgument>(place.root);
      argument && argument.getOwner()->isEntryBlock())
    return unset(StoredHandle::Unsettable, argument.getLoc());
  if (!place.object || !place.offset || place.object->hasUnknownWrites)
    return {};
  const HandleObject &object = *place.object;
  SmallVector<Write> writes = memory.getWrites(place, type);
  if (writes.empty())
    return unset(object.isGlobal() && object.writes.empty()
                     ? StoredHandle::Unsettable
                     : StoredHandle::Unset,
                 object.definition->getLoc());
  if (object.isGlobal())
    return findInGlobal(read, writes, *place.offset, type);

  const Write *last = nullptr;
  for (const Write &write : writes) {
    bool reaches =
        writes.size() == 1 || write.op->getBlock() == read->getBlock();
    if (reaches && dominance.properlyDominates(write.op, read) &&
        (!last || last->op->isBeforeInBlock(write.op)))
      last = &write;
  }
  return last ? findWritten(*last, *place.offset, type) : StoredHandle();
}

StoredHandle StoredHandles::findInRead(Operation *read) {
  Type type = read->getResult(0).getType();
  Value source = read->getOperand(0);
  if (auto field = dyn_cast<LLVM::ExtractValueOp>(read))
    return findInValue(
        source, getOffset(layout, source.getType(), field.getPosition()), type);
  return findAt(read, source, 0, type);
}

StoredHandle StoredHandles::find(Operation *read) {
  if (std::exchange(memoryVersion, memory.getVersion()) != memory.getVersion())
    written.clear();
  return findInRead(read);
}

void StoredHandles::notifyOperationErased(Operation *op) {
  if (!mentioned.contains(op))
    return;
  written.clear();
  mentioned.clear();
}

//===- Slots --------------------------------------------------------------===//

LLVM::StoreOp PointerSlots::findOnlyStore(Value slot) {
  auto [entry, isNew] = stores.try_emplace(slot);
  if (!isNew)
    return entry->second;
  auto found = llvm::find_if(slot.getUsers(), llvm::IsaPred<LLVM::StoreOp>);
  if (found == slot.user_end())
    return {};
  auto store = cast<LLVM::StoreOp>(*found);
  auto isPlain = [&](Operation *user) {
    auto load = dyn_cast<LLVM::LoadOp>(user);
    return user == store || isMarker(user) ||
           (load && load.getType() == store.getValue().getType() &&
            ask<DominanceInfo>().properlyDominates(store.getOperation(), user));
  };
  if (store.getValue() != slot && llvm::all_of(slot.getUsers(), isPlain))
    entry->second = store;
  return entry->second;
}

void PointerSlots::notifyOperationErased(Operation *op) {
  if (auto store = dyn_cast<LLVM::StoreOp>(op))
    stores.erase(store.getAddr());
  else if (auto slot = dyn_cast<LLVM::AllocaOp>(op))
    stores.erase(slot);
}

//===- Members of constant buffers ----------------------------------------===//

constexpr StringLiteral kBufferAttrName = "dx.cbuffer";
constexpr StringLiteral kOffsetAttrName = "dx.cbuffer_offset";

bool dxil::isBufferMemberGlobal(LLVM::GlobalOp global) {
  return global->getAttrOfType<FlatSymbolRefAttr>(kBufferAttrName) &&
         global->getAttrOfType<IntegerAttr>(kOffsetAttrName);
}

BufferMembers::BufferMembers(ModuleOp module) {
  SmallVector<LLVM::GlobalOp> globals = llvm::filter_to_vector(
      module.getOps<LLVM::GlobalOp>(), isBufferMemberGlobal);
  if (globals.empty())
    return;
  DenseMap<Attribute, Operation *> bindings;
  module.walk([&](dx::StoreHandleOp store) {
    auto type = dyn_cast<dx::HandleType>(store.getHandle().getType());
    auto address = store.getAddress().getDefiningOp<LLVM::AddressOfOp>();
    if (address && type && type.isCBuffer())
      bindings[address.getGlobalNameAttr()] = store;
  });
  for (LLVM::GlobalOp global : globals)
    members[global.getSymNameAttr()] = {
        bindings.lookup(global->getAttr(kBufferAttrName)),
        global->getAttrOfType<IntegerAttr>(kOffsetAttrName)
            .getValue()
            .getSExtValue()};
}
