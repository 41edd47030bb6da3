#include "lib/Analysis/AvailableValues.h"

#include "mlir/IR/Dominance.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;

// The walk goes down the dominator tree and stamps each access with a time.
// Pointers with the same root and run-time indices share a *base*, within which
// offsets tell exactly what overlaps. A write through any other base that may
// alias ends everything older, which takes one comparison of times.

namespace {

/// What an op does to memory.
struct Event {
  enum Kind : uint8_t { Read, Write, Call, Synchronize };

  Operation *op;
  Kind kind;
  /// Whether its bytes may stand in for a later load.
  bool isSource = false;
  unsigned base = 0;
  int64_t begin = 0;
  int64_t end = 0;
};

struct Base {
  /// The slot that times the writes to its object.
  unsigned slot;
  /// Whether a pointer of unknown origin may reach its object.
  bool isExposed;
  bool isAlloca;
  bool isConstant;
};

/// The last write to some objects, and the last through another base than it.
struct Slot {
  unsigned time = 0;
  unsigned base = 0;
  unsigned otherTime = 0;

  unsigned lastOutside(unsigned own) const {
    return own == base ? otherTime : time;
  }
};

enum FixedSlot : uint8_t {
  Everything,
  Calls,
  Synchronization,
  UnknownObjects,
  ExposedObjects,
  NumFixedSlots
};

class Walk {
public:
  Walk(Layout &layout, SymbolTable &symbols,
       function_ref<bool(const AvailableValue &)> accepts)
      : layout(layout), symbols(symbols), addresses(layout), accepts(accepts) {}

  SmallVector<AvailableValue> run(Region &body);

private:
  struct Stamped {
    const Event *event;
    unsigned time;
    bool isSource;
  };
  using BucketKey = std::pair<unsigned, int64_t>;

  static constexpr int64_t kBucketBytes = 16;
  /// An access that is longer than this goes in its base's one long bucket.
  static constexpr int64_t kLongAccess = 256;
  static constexpr int64_t kLongBucket = INT64_MAX - 2;
  static constexpr int64_t kUnbounded = INT32_MAX;
  /// These keep unusual input linear, at the price of a load that stays.
  static constexpr unsigned kMaxScan = 512;
  static constexpr unsigned kMaxJoinWork = 4096;

  unsigned getBase(const Address &address);
  Base classify(Value root);
  std::optional<Event> describe(Operation *op);
  Event locate(Operation *op, Event::Kind kind, Value pointer, int64_t size);

  void touch(unsigned slot, unsigned base);
  void record(const Event &event, bool isSource);
  unsigned getOldestValidTime(unsigned base) const;
  bool forward(const Event &load);
  void replayWritesSince(Block *dominator, Block *block);
  void visit(Block *block);

  Layout &layout;
  SymbolTable &symbols;
  AddressAnalysis addresses;
  function_ref<bool(const AvailableValue &)> accepts;

  std::map<SmallVector<uintptr_t, 5>, unsigned> baseNumbers;
  SmallVector<Base> bases;
  DenseMap<const void *, Base> objects;
  DenseMap<Block *, SmallVector<Event, 0>> events;

  unsigned now = 0;
  SmallVector<Slot> slots{NumFixedSlots};
  DenseMap<BucketKey, SmallVector<Stamped, 2>> buckets;
  // What to undo on leaving a block.
  SmallVector<std::pair<unsigned, Slot>> slotLog;
  SmallVector<BucketKey> bucketLog;

  SmallVector<AvailableValue> found;
};

} // namespace

static bool escapes(Value root) {
  SmallVector<Value> pointers{root};
  while (!pointers.empty()) {
    for (OpOperand &use : pointers.pop_back_val().getUses()) {
      Operation *user = use.getOwner();
      std::optional<MemoryAccess> access = MemoryAccess::of(user);
      if (user->getNumResults() == 1 && getBasePointer(user->getResult(0)))
        pointers.push_back(user->getResult(0));
      else if (access ? access->pointer != &use
                      : !MemoryTransfer::of(user) &&
                            !isa<LLVM::LifetimeStartOp, LLVM::LifetimeEndOp,
                                 LLVM::DbgDeclareOp, LLVM::DbgValueOp>(user))
        return true;
    }
  }
  return false;
}

static bool isNoAlias(BlockArgument parameter) {
  return cast<LLVM::LLVMFuncOp>(parameter.getOwner()->getParentOp())
             .getArgAttr(parameter.getArgNumber(),
                         LLVM::LLVMDialect::getNoAliasAttrName()) != nullptr;
}

Base Walk::classify(Value root) {
  std::optional<MemoryObject> object = MemoryObject::of(root, symbols);
  bool isResource = isResourceRoot(root);
  if (!isResource && (!object || (object->isParameter() &&
                                  !isNoAlias(cast<BlockArgument>(root)))))
    return {UnknownObjects, true, false, false};

  // Resources may alias each other, but no other object.
  auto [entry, isNew] =
      objects.try_emplace(isResource ? nullptr : object->getKey());
  if (isNew) {
    bool isGlobal = isResource || object->global;
    entry->second = {static_cast<unsigned>(slots.size()),
                     isGlobal || escapes(root),
                     !isGlobal && !object->isParameter(),
                     !isResource && isGlobal && object->global.getConstant()};
    slots.emplace_back();
  }
  return entry->second;
}

unsigned Walk::getBase(const Address &address) {
  auto symbol = address.root.getDefiningOp<LLVM::AddressOfOp>();
  SmallVector<uintptr_t, 5> key{reinterpret_cast<uintptr_t>(
      symbol ? symbol.getGlobalNameAttr().getAsOpaquePointer()
             : address.root.getAsOpaquePointer())};
  for (const Address::Term &term : address.terms)
    key.append({reinterpret_cast<uintptr_t>(term.index.getAsOpaquePointer()),
                static_cast<uintptr_t>(term.stride)});
  auto [entry, isNew] = baseNumbers.try_emplace(key, bases.size());
  if (isNew)
    bases.push_back(classify(address.root));
  return entry->second;
}

Event Walk::locate(Operation *op, Event::Kind kind, Value pointer,
                   int64_t size) {
  Address address = addresses.get(pointer);
  unsigned base = getBase(address);
  // So far out, offsets may have wrapped at the pointer's width.
  if (!llvm::isInt<31>(address.offset)) {
    bases.push_back(Base(bases[base]));
    return {op, kind, false, static_cast<unsigned>(bases.size() - 1), 0, size};
  }
  // A resource may convert what is stored, or drop it as out of bounds.
  return {op,   kind,           !isResourceRoot(address.root),
          base, address.offset, address.offset + size};
}

static bool mayWrite(Operation *op) {
  if (auto call = dyn_cast<LLVM::CallOp>(op)) {
    LLVM::MemoryEffectsAttr effects = call.getMemoryEffectsAttr();
    auto writes = [](LLVM::ModRefInfo info) {
      return info == LLVM::ModRefInfo::Mod || info == LLVM::ModRefInfo::ModRef;
    };
    return !effects || writes(effects.getArgMem()) ||
           writes(effects.getErrnoMem()) || writes(effects.getOther());
  }
  if (isa<LLVM::AssumeOp, LLVM::NoAliasScopeDeclOp, LLVM::DbgValueOp,
          LLVM::DbgDeclareOp, LLVM::DbgLabelOp>(op) ||
      op->hasTrait<OpTrait::IsTerminator>())
    return op->getNumResults() != 0;
  auto effects = dyn_cast<MemoryEffectOpInterface>(op);
  return !effects || effects.hasEffect<MemoryEffects::Write>();
}

std::optional<Event> Walk::describe(Operation *op) {
  if (std::optional<MemoryAccess> access = MemoryAccess::of(op)) {
    if (access->isAtomic())
      return Event{op, Event::Synchronize};
    Event event = locate(op, isa<LLVM::LoadOp>(op) ? Event::Read : Event::Write,
                         access->pointer->get(),
                         layout.toLLVM(access->type)->isScalableTy()
                             ? kUnbounded
                             : layout.storeSize(access->type));
    // A load that nothing uses is about to go.
    event.isSource &= !access->isOrdered() &&
                      (event.kind == Event::Write || !op->use_empty());
    return event;
  }
  std::optional<MemoryTransfer> transfer = MemoryTransfer::of(op);
  if (transfer || isa<LLVM::LifetimeStartOp, LLVM::LifetimeEndOp>(op)) {
    bool isSized = transfer && transfer->constantLength &&
                   *transfer->constantLength < kUnbounded;
    Event event = locate(op, Event::Write, op->getOperand(0),
                         isSized ? *transfer->constantLength : kUnbounded);
    event.isSource &= isSized && !transfer->isVolatile;
    return event;
  }
  if (!mayWrite(op))
    return std::nullopt;
  auto call = dyn_cast<LLVM::CallOp>(op);
  return Event{op, call && !call.getConvergent() ? Event::Call
                                                 : Event::Synchronize};
}

void Walk::touch(unsigned slot, unsigned base) {
  slotLog.push_back({slot, slots[slot]});
  slots[slot] = {now, base, slots[slot].lastOutside(base)};
}

void Walk::record(const Event &event, bool isSource) {
  ++now;
  if (event.kind == Event::Call || event.kind == Event::Synchronize) {
    touch(Calls, 0);
    if (event.kind == Event::Synchronize)
      touch(Synchronization, 0);
    // An atomic access also writes its own bytes, wherever they are.
    std::optional<MemoryAccess> access = MemoryAccess::of(event.op);
    if (access && !isa<LLVM::LoadOp>(event.op))
      touch(classify(addresses.get(access->pointer->get()).root).slot,
            UINT_MAX);
    return;
  }
  if (event.kind == Event::Write) {
    touch(bases[event.base].slot, event.base);
    if (bases[event.base].isExposed)
      touch(ExposedObjects, event.base);
  }
  auto add = [&](int64_t bucket) {
    bucketLog.push_back({event.base, bucket});
    buckets[bucketLog.back()].push_back({&event, now, isSource});
  };
  if (event.end - event.begin > kLongAccess)
    return add(kLongBucket);
  for (int64_t bucket = llvm::divideFloorSigned(event.begin, kBucketBytes);
       bucket * kBucketBytes < event.end; ++bucket)
    add(bucket);
}

unsigned Walk::getOldestValidTime(unsigned number) const {
  const Base &base = bases[number];
  if (base.isConstant)
    return 0;
  unsigned time =
      std::max(slots[Everything].time,
               slots[base.slot == UnknownObjects ? ExposedObjects : base.slot]
                   .lastOutside(number));
  if (base.isExposed)
    time = std::max(
        {time, slots[Calls].time, slots[UnknownObjects].lastOutside(number)});
  return base.isAlloca ? time : std::max(time, slots[Synchronization].time);
}

bool Walk::forward(const Event &load) {
  // The buckets that the load touches, merged from the newest event back.
  SmallVector<ArrayRef<Stamped>, 4> lists;
  auto consider = [&](int64_t bucket) {
    if (auto entry = buckets.find({load.base, bucket}); entry != buckets.end())
      lists.push_back(entry->second);
  };
  consider(kLongBucket);
  unsigned oldest = getOldestValidTime(load.base);
  if (load.end - load.begin > kLongAccess * kMaxScan)
    oldest = std::max(oldest, slots[bases[load.base].slot].time);
  else
    for (int64_t bucket = llvm::divideFloorSigned(load.begin, kBucketBytes);
         bucket * kBucketBytes < load.end; ++bucket)
      consider(bucket);

  auto newest = [](ArrayRef<Stamped> list) {
    return list.empty() ? 0 : list.back().time;
  };
  for (unsigned step = 0; step < kMaxScan && !lists.empty(); ++step) {
    ArrayRef<Stamped> &list = *llvm::max_element(
        lists, [&](auto a, auto b) { return newest(a) < newest(b); });
    if (list.empty() || newest(list) < oldest)
      break;
    const Stamped &last = list.consume_back();
    const Event &event = *last.event;
    if (event.end <= load.begin || event.begin >= load.end)
      continue;
    AvailableValue value{cast<LLVM::LoadOp>(load.op), event.op,
                         static_cast<uint64_t>(load.begin - event.begin)};
    if (last.isSource && event.begin <= load.begin && event.end >= load.end &&
        accepts(value)) {
      found.push_back(value);
      return true;
    }
    if (event.kind == Event::Write)
      break;
  }
  return false;
}

/// Where paths meet, whatever any of them writes is lost.
void Walk::replayWritesSince(Block *dominator, Block *block) {
  SmallVector<Block *> pending(block->getPredecessors());
  SmallPtrSet<Block *, 16> seen{dominator};
  for (unsigned work = 0; !pending.empty();) {
    Block *next = pending.pop_back_val();
    if (!seen.insert(next).second)
      continue;
    ArrayRef<Event> between = events.find(next)->second;
    work += 1 + between.size();
    if (work > kMaxJoinWork) {
      ++now;
      return touch(Everything, 0);
    }
    for (const Event &event : between)
      if (event.kind != Event::Read)
        record(event, /*isSource=*/false);
    llvm::append_range(pending, next->getPredecessors());
  }
}

void Walk::visit(Block *block) {
  for (const Event &event : events.find(block)->second)
    if (event.kind != Event::Read || (event.isSource && !forward(event)))
      record(event, event.isSource);
}

SmallVector<AvailableValue> Walk::run(Region &body) {
  bool hasLoads = false;
  body.walk([&](LLVM::LoadOp) { hasLoads = true; });
  if (!hasLoads)
    return {};
  for (Block &block : body) {
    SmallVector<Event, 0> &list = events[&block];
    for (Operation &op : block)
      if (std::optional<Event> event = describe(&op))
        list.push_back(*event);
  }
  if (body.hasOneBlock()) {
    visit(&body.front());
    return found;
  }

  struct Visit {
    DominanceInfoNode *node;
    /// The lengths of the logs at the end of the node's dominator.
    size_t numSlots, numBuckets;
  };
  DominanceInfo dominance;
  SmallVector<Visit> pending{{dominance.getRootNode(&body), 0, 0}};
  while (!pending.empty()) {
    Visit next = pending.pop_back_val();
    for (; slotLog.size() > next.numSlots; slotLog.pop_back())
      slots[slotLog.back().first] = slotLog.back().second;
    while (bucketLog.size() > next.numBuckets)
      buckets[bucketLog.pop_back_val()].pop_back();
    if (DominanceInfoNode *dominator = next.node->getIDom())
      replayWritesSince(dominator->getBlock(), next.node->getBlock());
    visit(next.node->getBlock());
    for (DominanceInfoNode *child : next.node->children())
      pending.push_back({child, slotLog.size(), bucketLog.size()});
  }
  return found;
}

SmallVector<AvailableValue>
dxil::findAvailableValues(LLVM::LLVMFuncOp function, Layout &layout,
                          SymbolTable &symbols,
                          function_ref<bool(const AvailableValue &)> accepts) {
  return Walk(layout, symbols, accepts).run(function.getBody());
}
