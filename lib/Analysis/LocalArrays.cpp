#include "lib/Analysis/LocalArrays.h"

#include "lib/Analysis/Constants.h"

using namespace mlir;
using namespace mlir::dxil;

/// A rule copies the steps to a pointer for each load.
constexpr unsigned kMaxSteps = 8;

namespace {
struct Accesses {
  SmallVector<Operation *> reads, writes;
};
} // namespace

/// Fails if the pointer is put to any other use.
static LogicalResult collect(Value pointer, unsigned steps, Accesses &all) {
  for (OpOperand &use : pointer.getUses()) {
    Operation *user = use.getOwner();
    if (isa<LLVM::GEPOp>(user)) {
      if (steps == kMaxSteps || !getBasePointer(user->getResult(0)) ||
          failed(collect(user->getResult(0), steps + 1, all)))
        return failure();
    } else if (std::optional<MemoryAccess> access = MemoryAccess::of(user)) {
      if (access->pointer != &use || access->isOrdered())
        return failure();
      (isa<LLVM::LoadOp>(user) ? all.reads : all.writes).push_back(user);
    } else if (auto transfer = MemoryTransfer::of(user)) {
      if (transfer->isVolatile)
        return failure();
      (use.getOperandNumber() == 0 ? all.writes : all.reads).push_back(user);
    } else if (!isa<LLVM::DbgDeclareOp, LLVM::DbgValueOp, LLVM::LifetimeStartOp,
                    LLVM::LifetimeEndOp>(user)) {
      return failure();
    }
  }
  return success();
}

static bool isAtStart(const Address &address) {
  return address.offset == 0 && address.terms.empty();
}

static LLVM::GlobalOp findCopied(LLVM::AllocaOp alloca, Type type,
                                 Operation *write) {
  std::optional<MemoryTransfer> copy = MemoryTransfer::of(write);
  AddressAnalysis &addresses = ask<AddressAnalysis>();
  if (!copy || copy->isFill() ||
      copy->constantLength != ask<Layout>().allocSize(type) ||
      !isAtStart(addresses.get(copy->destination)))
    return nullptr;
  Address source = addresses.get(copy->source);
  std::optional<MemoryObject> object =
      MemoryObject::of(source.root, ask<SymbolTable>());
  LLVM::GlobalOp global = object ? object->global : nullptr;
  bool standsIn = global && global.getConstant() && isAtStart(source) &&
                  source.root.getType() == alloca.getType() &&
                  global.getAlignment() >= alloca.getAlignment();
  return standsIn ? global : nullptr;
}

/// Whether the writes are all in one block, with no read there before the last.
/// If so, it sorts them.
static bool sortIfUninterrupted(Accesses &all) {
  Block *block = all.writes.front()->getBlock();
  auto isInBlock = [&](Operation *op) { return op->getBlock() == block; };
  if (!llvm::all_of(all.writes, isInBlock))
    return false;
  llvm::sort(all.writes, std::mem_fn(&Operation::isBeforeInBlock));
  return llvm::none_of(all.reads, [&](Operation *read) {
    return isInBlock(read) && read->isBeforeInBlock(all.writes.back());
  });
}

static DenseElementsAttr findTable(Type type, Accesses &all) {
  auto array = dyn_cast<LLVM::LLVMArrayType>(type);
  // A table that is mostly gaps would be longer than the code that it saves.
  if (!array || !array.getElementType().isIntOrFloat() || all.writes.empty() ||
      array.getNumElements() > 2 * all.writes.size())
    return nullptr;
  Type element = array.getElementType();
  auto isOfElement = [&](Operation *op) {
    std::optional<MemoryAccess> access = MemoryAccess::of(op);
    return access && access->type == element &&
           (isa<LLVM::LoadOp>(op) || getConstantBits(op->getOperand(0)));
  };
  if (!llvm::all_of(llvm::concat<Operation *>(all.writes, all.reads),
                    isOfElement))
    return nullptr;

  bool mayOverwrite = sortIfUninterrupted(all);
  uint64_t size = ask<Layout>().allocSize(element);
  unsigned width = element.getIntOrFloatBitWidth();
  SmallVector<APInt> values(array.getNumElements(), APInt::getZero(width));
  llvm::BitVector isWritten(values.size());
  for (Operation *store : all.writes) {
    const Address &address = ask<AddressAnalysis>().get(store->getOperand(1));
    uint64_t index = static_cast<uint64_t>(address.offset) / size;
    APInt value = *getConstantBits(store->getOperand(0));
    if (!address.terms.empty() || address.offset % size != 0 ||
        index >= values.size() ||
        (!mayOverwrite && isWritten[index] && values[index] != value))
      return nullptr;
    values[index] = value;
    isWritten.set(index);
  }
  auto bits = RankedTensorType::get(array.getNumElements(),
                                    IntegerType::get(type.getContext(), width));
  return DenseElementsAttr::get(bits, values).bitcast(element);
}

static bool storesFixedConstant(Operation *write) {
  return isa<LLVM::StoreOp>(write) && getConstantBits(write->getOperand(0)) &&
         ask<AddressAnalysis>().get(write->getOperand(1)).terms.empty();
}

static std::optional<LocalArray> examine(LLVM::AllocaOp alloca) {
  MemoryObject object{nullptr, alloca};
  Type type = object.getDeclaredType();
  Accesses all;
  if (!type || failed(collect(alloca, 0, all)))
    return std::nullopt;
  LocalArray array{alloca};
  if (all.writes.size() == 1)
    array.copied = findCopied(alloca, type, all.writes.front());
  if (all.reads.empty())
    array.isUnreadConstant =
        array.copied || llvm::all_of(all.writes, storesFixedConstant);
  else if (object.getAddressSpace() == 0)
    array.table = findTable(type, all);
  return array;
}

const LocalArray *LocalArrays::find(Value pointer) {
  for (unsigned steps = 0; steps < kMaxSteps; ++steps) {
    auto step = pointer.getDefiningOp<LLVM::GEPOp>();
    if (!step)
      break;
    pointer = step.getBase();
  }
  auto alloca = pointer.getDefiningOp<LLVM::AllocaOp>();
  if (!alloca)
    return nullptr;
  auto [entry, isNew] = known.try_emplace(alloca);
  if (isNew)
    entry->second = examine(alloca);
  return entry->second ? &*entry->second : nullptr;
}
