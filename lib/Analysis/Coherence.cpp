#include "lib/Analysis/Coherence.h"

#include "dialect/DX/Resources.h"
#include "lib/Analysis/ResourceAccess.h"

using namespace mlir;
using namespace mlir::dxil;

static bool ordersForDevice(Operation *op) {
  std::optional<MemoryAccess> access = MemoryAccess::of(op);
  return (access ? access->ordersOthers() : isa<LLVM::FenceOp>(op)) &&
         getSyncScope(op) != kThreadScope && getSyncScope(op) != kGroupScope;
}

/// The writable resource that `op` accesses by no atomic operation, or null.
static Value getPlainlyAccessed(Operation *op) {
  Value handle;
  if (std::optional<ResourceAccess> access = ResourceAccess::of(op)) {
    if (!access->isAtomic() &&
        !(access->isVolatile() && hasAtomicWords(access->place.getType())))
      handle = access->place.handle;
  } else if (isa<dx::LoadTypedBufferOp, dx::StoreTypedBufferOp,
                 dx::LoadRawBufferOp, dx::StoreRawBufferOp, dx::LoadLevelOp,
                 dx::StoreTexelOp>(op)) {
    handle = op->getOperand(0);
  }
  return handle && cast<dx::HandleType>(handle.getType()).isWritable()
             ? handle
             : Value();
}

DenseMap<Value, Operation *> dxil::findCoherentHandles(ModuleOp module) {
  DenseMap<Value, Operation *> causes;
  Operation *ordering = nullptr;
  module.walk([&](Operation *op) {
    std::optional<MemoryAccess> access = MemoryAccess::of(op);
    if (access && access->isVolatile())
      if (Value handle = getPlainlyAccessed(op))
        causes.try_emplace(handle, op);
    if (!ordering && ordersForDevice(op))
      ordering = op;
  });
  if (ordering)
    module.walk([&](Operation *op) {
      if (Value handle = getPlainlyAccessed(op))
        causes.try_emplace(handle, ordering);
    });
  return causes;
}
