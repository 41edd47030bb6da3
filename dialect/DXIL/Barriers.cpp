#include "dialect/DXIL/Barriers.h"

#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/StageOperations.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
enum BarrierMemory : uint8_t {
  UAVMemory = 1,
  SharedMemory = 2,
  NodeMemory = 4 | 8,
  AllMemory = 15,
};
enum BarrierSemantics : uint8_t {
  GroupSync = 1,
  GroupScope = 2,
  DeviceScope = 4,
  ReorderScope = 8,
  AllSemantics = 15,
};
} // namespace

/// Whether the linker can make a `dxil.barrier` of it, for an older model.
static bool hasOlderForm(BarrierByMemoryTypeOp barrier) {
  uint32_t memory = barrier.getMemory();
  uint32_t semantics = barrier.getSemantics();
  if (memory != AllMemory && (memory & NodeMemory))
    return false;
  return (memory & SharedMemory) || (semantics & GroupSync) ||
         ((memory & UAVMemory) && (semantics & (GroupScope | DeviceScope)));
}

BarrierNeeds dxil::getBarrierNeeds(Operation *op) {
  constexpr uint32_t kDeviceFenceOnly = 2;
  BarrierNeeds needs;
  // What it asks for by name. "All memory" is only what the stage has.
  uint32_t memory = 0;
  uint32_t semantics = 0;
  if (auto plain = dyn_cast<BarrierOp>(op)) {
    semantics = plain.getMode() == kDeviceFenceOnly ? DeviceScope : GroupScope;
  } else if (auto byType = dyn_cast<BarrierByMemoryTypeOp>(op)) {
    memory = byType.getMemory() == AllMemory ? 0 : byType.getMemory();
    semantics = byType.getSemantics();
    needs.minor = hasOlderForm(byType) ? 0 : 8;
  } else if (auto byHandle = dyn_cast<BarrierByMemoryHandleOp>(op)) {
    semantics = byHandle.getSemantics();
  } else if (auto byRecords = dyn_cast<BarrierByNodeRecordHandleOp>(op)) {
    memory = NodeMemory;
    semantics = byRecords.getSemantics();
  }
  needs.group =
      (memory & SharedMemory) || (semantics & (GroupSync | GroupScope));
  needs.node = memory & NodeMemory;
  needs.reordering = semantics & ReorderScope;
  if (needs.reordering)
    needs.minor = 9;
  needs.hasUnknownFlags = memory > AllMemory || semantics > AllSemantics;
  return needs;
}
