// Once no handle is read any more, erases the objects that only held handles,
// and gives the others integers of the same size in their place.

#include "dialect/DX/HandleType.h"
#include "lib/Analysis/HandleMemory.h"
#include "lib/Analysis/ResourceFlow.h"
#include "lib/Analysis/StoredHandles.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Resources/HandleErrors.h"
#include "lib/Legalize/Resources/Steps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

/// Erases an object that is never read, with all that writes or marks it.
static bool eraseIfUnread(Operation *holder, ArrayRef<Value> roots,
                          RewriterBase &rewriter) {
  llvm::SetVector<Operation *> dead;
  for (Value root : roots)
    dead.insert(root.getDefiningOp());
  for (size_t next = 0; next < dead.size(); ++next) {
    for (OpOperand &use : dead[next]->getUses()) {
      Operation *user = use.getOwner();
      bool isUnusedLoad = isa<LLVM::LoadOp>(user) && user->use_empty();
      if (!isWrittenThrough(use) && !isMarker(user) && !isUnusedLoad &&
          !isa<LLVM::GEPOp, LLVM::AddrSpaceCastOp>(user))
        return false;
      dead.insert(user);
    }
  }
  if (isa<LLVM::GlobalOp>(holder))
    dead.insert(holder);
  eraseTogether(dead.getArrayRef(), rewriter);
  return true;
}

namespace {
class Retyper {
public:
  void retype(Operation *op, RewriterBase &rewriter);

private:
  Type convert(Type type);
  void retypeAggregate(Value value) {
    if (getNumParts(value.getType()))
      value.setType(convert(value.getType()));
  }

  Layout &layout = ask<Layout>();
  DenseMap<Type, Type> converted;
};
} // namespace

Type Retyper::convert(Type type) {
  if (Type known = converted.lookup(type))
    return known;
  Type result = type;
  if (isa<dx::HandleType>(type)) {
    result = IntegerType::get(type.getContext(), layout.bitSize(type));
  } else if (auto array = dyn_cast<LLVM::LLVMArrayType>(type)) {
    result = LLVM::LLVMArrayType::get(convert(array.getElementType()),
                                      array.getNumElements());
  } else if (dx::containsHandle(type)) {
    auto record = cast<LLVM::LLVMStructType>(type);
    result = LLVM::LLVMStructType::getLiteral(
        type.getContext(),
        llvm::map_to_vector(record.getBody(),
                            [&](Type field) { return convert(field); }),
        record.isPacked());
  }
  return converted[type] = result;
}

void Retyper::retype(Operation *op, RewriterBase &rewriter) {
  for (OpOperand &use : op->getOpOperands()) {
    if (!isHandleWrite(use))
      continue;
    // Nothing reads this handle back.
    rewriter.setInsertionPoint(op);
    use.set(buildZero(rewriter, op->getLoc(), convert(use.get().getType())));
  }
  if (auto local = dyn_cast<LLVM::AllocaOp>(op))
    local.setElemType(convert(local.getElemType()));
  else if (auto gep = dyn_cast<LLVM::GEPOp>(op))
    gep.setElemType(convert(gep.getElemType()));
  else if (auto global = dyn_cast<LLVM::GlobalOp>(op))
    global.setGlobalType(convert(global.getType()));
  for (Value result : op->getResults())
    retypeAggregate(result);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Value argument : block.getArguments())
        retypeAggregate(argument);
}

static bool isAggregateWithHandle(Type type) {
  return getNumParts(type) && dx::containsHandle(type);
}

static bool mentionsHandleInMemory(Operation *op) {
  Type held = TypeSwitch<Operation *, Type>(op)
                  .Case<LLVM::AllocaOp, LLVM::GEPOp>(
                      [](auto op) { return op.getElemType(); })
                  .Case([](LLVM::GlobalOp op) { return op.getType(); })
                  .Default(Type());
  return (held && dx::containsHandle(held)) || op->getNumRegions() != 0 ||
         llvm::any_of(op->getResultTypes(), isAggregateWithHandle) ||
         llvm::any_of(op->getOpOperands(), isHandleWrite);
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  bool changed = eraseUnusedSymbols(module, rewriter, [](Operation *op) {
    auto global = dyn_cast<LLVM::GlobalOp>(op);
    return global && isBufferMemberGlobal(global);
  });
  bool hasAggregates = false;
  WalkResult walk = module.walk([&](Operation *op) -> WalkResult {
    if (isa<dx::LoadHandleOp>(op) || isHandleRead(op)) {
      if (!op->use_empty())
        return reportUnsetHandle(op, op->getOperand(0),
                                 op->getOperand(0).getLoc());
    } else if (!isa<dx::StoreHandleOp>(op)) {
      auto gep = dyn_cast<LLVM::GEPOp>(op);
      hasAggregates |=
          llvm::any_of(op->getResultTypes(), isAggregateWithHandle) ||
          (gep && dx::containsHandle(gep.getElemType()));
      return WalkResult::advance();
    }
    rewriter.eraseOp(op);
    changed = true;
    return WalkResult::advance();
  });
  if (walk.wasInterrupted())
    return StepResult::Failed;

  // Erasing a copy can leave its source unread, and sources tend to come first.
  HandleHolders holders = findHandleHolders(module);
  SmallVector<std::pair<Operation *, SmallVector<Value, 1>>> left(
      llvm::reverse(holders));
  for (size_t before = 0; before != left.size();) {
    before = left.size();
    llvm::erase_if(left, [&](const auto &holder) {
      return eraseIfUnread(holder.first, holder.second, rewriter);
    });
  }
  if (left.empty() && !hasAggregates)
    return changedIf(changed || !holders.empty());

  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    if (llvm::any_of(function.getArgumentTypes(), isAggregateWithHandle) ||
        llvm::any_of(function.getResultTypes(), isAggregateWithHandle)) {
      emitError(function.getLoc(),
                "a function cannot take or return a resource");
      return StepResult::Failed;
    }
  }
  Retyper retyper;
  module.walk([&](Operation *op) {
    if (mentionsHandleInMemory(op))
      rewriter.modifyOpInPlace(op, [&] { retyper.retype(op, rewriter); });
  });
  return StepResult::Changed;
}

const Step dxil::kRemoveHandleMemory{
    "RemoveHandleMemory", run,
    "store(h, p) that nothing loads => nothing; {handle, T} => {i32, T}"};
