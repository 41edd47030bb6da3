#include "lib/Analysis/MemoryObject.h"

#include "lib/Analysis/Constants.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

std::optional<MemoryObject> MemoryObject::of(Value root, SymbolTable &symbols) {
  if (auto argument = dyn_cast<BlockArgument>(root)) {
    if (argument.getOwner()->isEntryBlock())
      return MemoryObject{nullptr, root};
    return std::nullopt;
  }
  if (root.getDefiningOp<LLVM::AllocaOp>())
    return MemoryObject{nullptr, root};
  if (auto address = root.getDefiningOp<LLVM::AddressOfOp>())
    if (auto global = symbols.lookup<LLVM::GlobalOp>(
            address.getGlobalNameAttr().getAttr()))
      return MemoryObject{global, nullptr};
  return std::nullopt;
}

const void *MemoryObject::getKey() const {
  return global ? global.getAsOpaquePointer() : local.getAsOpaquePointer();
}

Location MemoryObject::getLoc() const {
  return global ? global->getLoc() : local.getLoc();
}

unsigned MemoryObject::getAddressSpace() const {
  if (global)
    return LLVM::GlobalOp(global).getAddrSpace();
  return cast<LLVM::LLVMPointerType>(local.getType()).getAddressSpace();
}

Type MemoryObject::getDeclaredType() const {
  if (global)
    return LLVM::GlobalOp(global).getType();
  auto alloca = local.getDefiningOp<LLVM::AllocaOp>();
  std::optional<APInt> count =
      alloca ? getConstantBits(alloca.getArraySize()) : std::nullopt;
  if (!count)
    return {};
  if (count->isOne())
    return alloca.getElemType();
  return LLVM::LLVMArrayType::get(alloca.getElemType(),
                                  count->getLimitedValue());
}

Type MemoryObject::getPassedType() const {
  if (!isParameter())
    return {};
  auto function =
      cast<LLVM::LLVMFuncOp>(Value(local).getParentRegion()->getParentOp());
  for (StringRef name : {LLVM::LLVMDialect::getByValAttrName(),
                         LLVM::LLVMDialect::getStructRetAttrName()})
    if (auto type = function.getArgAttrOfType<TypeAttr>(
            cast<BlockArgument>(local).getArgNumber(), name))
      return type.getValue();
  return {};
}

Value MemoryObject::buildPointer(OpBuilder &builder, Location loc) const {
  return global ? LLVM::AddressOfOp::create(builder, loc, global) : local;
}

std::optional<MemoryAccess> MemoryAccess::of(Operation *op) {
  auto make = [](auto access, OpOperand &pointer, Value value) {
    Type type = value.getType();
    uint64_t alignment = access.getAlignment().value_or(0);
    // Every layout gives a lane that much.
    if (Type lane = alignment ? Type() : getElementTypeOrSelf(type);
        lane && lane.isIntOrFloat())
      alignment = llvm::MinAlign(
          llvm::divideCeil(lane.getIntOrFloatBitWidth(), 8),
          isa<LLVM::LoadOp, LLVM::StoreOp>(access.getOperation()) ? 4 : 8);
    return MemoryAccess{access, &pointer, type,
                        std::max<uint64_t>(alignment, 1)};
  };
  if (auto load = dyn_cast<LLVM::LoadOp>(op))
    return make(load, load.getAddrMutable(), load);
  if (auto store = dyn_cast<LLVM::StoreOp>(op))
    return make(store, store.getAddrMutable(), store.getValue());
  if (auto update = dyn_cast<LLVM::AtomicRMWOp>(op))
    return make(update, update.getPtrMutable(), update.getVal());
  if (auto exchange = dyn_cast<LLVM::AtomicCmpXchgOp>(op))
    return make(exchange, exchange.getPtrMutable(), exchange.getVal());
  return std::nullopt;
}

LLVM::AtomicOrdering MemoryAccess::getOrdering() const {
  using enum LLVM::AtomicOrdering;
  if (auto exchange = dyn_cast<LLVM::AtomicCmpXchgOp>(op)) {
    auto [weaker, stronger] = std::minmax(
        {exchange.getSuccessOrdering(), exchange.getFailureOrdering()});
    return weaker == acquire && stronger == release ? acq_rel : stronger;
  }
  return llvm::TypeSwitch<Operation *, LLVM::AtomicOrdering>(op)
      .Case<LLVM::LoadOp, LLVM::StoreOp, LLVM::AtomicRMWOp>(
          [](auto access) { return access.getOrdering(); });
}

bool MemoryAccess::isAtomic() const {
  return getOrdering() != LLVM::AtomicOrdering::not_atomic;
}

bool MemoryAccess::isVolatile() const {
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<LLVM::LoadOp, LLVM::StoreOp, LLVM::AtomicRMWOp,
            LLVM::AtomicCmpXchgOp>(
          [](auto access) { return access.getVolatile_(); });
}

StringRef dxil::getSyncScope(Operation *op) {
  auto scope = op->getAttrOfType<StringAttr>("syncscope");
  return scope ? scope.getValue() : "";
}

std::optional<MemoryTransfer> MemoryTransfer::of(Operation *op) {
  return llvm::TypeSwitch<Operation *, std::optional<MemoryTransfer>>(op)
      .Case<LLVM::MemsetOp, LLVM::MemcpyOp, LLVM::MemmoveOp>([&](auto call) {
        std::optional<APInt> length = getConstantBits(call.getLen());
        return MemoryTransfer{op,
                              call.getDst(),
                              op->getOperand(1),
                              call.getLen(),
                              length ? std::optional(length->getLimitedValue())
                                     : std::nullopt,
                              call.getIsVolatile()};
      })
      .Case<LLVM::MemsetInlineOp, LLVM::MemcpyInlineOp>([&](auto call) {
        return MemoryTransfer{op,
                              call.getDst(),
                              op->getOperand(1),
                              nullptr,
                              call.getLen().getLimitedValue(),
                              call.getIsVolatile()};
      })
      .Default(std::nullopt);
}

uint64_t dxil::getOperandAlignment(Operation *call, unsigned operand) {
  auto owner = dyn_cast<ArgAndResultAttrsOpInterface>(call);
  ArrayAttr all = owner ? owner.getArgAttrsAttr() : nullptr;
  if (!all || operand >= all.size())
    return 1;
  auto alignment =
      cast<DictionaryAttr>(all[operand])
          .getAs<IntegerAttr>(LLVM::LLVMDialect::getAlignAttrName());
  return alignment ? alignment.getInt() : 1;
}

SmallVector<Value> dxil::getIncomingValues(BlockArgument argument) {
  SmallVector<Value> values;
  for (BlockOperand &edge : argument.getOwner()->getUses())
    values.push_back(cast<BranchOpInterface>(edge.getOwner())
                         .getSuccessorOperands(
                             edge.getOperandNumber())[argument.getArgNumber()]);
  return values;
}
