// Replaces each load of a handle by the handle that was stored there. A load
// that can see several handles of a local or of an array is left in place, for
// BranchOnChosenResources.

#include "dialect/DX/Resources.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/HandleMemory.h"
#include "lib/Legalize/Memory/Support.h"
#include "lib/Legalize/Resources/HandleErrors.h"
#include "lib/Legalize/Resources/Steps.h"
#include "lib/Legalize/RuleSupport.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::dxil;

using Write = HandleObject::Write;

static bool isConstantCreation(Operation *op) {
  return isCreation(op) && getBinding(op) && getIntConstant(getArrayIndex(op));
}

//===- Pointers to handles ------------------------------------------------===//

/// Replaces the loads of a local that only ever holds what `store` puts there.
static bool promoteSlot(LLVM::StoreOp store, DominanceInfo &dominance,
                        RewriterBase &rewriter) {
  auto slot = store.getAddr().getDefiningOp<LLVM::AllocaOp>();
  Value pointer = store.getValue();
  auto isPlain = [&](Operation *user) {
    auto load = dyn_cast<LLVM::LoadOp>(user);
    return user == store || isMarker(user) ||
           (load && load.getType() == pointer.getType() &&
            dominance.properlyDominates(store.getOperation(), user));
  };
  if (!slot || slot.getResult() == pointer ||
      !llvm::all_of(slot->getUsers(), isPlain))
    return false;
  for (Operation *user : llvm::to_vector(slot->getUsers())) {
    if (isa<LLVM::LoadOp>(user))
      rewriter.replaceOp(user, pointer);
    else
      rewriter.eraseOp(user);
  }
  rewriter.eraseOp(slot);
  return true;
}

/// Unoptimized code keeps the address of a handle in a local, as `this`.
static void promotePointerSlots(const HandleHolders &holders,
                                DominanceInfo &dominance,
                                RewriterBase &rewriter) {
  SmallVector<Value> pointers;
  for (const auto &[holder, roots] : holders)
    llvm::append_range(pointers, roots);
  while (!pointers.empty()) {
    Value pointer = pointers.pop_back_val();
    auto promote = [&](Operation *user) {
      auto store = dyn_cast<LLVM::StoreOp>(user);
      return store && store.getValue() == pointer &&
             promoteSlot(store, dominance, rewriter);
    };
    // A promotion changes the list of users.
    while (llvm::any_of(pointer.getUsers(), promote)) {
    }
    for (Operation *user : pointer.getUsers())
      if (isa<LLVM::GEPOp, LLVM::AddrSpaceCastOp>(user))
        pointers.push_back(user->getResult(0));
  }
}

//===- Loads of handles ---------------------------------------------------===//

namespace {
class Forwarder {
public:
  Forwarder(ModuleOp module, DominanceInfo &dominance, RewriterBase &rewriter)
      : memory(module), dominance(dominance), rewriter(rewriter) {}

  LogicalResult run(ArrayRef<dx::LoadHandleOp> loads,
                    ArrayRef<LLVM::ExtractValueOp> fields);

private:
  LogicalResult forward(dx::LoadHandleOp load);
  void forwardGlobal(dx::LoadHandleOp load, ArrayRef<Write> writes,
                     int64_t offset);
  void forwardLocal(dx::LoadHandleOp load, ArrayRef<Write> writes,
                    int64_t offset);

  Value getWritten(const Write &write, int64_t offset, Type type);
  Value getField(Value whole, int64_t offset, Type type);
  Value loadBefore(Operation *op, Value base, int64_t offset, Type type);
  Value resolve(Value handle);
  void replace(Operation *op, Value handle);

  HandleMemory memory;
  DominanceInfo &dominance;
  RewriterBase &rewriter;
  SmallVector<dx::LoadHandleOp> pending;
  /// Loads of a global that no store dominates: another function must set it.
  SmallVector<std::pair<dx::LoadHandleOp, Value>> foreign;
  /// Two handles stored to one global, which must turn out to be the same.
  SmallVector<std::pair<Value, Value>> rivals;
  DenseMap<std::pair<Operation *, int64_t>, Value> written;
  llvm::MapVector<Operation *, Value> replaced;
};
} // namespace

Value Forwarder::resolve(Value handle) {
  while (Value next = replaced.lookup(handle.getDefiningOp()))
    handle = next;
  return handle;
}

void Forwarder::replace(Operation *op, Value handle) {
  handle = resolve(handle);
  rewriter.replaceAllUsesWith(op->getResult(0), handle);
  replaced[op] = handle;
}

Value Forwarder::loadBefore(Operation *op, Value base, int64_t offset,
                            Type type) {
  rewriter.setInsertionPoint(op);
  Value address = buildPointer(rewriter, op->getLoc(), base, {{}, offset});
  return pending.emplace_back(
      dx::LoadHandleOp::create(rewriter, op->getLoc(), type, address));
}

static int64_t getOffset(Layout &layout, Type type, ArrayRef<int64_t> path) {
  int64_t offset = 0;
  for (int64_t index : path) {
    offset += layout.offsetOf(type, index);
    type = getPartType(type, index);
  }
  return offset;
}

/// The handle `offset` bytes into a value, or null if that is not plain to see.
Value Forwarder::getField(Value whole, int64_t offset, Type type) {
  Layout &layout = memory.layout;
  // An optimizer turns a small copy into a load and a store of an integer.
  while (!isa<dx::HandleType>(whole.getType())) {
    Operation *op = whole.getDefiningOp();
    if (auto load = dyn_cast_or_null<LLVM::LoadOp>(op))
      return loadBefore(load, load.getAddr(), offset, type);
    if (auto extract = dyn_cast_or_null<LLVM::ExtractValueOp>(op)) {
      whole = extract.getContainer();
      offset += getOffset(layout, whole.getType(), extract.getPosition());
      continue;
    }
    auto insert = dyn_cast_or_null<LLVM::InsertValueOp>(op);
    if (!insert)
      return {};
    int64_t inner =
        offset - getOffset(layout, whole.getType(), insert.getPosition());
    bool isInside =
        inner >= 0 &&
        std::cmp_less(inner, layout.storeSize(insert.getValue().getType()));
    whole = isInside ? insert.getValue() : insert.getContainer();
    offset = isInside ? inner : offset;
  }
  return offset == 0 && whole.getType() == type ? whole : Value();
}

Value Forwarder::getWritten(const Write &write, int64_t offset, Type type) {
  if (offset < write.begin || isa<LLVM::MemsetOp>(write.op) ||
      std::cmp_less(write.end - offset, memory.layout.storeSize(type)))
    return {};
  Value &handle = written[{write.op, offset}];
  if (!handle)
    handle =
        isa<LLVM::MemcpyOp, LLVM::MemmoveOp>(write.op)
            ? loadBefore(write.op, write.op->getOperand(1),
                         offset - write.begin, type)
            : getField(write.op->getOperand(0), offset - write.begin, type);
  return handle && handle.getType() == type ? resolve(handle) : Value();
}

void Forwarder::forwardLocal(dx::LoadHandleOp load, ArrayRef<Write> writes,
                             int64_t offset) {
  const Write *last = nullptr;
  for (const Write &write : writes) {
    bool reaches =
        writes.size() == 1 || write.op->getBlock() == load->getBlock();
    if (reaches && dominance.properlyDominates(write.op, load) &&
        (!last || last->op->isBeforeInBlock(write.op)))
      last = &write;
  }
  if (Value handle = last ? getWritten(*last, offset, load.getType()) : Value())
    replace(load, handle);
}

void Forwarder::forwardGlobal(dx::LoadHandleOp load, ArrayRef<Write> writes,
                              int64_t offset) {
  // Each entry point of a library sets up the handles anew, and an exported
  // function counts on that.
  SmallVector<Write> own =
      llvm::filter_to_vector(writes, [&](const Write &write) {
        return write.op->getParentOp() == load->getParentOp();
      });
  SmallVector<Value> handles;
  Value available;
  for (const Write &write : own.empty() ? writes : ArrayRef(own)) {
    handles.push_back(getWritten(write, offset, load.getType()));
    if (!handles.back())
      return;
    if (!own.empty() && dominance.properlyDominates(write.op, load))
      available = handles.back();
  }
  for (Value handle : llvm::drop_begin(handles))
    rivals.emplace_back(handle, handles.front());
  if (available)
    replace(load, available);
  else
    foreign.emplace_back(load, handles.front());
}

LogicalResult Forwarder::forward(dx::LoadHandleOp load) {
  HandleMemory::Place place = memory.locate(load.getAddress());
  if (!place.object) {
    auto argument = dyn_cast<BlockArgument>(place.root);
    if (!argument || !argument.getOwner()->isEntryBlock())
      return success();
    return reportUnsetHandle(load, place.root.getLoc());
  }
  if (!place.offset || place.object->hasUnknownWrites)
    return success();
  SmallVector<Write> writes = memory.getWrites(place, load.getType());
  if (writes.empty()) {
    // A copy of a resource may take along a field that was never set.
    bool isOnlyCopied =
        llvm::all_of(load->getUsers(),
                     llvm::IsaPred<dx::StoreHandleOp, LLVM::InsertValueOp>);
    if (!isOnlyCopied ||
        (place.object->isGlobal() && place.object->writes.empty()))
      return reportUnsetHandle(load, place.object->definition->getLoc());
    rewriter.setInsertionPoint(load);
    replace(load,
            LLVM::PoisonOp::create(rewriter, load.getLoc(), load.getType()));
    return success();
  }
  if (place.object->isGlobal())
    forwardGlobal(load, writes, *place.offset);
  else
    forwardLocal(load, writes, *place.offset);
  return success();
}

LogicalResult Forwarder::run(ArrayRef<dx::LoadHandleOp> loads,
                             ArrayRef<LLVM::ExtractValueOp> fields) {
  llvm::append_range(pending, loads);
  for (LLVM::ExtractValueOp field : fields) {
    Value whole = field.getContainer();
    int64_t offset =
        getOffset(memory.layout, whole.getType(), field.getPosition());
    if (Value handle = getField(whole, offset, field.getType()))
      replace(field, handle);
  }
  for (size_t next = 0; next < pending.size(); ++next)
    if (failed(forward(pending[next])))
      return failure();

  for (auto [later, earlier] : rivals)
    if (!isSameHandle(resolve(later), resolve(earlier)))
      return reportOverwrittenHandle(later, earlier);
  for (auto [load, stored] : foreign) {
    Operation *creation = resolve(stored).getDefiningOp();
    if (stored.getParentRegion() == load->getParentRegion() ||
        !isConstantCreation(creation))
      return reportUndominatedLoad(load, stored);
    rewriter.setInsertionPoint(load);
    replace(load, cloneCreation(rewriter, creation));
  }
  for (auto [op, handle] : replaced)
    rewriter.eraseOp(op);
  return success();
}

//===- Members of constant buffers ----------------------------------------===//

/// A member is a global of its own, which names the global of its buffer's
/// handle. Its address becomes an offset from that buffer's base.
static LogicalResult forwardMembers(ModuleOp module, RewriterBase &rewriter,
                                    bool &changed) {
  DenseMap<StringAttr, LLVM::GlobalOp> members;
  for (auto global : module.getOps<LLVM::GlobalOp>())
    if (global->getAttrOfType<FlatSymbolRefAttr>("dx.cbuffer") &&
        global->getAttrOfType<IntegerAttr>("dx.cbuffer_offset"))
      members[global.getSymNameAttr()] = global;
  if (members.empty())
    return success();
  changed = true;

  DenseMap<Attribute, Operation *> creations;
  SmallVector<LLVM::AddressOfOp> addresses;
  module.walk([&](LLVM::AddressOfOp address) {
    if (members.contains(address.getGlobalNameAttr().getAttr()))
      addresses.push_back(address);
    for (Operation *user : address->getUsers())
      if (auto store = dyn_cast<dx::StoreHandleOp>(user))
        if (auto type = dyn_cast<dx::HandleType>(store.getHandle().getType());
            type && type.isCBuffer())
          creations[address.getGlobalNameAttr()] =
              store.getHandle().getDefiningOp();
  });
  for (LLVM::AddressOfOp address : addresses) {
    LLVM::GlobalOp member = members[address.getGlobalNameAttr().getAttr()];
    Operation *creation = creations.lookup(member->getAttr("dx.cbuffer"));
    Location loc = address.getLoc();
    if (!isConstantCreation(creation) ||
        !isa<LLVM::LLVMFuncOp>(address->getParentOp()))
      return emitError(loc) << "the constant buffer of '" << member.getSymName()
                            << "' has no binding";
    rewriter.setInsertionPoint(address);
    Value base = dx::GetBasePointerOp::create(
        rewriter, loc, address.getType(), cloneCreation(rewriter, creation));
    int64_t offset = member->getAttrOfType<IntegerAttr>("dx.cbuffer_offset")
                         .getValue()
                         .getSExtValue();
    rewriter.replaceOp(address,
                       buildPointer(rewriter, loc, base, {{}, offset}));
  }
  for (LLVM::GlobalOp member : llvm::make_second_range(members))
    rewriter.eraseOp(member);
  return success();
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  bool usesHandles = module
                         .walk([](Operation *op) {
                           return isCreation(op) || isa<dx::LoadHandleOp>(op)
                                      ? WalkResult::interrupt()
                                      : WalkResult::advance();
                         })
                         .wasInterrupted();
  bool changed = false;
  // Unreachable code need not define a value before it uses it.
  if (usesHandles)
    for (auto function : module.getOps<LLVM::LLVMFuncOp>())
      changed |=
          succeeded(eraseUnreachableBlocks(rewriter, function->getRegions()));
  if (failed(forwardMembers(module, rewriter, changed)))
    return StepResult::Failed;
  if (!usesHandles)
    return changedIf(changed);

  SmallVector<dx::LoadHandleOp> loads;
  SmallVector<LLVM::ExtractValueOp> fields;
  module.walk([&](Operation *op) {
    if (auto load = dyn_cast<dx::LoadHandleOp>(op))
      loads.push_back(load);
    else if (auto field = dyn_cast<LLVM::ExtractValueOp>(op);
             field && isa<dx::HandleType>(field.getType()))
      fields.push_back(field);
  });
  if (loads.empty() && fields.empty())
    return changedIf(changed);
  DominanceInfo dominance;
  promotePointerSlots(findHandleHolders(module), dominance, rewriter);
  return failed(Forwarder(module, dominance, rewriter).run(loads, fields))
             ? StepResult::Failed
             : StepResult::Changed;
}

const Step dxil::forwardHandles{"ForwardHandles", run,
                                "store(h, p); load_handle(p) => h"};
