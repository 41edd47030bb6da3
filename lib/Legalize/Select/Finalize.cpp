// Leaves a module that holds only what its entries and exports need.

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Verifier.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Select/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

/// An address that only debug information wants does not count as a use.
static void eraseDebugOnlyAddresses(FuncOp function, RewriterBase &rewriter) {
  for (auto address :
       llvm::to_vector(function.getBody().getOps<AddressOfOp>())) {
    if (verifier::isReallyUsed(address))
      continue;
    while (!address->use_empty())
      rewriter.eraseOp(*address->user_begin());
    rewriter.eraseOp(address);
  }
}

static StepResult eraseUnused(ModuleOp module, RewriterBase &rewriter) {
  for (FuncOp function : module.getOps<FuncOp>())
    eraseDebugOnlyAddresses(function, rewriter);
  return changedIf(eraseUnusedSymbols(module, rewriter, [](Operation *op) {
    auto function = dyn_cast<FuncOp>(op);
    return function ? !function.isPublic()
                    : isa<GlobalOp, ResourceOp, LLVM::GlobalOp>(op);
  }));
}

const Step dxil::kDropUnusedSymbols = {
    "EraseUnusedSymbols", eraseUnused,
    "a function, global or resource that no entry or export uses => nothing"};

static bool shareIn(FuncOp function, RewriterBase &rewriter) {
  DenseMap<std::pair<Attribute, Type>, Value> shared;
  Block &entry = function.front();
  Operation *last = nullptr;
  bool changed = false;
  for (Operation &op :
       llvm::make_early_inc_range(function.getBody().getOps())) {
    Attribute key;
    if (auto constant = dyn_cast<ConstantOp>(op))
      key = constant.getValue();
    else if (auto address = dyn_cast<AddressOfOp>(op))
      key = address.getGlobalAttr();
    else if (!isa<UndefOp>(op))
      continue;
    Value value = op.getResult(0);
    auto [known, isNew] = shared.try_emplace({key, value.getType()}, value);
    if (!isNew) {
      rewriter.replaceOp(&op, known->second);
      changed = true;
      continue;
    }
    Operation *place = last ? last->getNextNode() : &entry.front();
    if (place != &op) {
      rewriter.moveOpBefore(&op, place);
      changed = true;
    }
    last = &op;
  }
  return changed;
}

static StepResult share(ModuleOp module, RewriterBase &rewriter) {
  bool changed = false;
  for (FuncOp function : module.getOps<FuncOp>())
    changed |= !function.isExternal() && shareIn(function, rewriter);
  return changedIf(changed);
}

const Step dxil::kShareConstants = {
    "ShareConstants", share,
    "equal constants and addresses => one, at the top of the function"};

LogicalResult dxil::checkLegal(ModuleOp module) { return verifyLegal(module); }
