#include "lib/Analysis/AddressFlow.h"

#include "lib/Analysis/Constants.h"

using namespace mlir;
using namespace mlir::dxil;

/// Of the loads that an answer looks through.
constexpr unsigned kMaxDepth = 16;

/// The result of an update stands for what it computes.
static Value getWritten(Operation *write) {
  return isa<LLVM::StoreOp>(write) ? write->getOperand(0) : write->getResult(0);
}

AddressFlow::AddressFlow(ModuleOp module, const AddressMap &map,
                         AddressAnalysis &addresses, SymbolTable &symbols)
    : module(module), map(map), addresses(addresses), symbols(symbols) {
  if (map.getRanges().empty())
    return;
  module.walk([&](LLVM::CallOp call) {
    for (Value argument : call.getArgOperands())
      if (isa<LLVM::LLVMPointerType>(argument.getType()))
        if (auto lent = MemoryObject::of(addresses.get(argument).root, symbols))
          foreignPlaces[lent->getKey()] = UINT64_MAX;
  });
  module.walk([&](Operation *op) {
    std::optional<MemoryAccess> access = MemoryAccess::of(op);
    if (!access || isa<LLVM::LoadOp>(op) ||
        isResourceRoot(addresses.get(access->pointer->get()).root))
      return;
    const void *key = getAccessedKey(op);
    writes[key].push_back(op);
    if (key && readsForeignMemory(getWritten(op).getDefiningOp()))
      foreignPlaces[key] |= getPlaces(op);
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
         (foreignPlaces.lookup(getAccessedKey(op)) & getPlaces(op)) != 0;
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
      if (std::optional<unsigned> range = map.find(root))
        origins.ranges.insert(*range);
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
      return isParameter(number) || isBuffer(ranges[number].object) ||
             ranges[number].object.isGroupShared();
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

/// Whether something that is written to an object may be an address that the
/// module made.
bool AddressFlow::mayHoldOwnAddress(const void *key, unsigned depth) {
  if (auto [known, isNew] = holdsOwnAddress.try_emplace(key); !isNew)
    return known->second;
  auto isOwn = [&](Operation *write) {
    Origins origins = trace(getWritten(write));
    return !origins.ranges.empty() ||
           (origins.isComputed && getWritten(write).getType().isInteger(64)) ||
           llvm::any_of(origins.loads, [&](Operation *load) {
             return !readsHostValue(load, depth + 1);
           });
  };
  bool mayHold = llvm::any_of(writes.lookup(key), isOwn);
  return holdsOwnAddress[key] = mayHold;
}

/// Whether a kernel's load can only give what a buffer or an argument holds. A
/// struct may have such numbers beside pointers of the kernel's own.
bool AddressFlow::readsHostValue(Operation *load, unsigned depth) {
  if (depth > kMaxDepth)
    return false;
  if (const void *key = getAccessedKey(load))
    return readsForeignMemory(load) && !mayHoldOwnAddress(key, depth) &&
           !mayHoldOwnAddress(nullptr, depth);
  SmallVector<Placement> sources = getCandidates(*MemoryAccess::of(load));
  return sources.empty() ? readsForeignMemory(load)
                         : llvm::all_of(sources, [](const Placement &source) {
                             return isBuffer(source.object);
                           });
}

/// Whether all that a short computation starts from is the host's numbers.
bool AddressFlow::isComputedFromHostValues(Value integer) {
  constexpr size_t kMaxValues = 64;
  SetVector<Value> seen;
  seen.insert(integer);
  bool readsHost = false;
  for (size_t next = 0; next < seen.size(); ++next) {
    Value value = seen[next];
    Operation *op = value.getDefiningOp();
    if (seen.size() > kMaxValues ||
        isa_and_nonnull<LLVM::PtrToIntOp, LLVM::AtomicRMWOp,
                        LLVM::AtomicCmpXchgOp>(op))
      return false;
    if (!op) {
      if (!value.getParentBlock()->isEntryBlock())
        seen.insert_range(getIncomingValues(cast<BlockArgument>(value)));
    } else if (!isa<LLVM::LoadOp>(op)) {
      seen.insert_range(op->getOperands());
    } else if (readsHostValue(op)) {
      readsHost = true;
    } else {
      return false;
    }
  }
  return readsHost;
}

bool AddressFlow::mayComeFromOutside(Value pointer) {
  auto cast = addresses.get(pointer).root.getDefiningOp<LLVM::IntToPtrOp>();
  if (!cast)
    return false;
  const Origins &origins = trace(cast.getArg());
  if (origins.isIndirect() && map.getRanges().empty())
    return true;
  if (!ask<Kernel>().exists)
    return origins.isForeign;
  // Asking about a load traces more, which moves `origins`.
  auto loads = llvm::to_vector(origins.loads);
  return isComputedFromHostValues(cast.getArg()) ||
         llvm::any_of(loads,
                      [&](Operation *load) { return readsHostValue(load); });
}

/// The bytes that an access may touch, modulo 64, as a mask. That tells a
/// struct's numbers from its pointers, also in an array of such structs.
uint64_t AddressFlow::getPlaces(Operation *op) {
  constexpr uint64_t kPlaces = 64;
  MemoryAccess access = *MemoryAccess::of(op);
  if (!getAccessedKey(op) || !access.type.isIntOrFloat())
    return UINT64_MAX;
  Address address = addresses.get(access.pointer->get());
  uint64_t size = llvm::divideCeil(access.type.getIntOrFloatBitWidth(), 8);
  auto bytes = llvm::maskTrailingOnes<uint64_t>(std::min(size, kPlaces));
  uint64_t places = 0;
  for (uint64_t step = 0; step < kPlaces;
       step += llvm::MinAlign(kPlaces, address.period()))
    places |=
        llvm::rotl(bytes, static_cast<int>((address.offset + step) % kPlaces));
  return places;
}

/// The places in an object that get the result of some arithmetic.
uint64_t AddressFlow::getComputedPlaces(const void *key) {
  auto [entry, isNew] = computedPlaces.try_emplace(key);
  if (isNew)
    for (Operation *write : writes.lookup(key))
      if (trace(getWritten(write)).isComputed)
        entry->second |= getPlaces(write);
  return entry->second;
}

bool AddressFlow::isWrittenByAddress(MemoryObject object) const {
  return map.isExposed(object) &&
         !(object.global && object.global.getConstant());
}

/// The objects that a load may read. Nothing if it may be any, or if the load
/// may find the result of some arithmetic.
std::optional<SmallVector<MemoryObject>>
AddressFlow::getSources(Operation *load, unsigned depth) {
  Value pointer = load->getOperand(0);
  SmallVector<MemoryObject> sources;
  if (auto object = MemoryObject::of(addresses.get(pointer).root, symbols))
    sources.push_back(*object);
  else if (Reach reach = getReach(pointer, depth + 1))
    for (unsigned number : *reach)
      sources.push_back(map.getRanges()[number].object);
  else
    return std::nullopt;
  uint64_t places = getPlaces(load);
  for (const MemoryObject &source : sources)
    if ((places & getComputedPlaces(source.getKey())) ||
        (isWrittenByAddress(source) && getComputedPlaces(nullptr)))
      return std::nullopt;
  return sources;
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
    if (next.isParameter() || isBuffer(next))
      return std::nullopt;
    reach.insert_range(map.getHeld(next));
    SmallVector<Operation *> ops = writes.lookup(next.getKey());
    if (isWrittenByAddress(next) && seen.insert(nullptr).second)
      ops.append(writes.lookup(nullptr));
    for (Operation *write : ops) {
      Origins origins = trace(getWritten(write));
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

/// Whether the type of a kernel's pointer lets it lead to `range`. These spaces
/// mean the same in each triple; the others are generic in some.
static bool fitsSpace(const Placement &range, Value pointer) {
  unsigned space =
      cast<LLVM::LLVMPointerType>(pointer.getType()).getAddressSpace();
  bool isShared = !isBuffer(range.object) && range.object.isGroupShared();
  if (space == kDeviceAddressSpace || space == kCBufferSpace)
    return isBuffer(range.object) || (range.object.global && !isShared);
  return isShared || space != kGroupSharedAddressSpace;
}

SmallVector<Placement> AddressFlow::getCandidates(const MemoryAccess &access) {
  Value pointer = access.pointer->get();
  Value root = addresses.get(pointer).root;
  if (!root.getDefiningOp<LLVM::IntToPtrOp>())
    return {};
  Reach reach = getReach(pointer, 0);
  ArrayRef<Placement> ranges = map.getRanges();
  SmallVector<unsigned> numbers =
      reach ? llvm::to_vector(*reach)
            : llvm::to_vector(llvm::seq<unsigned>(ranges.size()));
  llvm::sort(numbers, [&](unsigned first, unsigned second) {
    return ranges[first].base < ranges[second].base;
  });
  SmallVector<Placement> candidates;
  for (unsigned number : numbers) {
    MemoryObject object = ranges[number].object;
    if (ask<Kernel>().exists && !(fitsSpace(ranges[number], root) &&
                                  fitsSpace(ranges[number], pointer)))
      continue;
    if (object.global
            ? isa<LLVM::LoadOp>(access.op) || !object.global.getConstant()
            : object.local.getParentRegion() == access.op->getParentRegion())
      candidates.push_back(ranges[number]);
  }
  return candidates;
}
