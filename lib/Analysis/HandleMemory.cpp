#include "lib/Analysis/HandleMemory.h"

#include "dialect/DX/Glue.h"
#include "dialect/DX/HandleType.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

HandleHolders dxil::findHandleHolders(ModuleOp module) {
  HandleHolders holders;
  DenseMap<StringAttr, Operation *> globals;
  for (auto global : module.getOps<LLVM::GlobalOp>()) {
    if (dx::containsHandle(global.getType())) {
      globals[global.getSymNameAttr()] = global;
      holders.try_emplace(global);
    }
  }
  module.walk([&](Operation *op) {
    if (auto local = dyn_cast<LLVM::AllocaOp>(op)) {
      if (dx::containsHandle(local.getElemType()))
        holders[op].push_back(local);
    } else if (auto address = dyn_cast<LLVM::AddressOfOp>(op)) {
      if (auto *global = globals.lookup(address.getGlobalNameAttr().getAttr()))
        holders[global].push_back(address);
    }
  });
  return holders;
}

bool dxil::isMarker(Operation *op) {
  return isa<LLVM::LifetimeStartOp, LLVM::LifetimeEndOp, LLVM::DbgDeclareOp,
             LLVM::DbgValueOp>(op);
}

static bool isBlockWrite(Operation *op) {
  return isa<LLVM::MemcpyOp, LLVM::MemmoveOp, LLVM::MemsetOp>(op);
}

bool dxil::isWrittenThrough(OpOperand &use) {
  if (isa<LLVM::StoreOp, dx::StoreHandleOp>(use.getOwner()))
    return use.getOperandNumber() == 1;
  return isBlockWrite(use.getOwner()) && use.getOperandNumber() == 0;
}

HandleMemory::HandleMemory(ModuleOp module) {
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    function.walk([&](Operation *op) {
      if (auto address = dyn_cast<LLVM::AddressOfOp>(op))
        globalAddresses[address.getGlobalNameAttr().getAttr()].insert(address);
      else if (isa<LLVM::StoreOp, dx::StoreHandleOp>(op) || isBlockWrite(op))
        order.try_emplace(op, order.size());
    });
}

void HandleMemory::forgetObjects() {
  objects.clear();
  mentioned.clear();
  ++version;
}

void HandleMemory::notifyOperationErased(Operation *op) {
  if (auto address = dyn_cast<LLVM::AddressOfOp>(op))
    globalAddresses[address.getGlobalNameAttr().getAttr()].erase(address);
  if (mentioned.contains(op))
    forgetObjects();
}

void HandleMemory::addWrite(HandleObject &object, OpOperand &address) {
  Operation *op = address.getOwner();
  mentioned.insert(op);
  Address place = addresses.get(address.get());
  std::optional<int64_t> size;
  APInt length;
  if (!isBlockWrite(op))
    size = layout.storeSize(op->getOperand(0).getType());
  else if (matchPattern(op->getOperand(2), m_ConstantInt(&length)))
    size = length.getLimitedValue(UINT32_MAX);
  if (size && place.terms.empty() &&
      isa_and_nonnull<LLVM::AllocaOp, LLVM::AddressOfOp>(
          place.root.getDefiningOp()))
    object.writes.push_back({op, place.offset, place.offset + *size});
  else
    object.hasUnknownWrites = true;
}

/// The pointer that `use` may become, unchanged or moved by an offset.
static Value getDerivedPointer(OpOperand &use) {
  Operation *user = use.getOwner();
  if (isa<LLVM::GEPOp, LLVM::AddrSpaceCastOp, LLVM::SelectOp>(user))
    return user->getResult(0);
  if (auto branch = dyn_cast<BranchOpInterface>(user))
    return branch.getSuccessorBlockArgument(use.getOperandNumber())
        .value_or(BlockArgument());
  return {};
}

const HandleObject &HandleMemory::getObject(Operation *definition) {
  auto [entry, isNew] =
      objects.try_emplace(definition, HandleObject{definition});
  HandleObject &object = entry->second;
  if (!isNew)
    return object;
  mentioned.insert(definition);
  llvm::SetVector<Value> pointers;
  if (auto global = dyn_cast<LLVM::GlobalOp>(definition))
    pointers.insert_range(globalAddresses[global.getSymNameAttr()]);
  else
    pointers.insert(definition->getResult(0));
  for (size_t next = 0; next < pointers.size(); ++next) {
    for (OpOperand &use : Value(pointers[next]).getUses()) {
      Operation *user = use.getOwner();
      if (isWrittenThrough(use))
        addWrite(object, use);
      else if (Value derived = getDerivedPointer(use))
        pointers.insert(derived);
      else if (!isMarker(user) && !isBlockWrite(user) &&
               !isa<LLVM::LoadOp, dx::LoadHandleOp, LLVM::ICmpOp>(user))
        object.hasUnknownWrites = true;
    }
  }
  llvm::sort(object.writes, [&](const auto &first, const auto &second) {
    return order.lookup(first.op) < order.lookup(second.op);
  });
  return object;
}

HandleMemory::Place HandleMemory::locate(Value pointer, int64_t offset) {
  Address address = addresses.get(pointer);
  Operation *definition = address.root.getDefiningOp<LLVM::AllocaOp>();
  if (auto global = address.root.getDefiningOp<LLVM::AddressOfOp>())
    definition =
        symbols.lookup<LLVM::GlobalOp>(global.getGlobalNameAttr().getAttr());
  Place place{definition ? &getObject(definition) : nullptr, {}, address.root};
  if (address.terms.empty())
    place.offset = address.offset + offset;
  return place;
}

SmallVector<HandleObject::Write> HandleMemory::getWrites(const Place &place,
                                                         Type handle) {
  int64_t end = *place.offset + layout.storeSize(handle);
  return llvm::filter_to_vector(
      place.object->writes, [&](const HandleObject::Write &write) {
        return write.begin < end && *place.offset < write.end &&
               (isBlockWrite(write.op) ||
                !isa_and_nonnull<LLVM::PoisonOp, LLVM::UndefOp>(
                    write.op->getOperand(0).getDefiningOp()));
      });
}
