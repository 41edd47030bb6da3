#include "lib/Analysis/AddressFlow.h"

#include "lib/Analysis/Constants.h"

using namespace mlir;
using namespace mlir::dxil;

AddressFlow::AddressFlow(ModuleOp module, const AddressMap &map,
                         AddressAnalysis &addresses, SymbolTable &symbols)
    : module(module), map(map), addresses(addresses), symbols(symbols) {
  if (map.getRanges().empty())
    return;
  module.walk([&](LLVM::CallOp call) {
    for (Value argument : call.getArgOperands())
      if (isa<LLVM::LLVMPointerType>(argument.getType()))
        if (auto lent = MemoryObject::of(addresses.get(argument).root, symbols))
          foreignCopies.insert(lent->getKey());
  });
  module.walk([&](Operation *op) {
    std::optional<MemoryAccess> access = MemoryAccess::of(op);
    if (!access || isa<LLVM::LoadOp>(op) ||
        isResourceRoot(addresses.get(access->pointer->get()).root))
      return;
    const void *key = getAccessedKey(op);
    // The result of an update stands for what it computes.
    Value value = isa<LLVM::StoreOp>(op) ? op->getOperand(0) : op->getResult(0);
    stored[key].push_back(value);
    if (key && readsForeignMemory(value.getDefiningOp()))
      foreignCopies.insert(key);
  });
  // In this order, each step of a walk finds the one before it traced.
  module.walk([&](LLVM::IntToPtrOp cast) {
    if (cast.getArg().getType().isInteger())
      trace(cast.getArg());
  });
}

const void *AddressFlow::getAccessedKey(Operation *op) {
  Value root = addresses.get(MemoryAccess::of(op)->pointer->get()).root;
  std::optional<MemoryObject> object = MemoryObject::of(root, symbols);
  return object ? object->getKey() : nullptr;
}

/// Whether `op` is a call, or loads from a resource, from memory that another
/// function may write, or from a copy of either.
bool AddressFlow::readsForeignMemory(Operation *op) {
  auto load = dyn_cast_if_present<LLVM::LoadOp>(op);
  if (!load)
    return isa_and_nonnull<LLVM::CallOp>(op);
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
      origins.loads.insert_range(known->second.loads);
      origins.isComputed |= known->second.isComputed;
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
      if (isa_and_nonnull<LLVM::LoadOp>(op))
        origins.loads.insert(op);
      else
        origins.isComputed |= !getConstantBits(value);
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
      isAny |= trace(operand).isIndirect();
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
  return origins.isForeign || (origins.isIndirect() && map.getRanges().empty());
}

/// The objects that a load may read, or nothing if it may be any.
std::optional<SmallVector<MemoryObject>>
AddressFlow::getSources(Operation *load, unsigned depth) {
  Value pointer = load->getOperand(0);
  if (auto object = MemoryObject::of(addresses.get(pointer).root, symbols))
    return SmallVector{*object};
  Reach reach = getReach(pointer, depth + 1);
  if (!reach)
    return std::nullopt;
  return llvm::map_to_vector(
      *reach, [&](unsigned number) { return map.getRanges()[number].object; });
}

/// Where the addresses that an object holds may lead.
AddressFlow::Reach AddressFlow::getContents(const MemoryObject &object,
                                            unsigned depth) {
  // An answer that needs itself gets "any".
  if (auto [known, isNew] = contents.try_emplace(object.getKey()); !isNew)
    return known->second;
  SetVector<unsigned> reach;
  SmallVector<MemoryObject> pending{object};
  DenseSet<const void *> seen{object.getKey()};
  while (!pending.empty()) {
    MemoryObject next = pending.pop_back_val();
    if (next.isParameter())
      return std::nullopt;
    reach.insert_range(map.getHeld(next));
    SmallVector<Value> values = stored.lookup(next.getKey());
    if (map.isExposed(next) && !(next.global && next.global.getConstant()) &&
        seen.insert(nullptr).second)
      values.append(stored.lookup(nullptr));
    for (Value value : values) {
      Origins origins = trace(value);
      if (origins.isComputed)
        return std::nullopt;
      reach.insert_range(origins.ranges);
      for (Operation *load : origins.loads) {
        auto sources = getSources(load, depth);
        if (!sources)
          return std::nullopt;
        for (const MemoryObject &source : *sources)
          if (seen.insert(source.getKey()).second)
            pending.push_back(source);
      }
    }
  }
  return contents[object.getKey()] = std::move(reach);
}

AddressFlow::Reach AddressFlow::getReach(Value pointer, unsigned depth) {
  constexpr unsigned kMaxDepth = 16;
  Value root = addresses.get(pointer).root;
  auto cast = root.getDefiningOp<LLVM::IntToPtrOp>();
  if (!cast || depth > kMaxDepth)
    return std::nullopt;
  if (auto [known, isNew] = reaches.try_emplace(root); !isNew)
    return known->second;
  Origins origins = trace(cast.getArg());
  if (origins.isComputed)
    return std::nullopt;
  for (Operation *load : origins.loads) {
    auto sources = getSources(load, depth);
    if (!sources)
      return std::nullopt;
    for (const MemoryObject &source : *sources) {
      Reach held = getContents(source, depth);
      if (!held)
        return std::nullopt;
      origins.ranges.insert_range(*held);
    }
  }
  return reaches[root] = std::move(origins.ranges);
}

SmallVector<Placement> AddressFlow::getCandidates(const MemoryAccess &access) {
  Value pointer = access.pointer->get();
  if (!addresses.get(pointer).root.getDefiningOp<LLVM::IntToPtrOp>())
    return {};
  Reach reach = getReach(pointer, 0);
  ArrayRef<Placement> ranges = map.getRanges();
  SmallVector<unsigned> numbers =
      reach ? llvm::to_vector(*reach)
            : llvm::to_vector(llvm::seq<unsigned>(ranges.size()));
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
