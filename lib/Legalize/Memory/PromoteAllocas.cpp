#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Prelude/Pointers.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Transforms/Mem2Reg.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// The ops that reach single lanes of an alloca of a vector.
struct LaneUses {
  SmallVector<std::pair<MemoryAccess, Address>> accesses;
  /// The alloca, then the pointers into it and their debug uses.
  SmallVector<Operation *> pointers;
};

} // namespace

/// None if the alloca has a use that is neither the vector nor one lane of it.
static std::optional<LaneUses> findLaneUses(LLVM::AllocaOp alloca,
                                            Layout &layout) {
  auto type = cast<VectorType>(alloca.getElemType());
  int64_t stride = layout.offsetOf(type, 1);
  bool hasAddressableLanes = layout.bitSize(type.getElementType()) % 8 == 0;
  AddressAnalysis addresses(layout);
  LaneUses uses{{}, {alloca}};
  for (size_t next = 0; next < uses.pointers.size(); ++next) {
    for (OpOperand &use : uses.pointers[next]->getUses()) {
      Operation *user = use.getOwner();
      if (isa<LLVM::DbgValueOp>(user) ||
          (next != 0 && isa<LLVM::DbgDeclareOp>(user)) ||
          (isa<LLVM::GEPOp, LLVM::BitcastOp>(user) &&
           getBasePointer(user->getResult(0)))) {
        uses.pointers.push_back(user);
        continue;
      }
      if (next == 0 &&
          isa<LLVM::LifetimeStartOp, LLVM::LifetimeEndOp, LLVM::DbgDeclareOp>(
              user))
        continue;
      std::optional<MemoryAccess> access = MemoryAccess::of(user);
      if (!access || access->pointer != &use || access->isOrdered())
        return std::nullopt;
      Address address = addresses.get(use.get());
      bool isWhole =
          access->type == type && address.offset == 0 && address.terms.empty();
      bool isLane = access->type == type.getElementType() &&
                    hasAddressableLanes && address.offset % stride == 0 &&
                    address.period() % stride == 0;
      if (!isWhole && !isLane)
        return std::nullopt;
      uses.accesses.push_back({*access, address});
    }
  }
  return uses;
}

/// Leaves only loads and stores of the whole vector.
static void accessWhole(LLVM::AllocaOp alloca, const LaneUses &uses,
                        Layout &layout, RewriterBase &rewriter) {
  Type type = alloca.getElemType();
  // One load may give another's index, so none is replaced before the end.
  SmallVector<std::pair<Operation *, Value>> loads;
  for (const auto &[access, address] : uses.accesses) {
    Location loc = access.op->getLoc();
    if (access.type == type) {
      rewriter.modifyOpInPlace(access.op, [&] { access.pointer->set(alloca); });
      continue;
    }
    rewriter.setInsertionPoint(access.op);
    Value lane = buildOffset(rewriter, loc, rewriter.getI32Type(), address,
                             layout.offsetOf(type, 1));
    Value vector = LLVM::LoadOp::create(rewriter, loc, type, alloca);
    if (auto store = dyn_cast<LLVM::StoreOp>(access.op)) {
      vector = LLVM::InsertElementOp::create(rewriter, loc, vector,
                                             store.getValue(), lane);
      rewriter.replaceOpWithNewOp<LLVM::StoreOp>(store, vector, alloca);
    } else {
      loads.push_back({access.op, LLVM::ExtractElementOp::create(
                                      rewriter, loc, vector, lane)});
    }
  }
  for (auto [load, value] : loads)
    rewriter.replaceOp(load, value);
  for (Operation *gep : llvm::reverse(llvm::drop_begin(uses.pointers)))
    rewriter.eraseOp(gep);
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  SmallVector<Operation *> candidates =
      collectBackwards(module, [](Operation *op) {
        auto alloca = dyn_cast<LLVM::AllocaOp>(op);
        return alloca && isFixedVector(alloca.getElemType()) &&
               isIntEqual(alloca.getArraySize(), 1);
      });
  if (candidates.empty())
    return StepResult::Unchanged;
  Layout &layout = ask<Layout>();
  SmallVector<PromotableAllocationOpInterface> promotable;
  SmallVector<Operation *> doomed;
  for (Operation *op : llvm::reverse(candidates)) {
    auto alloca = cast<LLVM::AllocaOp>(op);
    if (std::optional<LaneUses> uses = findLaneUses(alloca, layout)) {
      accessWhole(alloca, *uses, layout, rewriter);
      // The phis take the alloca's place, which is no line of the source.
      rewriter.modifyOpInPlace(
          alloca, [&] { alloca->setLoc(rewriter.getUnknownLoc()); });
      promotable.push_back(alloca);
      llvm::append_range(doomed, alloca->getUsers());
      doomed.push_back(alloca);
    }
  }
  runUnheard(module, doomed, rewriter, [&] {
    OpBuilder builder(module.getContext());
    DominanceInfo dominance;
    (void)tryToPromoteMemorySlots(promotable, builder, DataLayout(module),
                                  dominance);
  });
  return changedIf(!promotable.empty());
}

constexpr Step dxil::kPromoteVectorAllocas{
    "PromoteVectorAllocas", run,
    "an alloca of a vector => the values that it held"};
