#include "lib/Analysis/ResourceDistances.h"

#include "lib/Analysis/Binding.h"
#include "lib/Analysis/Kernel.h"
#include "lib/Analysis/ResourceAccess.h"
#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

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

namespace {

/// An integer is a plain number, plus `count` times the start of a resource.
struct Measure {
  int count = 0;
  /// Null if the resource is one of several, or may be none.
  Value handle;

  bool operator==(const Measure &) const = default;
};

class Measures {
public:
  /// Whether each address in `body` ends in a distance or a comparison.
  bool cancelIn(Region &body);

private:
  Measure evaluate(Value value);
  Measure choose(ValueRange choices);
  bool isFollowed(OpOperand &use);

  DenseMap<Value, Measure> known;
  bool isMixed = false;
};

} // namespace

static Value getCommon(Value first, Value second) {
  return first && second && isOneResource(first, second) ? first : Value();
}

static bool isNot(Operation *op) {
  APInt mask;
  return isa_and_nonnull<LLVM::XOrOp>(op) &&
         matchPattern(op->getOperand(1), m_ConstantInt(&mask)) &&
         mask.isAllOnes();
}

static bool keepsValue(Operation *op) {
  return isa_and_nonnull<LLVM::FreezeOp, LLVM::ZExtOp, LLVM::TruncOp>(op);
}

Measure Measures::choose(ValueRange choices) {
  std::optional<Measure> chosen;
  for (Value choice : choices) {
    // The first pass has yet to see what comes round a loop.
    auto entry = known.find(choice);
    if (entry == known.end())
      continue;
    Measure next = entry->second;
    if (chosen && chosen->count != next.count) {
      isMixed |= chosen->count != 0 && next.count != 0;
      next = {chosen->count + next.count};
    } else if (chosen) {
      next.handle = getCommon(chosen->handle, next.handle);
    }
    chosen = next;
  }
  return chosen.value_or(Measure());
}

Measure Measures::evaluate(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op)
    return value.getParentBlock()->isEntryBlock()
               ? Measure()
               : choose(getIncomingValues(cast<BlockArgument>(value)));
  if (isa<LLVM::SelectOp>(op))
    return choose(op->getOperands().drop_front());
  if (isa<LLVM::PtrToIntOp>(op) && value.getType().isInteger())
    if (auto place = ResourcePlace::of(op->getOperand(0)))
      return {1, place->handle};
  if (!keepsValue(op) && !isNot(op) && !isa<LLVM::AddOp, LLVM::SubOp>(op))
    return {};
  Measure left = known.lookup(op->getOperand(0));
  if (keepsValue(op))
    return left;
  if (isNot(op))
    return {-left.count, left.handle};
  // No language defines a distance between two objects, so any two may cancel.
  Measure right = known.lookup(op->getOperand(1));
  int count = left.count + (isa<LLVM::AddOp>(op) ? right.count : -right.count);
  isMixed |= std::abs(count) > 1;
  // A kernel's buffers have addresses, which give a distance all the same.
  isMixed |= left.count && right.count && ask<Kernel>().addressesBuffers &&
             !getCommon(left.handle, right.handle);
  if (isMixed || count == 0)
    return {};
  return {count, left.count ? left.handle : right.handle};
}

bool Measures::isFollowed(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto branch = dyn_cast<BranchOpInterface>(user))
    return branch.getSuccessorBlockArgument(use.getOperandNumber()).has_value();
  if (isa<LLVM::ICmpOp>(user)) {
    Measure left = known.lookup(user->getOperand(0));
    Measure right = known.lookup(user->getOperand(1));
    return left.count == right.count && getCommon(left.handle, right.handle);
  }
  if (isa<LLVM::SelectOp>(user))
    return use.getOperandNumber() != 0;
  return keepsValue(user) || isNot(user) ||
         isa<LLVM::AddOp, LLVM::SubOp, LLVM::DbgValueOp>(user);
}

bool Measures::cancelIn(Region &body) {
  constexpr unsigned kMaxPasses = 32;
  SmallVector<Value> values;
  for (Block *block : getBlocksSortedByDominance(body)) {
    llvm::append_range(values, block->getArguments());
    for (Operation &op : *block)
      llvm::append_range(values, op.getResults());
  }
  bool changed = true;
  for (unsigned pass = 0; changed && pass < kMaxPasses; ++pass) {
    changed = false;
    for (Value value : values) {
      Measure measure = evaluate(value);
      changed |= !known.contains(value) || known[value] != measure;
      known[value] = measure;
    }
  }
  return !changed && !isMixed && llvm::all_of(values, [&](Value value) {
    return known[value].count == 0 ||
           llvm::all_of(value.getUses(),
                        [&](OpOperand &use) { return isFollowed(use); });
  });
}

/// Whether `use` hands a pointer into a resource to something other than an
/// access, a step, a comparison or a cast to an integer.
static bool isLost(OpOperand &use) {
  Operation *user = use.getOwner();
  if (!isa<LLVM::LLVMPointerType>(use.get().getType()) ||
      !ResourcePlace::of(use.get()))
    return false;
  if (std::optional<MemoryAccess> access = MemoryAccess::of(user))
    return access->pointer != &use;
  return !isa<LLVM::ICmpOp, LLVM::PtrToIntOp>(user) &&
         user->getNumResults() == 1 && !getBasePointer(user->getResult(0));
}

ResourceDistances::ResourceDistances(ModuleOp module) {
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    size_t numBefore = casts.size();
    function.walk([&](Operation *op) {
      hasLostAddress |= llvm::any_of(op->getOpOperands(), isLost);
      if (auto cast = dyn_cast<LLVM::PtrToIntOp>(op);
          cast && cast.getType().isInteger() &&
          ResourcePlace::of(cast.getArg()))
        casts.insert(op);
    });
    hasLostAddress |=
        casts.size() != numBefore && !Measures().cancelIn(function.getBody());
  }
  if (hasLostAddress)
    casts.clear();
}
