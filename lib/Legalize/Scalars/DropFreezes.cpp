#include "lib/Analysis/MemoryObject.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Scalars/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

// A dxil op without flags never yields poison. So a freeze does nothing once no
// op that its operand depends on has a flag that could make it.

static void dropPoisonFlags(Operation *op) {
  using LLVM::FastmathFlags;
  if (auto wrapping = dyn_cast<LLVM::IntegerOverflowFlagsInterface>(op))
    wrapping.setOverflowFlags(LLVM::IntegerOverflowFlags::none);
  if (auto exact = dyn_cast<LLVM::ExactFlagInterface>(op))
    exact.setIsExact(false);
  if (auto disjoint = dyn_cast<LLVM::DisjointFlagInterface>(op))
    disjoint.setIsDisjoint(false);
  if (auto nonNegative = dyn_cast<LLVM::NonNegFlagInterface>(op))
    nonNegative.setNonNeg(false);
  if (auto real = dyn_cast<LLVM::FastmathFlagsInterface>(op))
    op->setAttr(real.getFastmathAttrName(),
                LLVM::FastmathFlagsAttr::get(
                    op->getContext(),
                    bitEnumClear(real.getFastmathAttr().getValue(),
                                 FastmathFlags::nnan | FastmathFlags::ninf)));
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  SmallVector<Operation *> freezes =
      collectBackwards(module, llvm::IsaPred<LLVM::FreezeOp>);
  SetVector<Value> slice;
  for (Operation *freeze : freezes)
    slice.insert(freeze->getOperand(0));

  // Poison also travels through memory and between functions.
  bool sawStores = false, sawCalls = false, sawParameters = false;
  auto addOperandsOnce = [&](bool &isDone,
                             function_ref<bool(Operation *)> wanted) {
    if (!std::exchange(isDone, true))
      for (Operation *op : collectBackwards(module, wanted))
        slice.insert_range(op->getOperands());
  };
  for (size_t next = 0; next < slice.size(); ++next) {
    Value value = slice[next];
    Operation *op = value.getDefiningOp();
    if (op) {
      rewriter.modifyOpInPlace(op, [&] { dropPoisonFlags(op); });
      slice.insert_range(op->getOperands());
    } else {
      slice.insert_range(getIncomingValues(cast<BlockArgument>(value)));
    }
    if (op && MemoryAccess::of(op))
      addOperandsOnce(sawStores, llvm::IsaPred<LLVM::StoreOp, LLVM::AtomicRMWOp,
                                               LLVM::AtomicCmpXchgOp>);
    if (op && isa<LLVM::CallOp>(op))
      addOperandsOnce(sawCalls, llvm::IsaPred<LLVM::CallOp, LLVM::ReturnOp>);
    if (!op && value.getParentBlock()->isEntryBlock())
      addOperandsOnce(sawParameters, llvm::IsaPred<LLVM::CallOp>);
  }
  for (Operation *freeze : freezes)
    rewriter.replaceOp(freeze, freeze->getOperand(0));
  return changedIf(!freezes.empty());
}

constexpr Step dxil::kDropFreezes{
    "DropFreezes", run, "freeze x => x, without the flags that could poison x"};
