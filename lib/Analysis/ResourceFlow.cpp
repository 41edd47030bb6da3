#include "lib/Analysis/ResourceFlow.h"

#include "dialect/DX/Glue.h"
#include "dialect/DX/Resources.h"
#include "lib/Analysis/Kernel.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::isHandleRead(Operation *op) {
  return isa<dx::LoadHandleOp, LLVM::ExtractValueOp>(op) &&
         isa<dx::HandleType>(op->getResult(0).getType());
}

bool dxil::isHandleWrite(OpOperand &use) {
  return isa<dx::StoreHandleOp, LLVM::InsertValueOp>(use.getOwner()) &&
         isa<dx::HandleType>(use.get().getType());
}

/// The values that a select or a block argument chooses among.
static SmallVector<Value> getAlternatives(Value choice) {
  if (auto select = choice.getDefiningOp<LLVM::SelectOp>())
    return {select.getTrueValue(), select.getFalseValue()};
  SmallVector<Value> alternatives;
  if (auto argument = dyn_cast<BlockArgument>(choice))
    for (BlockOperand &edge : argument.getOwner()->getUses())
      alternatives.push_back(
          cast<BranchOpInterface>(edge.getOwner())
              .getSuccessorOperands(
                  edge.getOperandNumber())[argument.getArgNumber()]);
  return alternatives;
}

ResourceFlow::ResourceFlow(ModuleOp module, AddressAnalysis &addresses)
    : addresses(addresses) {
  DenseMap<Binding::Key, ResourceId> ids;
  SmallVector<Value> writtenHandles;
  module.walk([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands())
      if (isHandleWrite(use))
        writtenHandles.push_back(use.get());
    if (isHandleRead(op) && !op->use_empty())
      reads[op->getResult(0).getType()].push_back(op->getResult(0));
    std::optional<Binding> binding =
        isCreation(op) ? dxil::getBinding(op) : std::nullopt;
    if (!binding)
      return;
    auto [id, isNew] = ids.try_emplace(binding->getKey(), ids.size() + 1);
    if (isNew)
      creations.push_back(op);
    Origins origins;
    origins.resources.set(id->second);
    join(op->getResult(0), origins);
  });
  propagate();

  Origins plain;
  plain.resources.set(kPlainMemory);
  auto isPlain = [&](Value value) {
    return value && !known.contains(value) &&
           !isa_and_nonnull<LLVM::PoisonOp, LLVM::UndefOp>(
               value.getDefiningOp());
  };
  for (Value handle : writtenHandles)
    if (isPlain(handle) && stored.contains(handle.getType()))
      unbound = handle;
  for (Value choice : choices) {
    for (Value other :
         llvm::filter_to_vector(getAlternatives(choice), isPlain)) {
      if (isa<dx::HandleType>(other.getType()))
        unbound = other;
      else
        join(choice, plain);
    }
  }
  propagate();
  if (ask<Kernel>().addressesBuffers)
    forgetMixedPointers();
}

void ResourceFlow::forgetMixedPointers() {
  for (const auto &[value, origins] : llvm::make_early_inc_range(known))
    if (origins.resources.count() > 1 &&
        isa<LLVM::LLVMPointerType>(value.getType()))
      known.erase(value);
  choices.remove_if([&](Value choice) { return !known.contains(choice); });
}

void ResourceFlow::join(Value value, Origins origins) {
  Origins &old = known[value];
  bool changed = old.resources |= origins.resources;
  changed |= origins.isChosen && !old.isChosen;
  changed |= (origins.offsetBits & ~old.offsetBits) != 0;
  old.isChosen |= origins.isChosen;
  old.offsetBits |= origins.offsetBits;
  if (changed)
    worklist.insert(value);
}

void ResourceFlow::propagate() {
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    for (OpOperand &use : value.getUses()) {
      Operation *user = use.getOwner();
      Origins origins = known[value];
      Value choice;
      if (auto branch = dyn_cast<BranchOpInterface>(user))
        choice = branch.getSuccessorBlockArgument(use.getOperandNumber())
                     .value_or(BlockArgument());
      else if (isa<LLVM::SelectOp>(user))
        choice = user->getResult(0);

      if (choice) {
        origins.isChosen = true;
        choices.insert(choice);
        join(choice, origins);
      } else if (isHandleWrite(use)) {
        auto readers = reads.find(value.getType());
        if (readers == reads.end())
          continue;
        origins.isChosen = true;
        bool grew = stored[value.getType()] |= origins.resources;
        if (grew) {
          choices.insert_range(readers->second);
          for (Value read : readers->second)
            join(read, origins);
        }
      } else if (isa<dx::GetPointerOp, dx::GetBasePointerOp>(user)) {
        join(user->getResult(0), origins);
      } else if (user->getNumResults() == 1 &&
                 getBasePointer(user->getResult(0)) == value) {
        Address address = addresses.get(user->getResult(0));
        origins.offsetBits = known.lookup(address.root).offsetBits |
                             address.offset | address.period();
        join(user->getResult(0), origins);
      }
    }
  }
}

const Origins *ResourceFlow::lookup(Value value) const {
  auto found = known.find(value);
  return found == known.end() ? nullptr : &found->second;
}

llvm::SparseBitVector<> ResourceFlow::getStored(Type handle) const {
  return stored.lookup(handle);
}
