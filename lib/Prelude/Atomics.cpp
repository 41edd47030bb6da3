#include "lib/Prelude/Atomics.h"

#include "lib/Prelude/Facts.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

using LLVM::AtomicOrdering;

bool dxil::isAccess(OpLike op) { return MemoryAccess::of(op).has_value(); }

bool dxil::isAtomicAccess(OpLike op) {
  return isAccess(op) && MemoryAccess::of(op)->isAtomic();
}

bool dxil::isOrderedAccess(OpLike op) {
  return isAccess(op) && MemoryAccess::of(op)->isOrdered();
}

bool dxil::hasAtomicWidth(TypeLike type) {
  return type.isIntOrFloat() && (getWidth(type) == 32 || getWidth(type) == 64);
}

Value dxil::buildAtomic(OpBuilder &builder, Location loc,
                        LLVM::AtomicBinOp kind, Value pointer, Value value) {
  return LLVM::AtomicRMWOp::create(builder, loc, kind, pointer, value,
                                   AtomicOrdering::monotonic);
}

static AtomicOrdering getUpdateOrdering(Operation *access) {
  return std::max(MemoryAccess::of(access)->getOrdering(),
                  AtomicOrdering::monotonic);
}

/// What `access` promises holds of its own pointer. Any other leads to a word.
static uint64_t getAlignment(Operation *access, Value pointer, Value value) {
  MemoryAccess model = *MemoryAccess::of(access);
  return pointer == model.pointer->get() ? model.alignment
                                         : getWidth(value) / 8;
}

Value dxil::buildAtomicLike(OpBuilder &builder, Location loc, OpLike access,
                            LLVM::AtomicBinOp kind, Value pointer,
                            Value value) {
  return LLVM::AtomicRMWOp::create(
      builder, loc, kind, pointer, value, getUpdateOrdering(access),
      getSyncScope(access), getAlignment(access, pointer, value));
}

Value dxil::buildCompareExchange(OpBuilder &builder, Location loc,
                                 OpLike access, Value pointer, Value expected,
                                 Value value) {
  Value outcome = LLVM::AtomicCmpXchgOp::create(
      builder, loc, pointer, expected, value, getUpdateOrdering(access),
      AtomicOrdering::monotonic, getSyncScope(access),
      getAlignment(access, pointer, value));
  return buildPart(builder, loc, outcome, 0);
}

Value dxil::buildWordLoadLike(OpBuilder &builder, Location loc, OpLike load,
                              TypeLike type, Value pointer) {
  MemoryAccess model = *MemoryAccess::of(load);
  return LLVM::LoadOp::create(
      builder, loc, Type(type), pointer, getWidth(type) / 8, model.isVolatile(),
      /*isNonTemporal=*/false, /*isInvariant=*/false,
      /*isInvariantGroup=*/false, model.getOrdering(), getSyncScope(load));
}

//===- Orderings ----------------------------------------------------------===//

bool dxil::ordersOthers(OpLike op) {
  std::optional<MemoryAccess> access = MemoryAccess::of(op);
  return access && access->ordersOthers() && !isPrivate(access->pointer->get());
}

Operation *dxil::buildRelaxed(OpBuilder &builder, Location, OpLike access) {
  Operation *copy = access->clone();
  llvm::TypeSwitch<Operation *>(copy)
      .Case<LLVM::LoadOp, LLVM::StoreOp, LLVM::AtomicRMWOp>(
          [](auto op) { op.setOrdering(AtomicOrdering::monotonic); })
      .Case([](LLVM::AtomicCmpXchgOp op) {
        op.setSuccessOrdering(AtomicOrdering::monotonic);
        op.setFailureOrdering(AtomicOrdering::monotonic);
      });
  return builder.insert(copy);
}

Value dxil::buildUnmarked(OpBuilder &builder, Location loc, OpLike load) {
  MemoryAccess model = *MemoryAccess::of(load);
  return LLVM::LoadOp::create(builder, loc, model.type, model.pointer->get(),
                              model.alignment);
}

void dxil::buildFence(OpBuilder &builder, Location loc) {
  LLVM::FenceOp::create(builder, loc, AtomicOrdering::seq_cst);
}

static void buildFenceFor(OpBuilder &builder, Location loc, Operation *op,
                          AtomicOrdering side) {
  MemoryAccess access = *MemoryAccess::of(op);
  if (access.getOrdering() != side &&
      access.getOrdering() < AtomicOrdering::acq_rel)
    return;
  StringRef scope = getSyncScope(op);
  // Only the threads of one group can meet in groupshared memory.
  if (scope != kThreadScope && isShared(access.pointer->get()))
    scope = kGroupScope;
  LLVM::FenceOp::create(builder, loc, side, scope);
}

void dxil::buildReleaseFence(OpBuilder &builder, Location loc, OpLike access) {
  buildFenceFor(builder, loc, access, AtomicOrdering::release);
}

void dxil::buildAcquireFence(OpBuilder &builder, Location loc, OpLike access) {
  buildFenceFor(builder, loc, access, AtomicOrdering::acquire);
}

bool dxil::runsInGroup(OpLike op) {
  auto function = op->getParentOfType<LLVM::LLVMFuncOp>();
  ArrayAttr attributes = function ? function.getPassthroughAttr() : nullptr;
  if (!attributes)
    return true;
  for (auto pair :
       llvm::make_filter_range(attributes, llvm::IsaPred<ArrayAttr>)) {
    auto words =
        llvm::to_vector(cast<ArrayAttr>(pair).getAsValueRange<StringAttr>());
    if (words.size() == 2 && words[0] == "hlsl.shader")
      return !noteIf(
          !llvm::is_contained({"compute", "mesh", "amplification", "node"},
                              words[1]),
          {Fact::NoGroup});
  }
  return true;
}
