#include "lib/Analysis/ResourceDistances.h"

#include "lib/Analysis/Binding.h"
#include "lib/Analysis/ResourceAccess.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::dxil;

/// The value that is an address too if `use` is one, or null.
static Value getDerived(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto branch = dyn_cast<BranchOpInterface>(user))
    return branch.getSuccessorBlockArgument(use.getOperandNumber())
        .value_or(BlockArgument());
  return isa<LLVM::AddOp, LLVM::SelectOp, LLVM::FreezeOp, LLVM::ZExtOp,
             LLVM::TruncOp>(user)
             ? user->getResult(0)
             : Value();
}

static bool isOneResource(Value first, Value second) {
  if (isSameHandle(first, second))
    return true;
  auto getKey = [](Value handle) -> std::optional<Binding::Key> {
    Operation *op = handle.getDefiningOp();
    std::optional<Binding> binding =
        isCreation(op) ? getBinding(op) : std::nullopt;
    return binding && binding->size == 1 ? std::optional(binding->getKey())
                                         : std::nullopt;
  };
  return getKey(first) && getKey(first) == getKey(second);
}

ResourceDistances::ResourceDistances(ModuleOp module) {
  // Each address, and the handle of its resource; null if it has several.
  DenseMap<Value, Value> handles;
  SetVector<Value> addresses;
  SmallVector<Value> worklist;
  auto add = [&](Value address, Value handle) {
    Value &known = handles.try_emplace(address, handle).first->second;
    if (addresses.insert(address)) {
      worklist.push_back(address);
    } else if (known && !(handle && isOneResource(known, handle))) {
      known = nullptr;
      worklist.push_back(address);
    }
  };
  module.walk([&](LLVM::PtrToIntOp op) {
    if (std::optional<ResourcePlace> place = ResourcePlace::of(op.getArg())) {
      casts.insert(op);
      add(op, place->handle);
    }
  });
  while (!worklist.empty()) {
    Value address = worklist.pop_back_val();
    for (OpOperand &use : address.getUses())
      if (Value derived = getDerived(use))
        add(derived, handles.lookup(address));
  }

  auto measures = [&](OpOperand &use) {
    Operation *user = use.getOwner();
    if (getDerived(use) || isa<LLVM::DbgValueOp>(user))
      return true;
    if (!isa<LLVM::SubOp, LLVM::ICmpOp>(user))
      return false;
    Value other = user->getOperand(1 - use.getOperandNumber());
    // No language defines a distance between two objects, but equality they do.
    if (isa<LLVM::SubOp>(user))
      return addresses.contains(other);
    Value first = handles.lookup(use.get());
    Value second = handles.lookup(other);
    return first && second && isOneResource(first, second);
  };
  for (Value address : addresses)
    if (!llvm::all_of(address.getUses(), measures))
      casts.clear();
}
