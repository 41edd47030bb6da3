#include "lib/Analysis/NonUniform.h"

#include "dialect/DX/Resources.h"
#include "lib/Analysis/MemoryObject.h"

using namespace mlir;
using namespace mlir::dxil;

/// Names the memory that `op` accesses, unless nothing can write it. Two
/// resources may be one, and so may two parameters.
static const void *getMemory(Operation *op) {
  static const char kResources = 0;
  static const char kParameters = 0;
  std::optional<MemoryAccess> access = MemoryAccess::of(op);
  Operation *user = op;
  if (access) {
    Value root = ask<AddressAnalysis>().get(access->pointer->get()).root;
    user = root.getDefiningOp();
    if (!user)
      return &kParameters;
    if (auto symbol = dyn_cast<LLVM::AddressOfOp>(user))
      return symbol.getGlobalNameAttr().getAsOpaquePointer();
    if (!isResourceRoot(root))
      return user;
  } else if (isMemoryEffectFree(op)) {
    return nullptr;
  }
  auto handle = user->getNumOperands()
                    ? dyn_cast<dx::HandleType>(user->getOperand(0).getType())
                    : nullptr;
  return handle && handle.isWritable() ? &kResources : nullptr;
}

DenseSet<Value> dxil::findNonUniform(ModuleOp module, ArrayRef<Value> marks) {
  DenseSet<Value> found;
  if (marks.empty())
    return found;
  DenseMap<const void *, SmallVector<Value>> read;
  module.walk([&](Operation *op) {
    if (const void *memory = getMemory(op))
      llvm::append_range(read[memory], op->getResults());
  });

  SmallVector<Value> worklist;
  auto add = [&](Value value) {
    if (value && !isa<dx::HandleType>(value.getType()) &&
        found.insert(value).second)
      worklist.push_back(value);
  };
  llvm::for_each(marks, add);
  while (!worklist.empty()) {
    for (OpOperand &use : worklist.pop_back_val().getUses()) {
      Operation *user = use.getOwner();
      if (auto branch = dyn_cast<BranchOpInterface>(user))
        add(branch.getSuccessorBlockArgument(use.getOperandNumber())
                .value_or(BlockArgument()));
      llvm::for_each(user->getResults(), add);
      if (const void *memory = getMemory(user);
          memory && mightHaveEffect<MemoryEffects::Write>(user))
        llvm::for_each(std::exchange(read[memory], {}), add);
    }
  }
  return found;
}
