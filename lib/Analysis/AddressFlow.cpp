#include "lib/Analysis/AddressFlow.h"

#include "lib/Analysis/Constants.h"

using namespace mlir;
using namespace mlir::dxil;

AddressFlow::AddressFlow(ModuleOp module, const AddressMap &map,
                         AddressAnalysis &addresses, SymbolTable &symbols)
    : module(module), map(map), addresses(addresses), symbols(symbols) {
  if (!map.getRanges().empty())
    module.walk([&](LLVM::StoreOp store) {
      if (getAccessedKey(store) &&
          readsForeignMemory(store.getValue().getDefiningOp()))
        foreignCopies.insert(getAccessedKey(store));
    });
}

const void *AddressFlow::getAccessedKey(Operation *op) {
  Value root = addresses.get(MemoryAccess::of(op)->pointer->get()).root;
  std::optional<MemoryObject> object = MemoryObject::of(root, symbols);
  return object ? object->getKey() : nullptr;
}

/// Whether `op` loads from a caller's memory, a resource, or a copy of either.
bool AddressFlow::readsForeignMemory(Operation *op) {
  auto load = dyn_cast_if_present<LLVM::LoadOp>(op);
  if (!load)
    return false;
  Value root = addresses.get(load.getAddr()).root;
  return isa<BlockArgument>(root) || isResourceRoot(root) ||
         foreignCopies.contains(getAccessedKey(op));
}

const AddressFlow::Origins &AddressFlow::trace(Value integer) {
  if (auto known = traced.find(integer); known != traced.end())
    return known->second;
  Origins origins;
  SetVector<Value> seen;
  seen.insert(integer);
  for (size_t next = 0; next < seen.size(); ++next) {
    Value value = seen[next];
    Operation *op = value.getDefiningOp();
    if (auto known = traced.find(value); known != traced.end()) {
      origins.ranges.insert_range(known->second.ranges);
      origins.isAny |= known->second.isAny;
      origins.isForeign |= known->second.isForeign;
    } else if (!op && !value.getParentBlock()->isEntryBlock()) {
      seen.insert_range(getIncomingValues(cast<BlockArgument>(value)));
    } else if (isa_and_nonnull<LLVM::SelectOp>(op)) {
      seen.insert_range(op->getOperands().drop_front());
    } else if (isa_and_nonnull<LLVM::FreezeOp, LLVM::ZExtOp, LLVM::TruncOp>(
                   op)) {
      seen.insert(op->getOperand(0));
    } else if (isa_and_nonnull<LLVM::PtrToIntOp>(op)) {
      Value root = addresses.get(op->getOperand(0)).root;
      if (std::optional<MemoryObject> object = MemoryObject::of(root, symbols))
        origins.ranges.insert(map.find(*object));
      else if (auto cast = root.getDefiningOp<LLVM::IntToPtrOp>())
        seen.insert(cast.getArg());
    } else {
      origins.isAny |= !getConstantBits(value);
      origins.isForeign |= !op || readsForeignMemory(op);
    }
  }
  return traced[integer] = std::move(origins);
}

Operation *AddressFlow::findMisuseOfParameter() {
  ArrayRef<Placement> ranges = map.getRanges();
  auto isParameter = [&](unsigned number) {
    return ranges[number].object.isParameter();
  };
  if (llvm::none_of(llvm::seq<unsigned>(ranges.size()), isParameter))
    return nullptr;
  auto isMisuse = [&](Operation *op) {
    if (isa<BranchOpInterface, LLVM::SelectOp, LLVM::FreezeOp, LLVM::ZExtOp,
            LLVM::TruncOp, LLVM::IntToPtrOp, LLVM::DbgValueOp>(op))
      return false;
    SetVector<unsigned> met;
    bool isAny = false;
    for (Value operand : op->getOperands()) {
      if (!operand.getType().isInteger())
        continue;
      met.insert_range(trace(operand).ranges);
      isAny |= trace(operand).isAny;
    }
    // No caller can name an alloca or a global outside groupshared memory.
    auto callerMayName = [&](unsigned number) {
      return isParameter(number) || ranges[number].object.isGroupShared();
    };
    return llvm::any_of(met, isParameter) &&
           (!isa<LLVM::ICmpOp, LLVM::SubOp>(op) || isAny ||
            llvm::count_if(met, callerMayName) > 1);
  };
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Operation &op : function.getBody().getOps())
      if (isMisuse(&op))
        return &op;
  return nullptr;
}

bool AddressFlow::mayComeFromOutside(Value pointer) {
  auto cast = addresses.get(pointer).root.getDefiningOp<LLVM::IntToPtrOp>();
  if (!cast)
    return false;
  const Origins &origins = trace(cast.getArg());
  return origins.isForeign || (origins.isAny && map.getRanges().empty());
}

SmallVector<Placement> AddressFlow::getCandidates(const MemoryAccess &access) {
  Value pointer = access.pointer->get();
  auto cast = addresses.get(pointer).root.getDefiningOp<LLVM::IntToPtrOp>();
  if (!cast)
    return {};
  const Origins &origins = trace(cast.getArg());
  ArrayRef<Placement> ranges = map.getRanges();
  SmallVector<unsigned> numbers =
      origins.isAny ? llvm::to_vector(llvm::seq<unsigned>(ranges.size()))
                    : llvm::to_vector(origins.ranges);
  llvm::sort(numbers);
  SmallVector<Placement> candidates;
  for (unsigned number : numbers) {
    MemoryObject object = ranges[number].object;
    if (object.global
            ? isa<LLVM::LoadOp>(access.op) || !object.global.getConstant()
            : object.local.getParentRegion() == access.op->getParentRegion())
      candidates.push_back(ranges[number]);
  }
  return candidates;
}
