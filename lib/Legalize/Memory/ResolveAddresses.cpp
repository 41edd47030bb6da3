#include "lib/Analysis/Constants.h"
#include "lib/Legalize/ControlFlow.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Legalize/Memory/Support.h"
#include "lib/Legalize/SplitArguments.h"

using namespace mlir;
using namespace mlir::dxil;

// DXIL has no addresses, so each object whose address is taken gets a range of
// made-up ones. An access through an address becomes an access to the object
// whose range holds it, by a branch if there are several that it might be.

static StepResult pass(ModuleOp module, RewriterBase &rewriter) {
  return changedIf(splitBlockArguments(module, rewriter,
                                       llvm::IsaPred<LLVM::LLVMPointerType>));
}

constexpr Step dxil::passAddresses{
    "PassAddresses", pass, "a phi of pointers => inttoptr(a phi of addresses)"};

namespace {

struct Placement {
  MemoryObject object;
  uint64_t base;
};

/// The objects that an integer may hold an address in.
struct Origins {
  SetVector<unsigned> ranges;
  /// It came through memory or arithmetic, so it may be in any range.
  bool isAny = false;
  /// It came from a caller or from a resource.
  bool isForeign = false;
};

class Resolver {
public:
  Resolver(ModuleOp module, RewriterBase &rewriter)
      : module(module), rewriter(rewriter), layout(module), addresses(layout),
        symbols(module) {}

  StepResult run();

private:
  /// Well clear of null and of the small addresses that stand for "dangling".
  static constexpr uint64_t kFirstAddress = 1 << 16;
  static constexpr uint64_t kMinAlignment = 16;
  static constexpr uint64_t kParameterBytes = 1 << 24;

  uint64_t expose(const MemoryObject &object);
  uint64_t exposeSymbol(StringAttr name);
  bool relocate(LLVM::GlobalOp global);
  const Origins &trace(Value integer);
  const void *getAccessedKey(Operation *op);
  bool readsForeignMemory(Operation *op);
  LogicalResult checkParameterAddresses();
  bool mayComeFromOutside(Value pointer);
  SmallVector<Placement> getCandidates(const MemoryAccess &access);
  Value buildAddress(Value pointer, Location loc);
  void resolve(const MemoryAccess &access, Value address,
               ArrayRef<Placement> candidates);

  ModuleOp module;
  RewriterBase &rewriter;
  Layout layout;
  AddressAnalysis addresses;
  SymbolTable symbols;

  SmallVector<Placement> ranges;
  DenseMap<const void *, unsigned> rangeNumbers;
  DenseMap<StringAttr, uint64_t> functionAddresses;
  uint64_t nextAddress = kFirstAddress;
  DenseMap<Value, Origins> traced;
  /// The objects that hold a value straight from a caller or a resource.
  DenseSet<const void *> foreignCopies;
};

} // namespace

uint64_t Resolver::expose(const MemoryObject &object) {
  auto [entry, isNew] =
      rangeNumbers.try_emplace(object.getKey(), ranges.size());
  if (!isNew)
    return ranges[entry->second].base;
  uint64_t alignment = kMinAlignment;
  if (LLVM::GlobalOp global = object.global)
    alignment = std::max(alignment, global.getAlignment().value_or(1));
  else if (auto alloca = object.local.getDefiningOp<LLVM::AllocaOp>())
    alignment = std::max(alignment, alloca.getAlignment().value_or(1));
  Type type = object.getDeclaredType();
  // A parameter may point into the middle of its object.
  uint64_t size = type ? layout.allocSize(type) : kParameterBytes;
  uint64_t base = llvm::alignTo(nextAddress + (type ? 0 : size), alignment);
  // The gap keeps the address past the end from being the next object's.
  nextAddress = base + size + kMinAlignment;
  ranges.push_back({object, base});
  return base;
}

uint64_t Resolver::exposeSymbol(StringAttr name) {
  if (auto global = symbols.lookup<LLVM::GlobalOp>(name))
    return expose({global, nullptr});
  auto [entry, isNew] = functionAddresses.try_emplace(name, nextAddress);
  if (isNew)
    nextAddress += kMinAlignment;
  return entry->second;
}

/// Turns an initializer that holds addresses into plain bytes.
bool Resolver::relocate(LLVM::GlobalOp global) {
  if (global.getInitializerRegion().getOps<LLVM::AddressOfOp>().empty())
    return false;
  std::optional<Initializer> initializer = getInitializer(global, layout);
  if (!initializer)
    return false;
  for (auto [offset, size, symbol, addend] : initializer->relocations)
    initializer->write(
        offset, APInt(64, exposeSymbol(symbol) + addend).zextOrTrunc(8 * size));
  rewriter.eraseBlock(global.getInitializerBlock());
  rewriter.modifyOpInPlace(global, [&] {
    global.setGlobalType(LLVM::LLVMArrayType::get(rewriter.getI8Type(),
                                                  initializer->bytes.size()));
    global.setValueAttr(rewriter.getStringAttr(initializer->bytes));
  });
  return true;
}

const void *Resolver::getAccessedKey(Operation *op) {
  Value root = addresses.get(MemoryAccess::of(op)->pointer->get()).root;
  std::optional<MemoryObject> object = MemoryObject::of(root, symbols);
  return object ? object->getKey() : nullptr;
}

/// Whether `op` loads from a caller's memory, a resource, or a copy of either.
bool Resolver::readsForeignMemory(Operation *op) {
  auto load = dyn_cast_if_present<LLVM::LoadOp>(op);
  if (!load)
    return false;
  Value root = addresses.get(load.getAddr()).root;
  return isa<BlockArgument>(root) || isResourceRoot(root) ||
         foreignCopies.contains(getAccessedKey(op));
}

const Origins &Resolver::trace(Value integer) {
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
        origins.ranges.insert(rangeNumbers.at(object->getKey()));
      else if (auto cast = root.getDefiningOp<LLVM::IntToPtrOp>())
        seen.insert(cast.getArg());
    } else {
      origins.isAny |= !getConstantBits(value);
      origins.isForeign |= !op || readsForeignMemory(op);
    }
  }
  return traced[integer] = std::move(origins);
}

/// A parameter's made-up address says nothing of where it really points. So it
/// may be chosen and measured against itself, but no more.
LogicalResult Resolver::checkParameterAddresses() {
  auto isParameter = [&](unsigned number) {
    return ranges[number].object.isParameter();
  };
  if (llvm::none_of(llvm::seq<unsigned>(ranges.size()), isParameter))
    return success();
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
  SmallVector<Operation *> misuses = collectBackwards(module, isMisuse);
  if (misuses.empty())
    return success();
  return emitError(misuses.back()->getLoc(),
                   "DXIL has no address for a pointer parameter, so it cannot "
                   "be stored, computed "
                   "with or compared with another; pass an index or a length");
}

/// Only the module's own addresses are made up, so it must have taken some, and
/// must not have read this one from a caller's memory.
bool Resolver::mayComeFromOutside(Value pointer) {
  auto cast = addresses.get(pointer).root.getDefiningOp<LLVM::IntToPtrOp>();
  if (!cast)
    return false;
  const Origins &origins = trace(cast.getArg());
  return origins.isForeign || (origins.isAny && ranges.empty());
}

SmallVector<Placement> Resolver::getCandidates(const MemoryAccess &access) {
  Value pointer = access.pointer->get();
  auto cast = addresses.get(pointer).root.getDefiningOp<LLVM::IntToPtrOp>();
  if (!cast)
    return {};
  const Origins &origins = trace(cast.getArg());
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

Value Resolver::buildAddress(Value pointer, Location loc) {
  Address address = addresses.get(pointer);
  Type type = getAddressType(pointer);
  if (auto cast = address.root.getDefiningOp<LLVM::IntToPtrOp>()) {
    Value base =
        buildResize(rewriter, loc, cast.getArg(), type, /*isSigned=*/false);
    return LLVM::AddOp::create(rewriter, loc, base,
                               buildOffset(rewriter, loc, type, address));
  }
  if (auto symbol = address.root.getDefiningOp<LLVM::AddressOfOp>())
    address.offset += exposeSymbol(symbol.getGlobalNameAttr().getAttr());
  else if (std::optional<MemoryObject> object =
               MemoryObject::of(address.root, symbols))
    address.offset += expose(*object);
  return buildOffset(rewriter, loc, type, address);
}

void Resolver::resolve(const MemoryAccess &access, Value address,
                       ArrayRef<Placement> candidates) {
  Operation *op = access.op;
  Location loc = op->getLoc();
  if (candidates.empty())
    return eraseUndefinedAccess(op, rewriter);

  rewriter.setInsertionPoint(op);
  address = buildResize(rewriter, loc, address, rewriter.getI32Type(),
                        /*isSigned=*/false);
  auto buildAccess = [&](const Placement &range) {
    Value offset = LLVM::AddOp::create(
        rewriter, loc, address, buildInt(rewriter, loc, address, -range.base));
    Value pointer = buildBytePointer(
        rewriter, loc, range.object.buildPointer(rewriter, loc), offset);
    Operation *copy = rewriter.clone(*op);
    copy->setOperand(access.pointer->getOperandNumber(), pointer);
    return copy->getResults();
  };
  if (candidates.size() == 1)
    return rewriter.replaceOp(op, buildAccess(candidates.front()));

  Block *test = op->getBlock();
  Block *after = rewriter.splitBlock(test, op->getIterator());
  after->addArguments(op->getResultTypes(),
                      SmallVector<Location>(op->getNumResults(), loc));
  for (const Placement &range : llvm::reverse(candidates.drop_front())) {
    Block *hit = rewriter.createBlock(after);
    LLVM::BrOp::create(rewriter, loc, buildAccess(range), after);
    Block *miss = rewriter.createBlock(after);
    rewriter.setInsertionPointToEnd(test);
    uint64_t first =
        range.base - (range.object.isParameter() ? kParameterBytes : 0);
    Value isHit = buildCompare(rewriter, loc, LLVM::ICmpPredicate::uge, address,
                               buildInt(rewriter, loc, address, first));
    LLVM::CondBrOp::create(rewriter, loc, isHit, hit, miss);
    test = miss;
  }
  rewriter.setInsertionPointToEnd(test);
  LLVM::BrOp::create(rewriter, loc, buildAccess(candidates.front()), after);
  rewriter.replaceOp(op, after->getArguments());
}

static bool isMadeUp(Value root) {
  return isa_and_nonnull<LLVM::IntToPtrOp, LLVM::ZeroOp, LLVM::PoisonOp,
                         LLVM::UndefOp>(root.getDefiningOp());
}

StepResult Resolver::run() {
  bool changed = false;
  for (auto global : module.getOps<LLVM::GlobalOp>())
    changed |= relocate(global);

  SmallVector<Operation *> taken =
      collectBackwards(module, llvm::IsaPred<LLVM::PtrToIntOp>);
  for (Operation *op : taken) {
    Value root = addresses.get(op->getOperand(0)).root;
    if (!isa<LLVM::LLVMPointerType>(root.getType()) || isResourceRoot(root) ||
        !(isMadeUp(root) || MemoryObject::of(root, symbols) ||
          root.getDefiningOp<LLVM::AddressOfOp>())) {
      emitError(op->getLoc(),
                "DXIL has no address for this pointer, so it cannot be "
                "compared, kept in memory or cast to an integer");
      return StepResult::Failed;
    }
    if (std::optional<MemoryObject> object = MemoryObject::of(root, symbols))
      expose(*object);
  }
  if (!ranges.empty())
    module.walk([&](LLVM::StoreOp store) {
      if (getAccessedKey(store) &&
          readsForeignMemory(store.getValue().getDefiningOp()))
        foreignCopies.insert(getAccessedKey(store));
    });
  if (failed(checkParameterAddresses()))
    return StepResult::Failed;

  // Everything is worked out and built before anything is erased.
  SmallVector<std::pair<Operation *, Value>> casts;
  for (Operation *op : taken) {
    rewriter.setInsertionPoint(op);
    Value address = buildAddress(op->getOperand(0), op->getLoc());
    casts.push_back({op, buildResize(rewriter, op->getLoc(), address,
                                     op->getResult(0), /*isSigned=*/false)});
  }
  if (nextAddress > INT32_MAX) {
    emitError(module.getLoc(),
              "the objects whose address is taken need over 2 GiB");
    return StepResult::Failed;
  }

  struct Indirect {
    Operation *op;
    /// Holds the address in its operand, and so follows later replacements.
    Operation *address;
    SmallVector<Placement> candidates;
  };
  SmallVector<Indirect> indirect;
  for (Operation *op : collectBackwards(module, [&](Operation *op) {
         std::optional<MemoryAccess> access = MemoryAccess::of(op);
         return access && isMadeUp(addresses.get(access->pointer->get()).root);
       })) {
    MemoryAccess access = *MemoryAccess::of(op);
    Value pointer = access.pointer->get();
    SmallVector<Placement> candidates = getCandidates(access);
    if (mayComeFromOutside(pointer)) {
      emitError(op->getLoc(),
                "this address may come from outside the module, and DXIL can "
                "only access objects that it can name");
      return StepResult::Failed;
    }
    rewriter.setInsertionPoint(op);
    indirect.push_back(
        {op,
         LLVM::IntToPtrOp::create(rewriter, op->getLoc(), pointer.getType(),
                                  buildAddress(pointer, op->getLoc())),
         candidates});
  }
  for (auto [op, value] : casts)
    rewriter.replaceOp(op, value);
  for (const Indirect &access : indirect)
    resolve(*MemoryAccess::of(access.op), access.address->getOperand(0),
            access.candidates);
  return changedIf(changed || !casts.empty() || !indirect.empty());
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  if (!containsOp<LLVM::PtrToIntOp, LLVM::LoadOp, LLVM::StoreOp,
                  LLVM::AtomicRMWOp, LLVM::AtomicCmpXchgOp>(module))
    return StepResult::Unchanged;
  return Resolver(module, rewriter).run();
}

constexpr Step dxil::resolveAddresses{
    "ResolveAddresses", run,
    "an access through an address => one to each object that may be there"};
