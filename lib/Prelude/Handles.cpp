#include "lib/Prelude/Handles.h"

#include "lib/Analysis/ResourceFlow.h"
#include "lib/Analysis/StoredHandles.h"
#include "lib/Prelude/Facts.h"

using namespace mlir;
using namespace mlir::dxil;

static StoredHandle find(Operation *read) {
  return noteUnmodelledIf(isHandleRead(read), "an earlier access")
             ? ask<StoredHandles>().find(read)
             : StoredHandle();
}

bool dxil::hasStoredHandle(OpLike read) {
  return find(read).kind == StoredHandle::Known;
}

bool dxil::hasForeignHandle(OpLike read) {
  return find(read).kind == StoredHandle::Foreign;
}

bool dxil::hasNoHandle(OpLike read) {
  return find(read).kind == StoredHandle::Unset;
}

bool dxil::knowsHandle(OpLike read) { return find(read).isFound(); }

Value dxil::getStoredHandle(OpLike read) { return find(read).handle; }

bool dxil::isOnlyCopied(Value handle) {
  return llvm::all_of(handle.getUsers(),
                      llvm::IsaPred<dx::StoreHandleOp, LLVM::InsertValueOp>);
}

//===- Slots --------------------------------------------------------------===//

/// Whether it points into a global or a local whose type holds a handle.
static bool leadsToHandles(Value pointer) {
  Value root = ask<AddressAnalysis>().get(pointer).root;
  if (auto local = root.getDefiningOp<LLVM::AllocaOp>())
    return dx::containsHandle(local.getElemType());
  auto address = root.getDefiningOp<LLVM::AddressOfOp>();
  auto global = address ? ask<SymbolTable>().lookup<LLVM::GlobalOp>(
                              address.getGlobalNameAttr().getAttr())
                        : nullptr;
  return global && dx::containsHandle(global.getType());
}

bool dxil::holdsHandleAddress(Value slot) {
  if (!slot.getDefiningOp<LLVM::AllocaOp>())
    return false;
  LLVM::StoreOp store = ask<PointerSlots>().findOnlyStore(slot);
  return noteUnmodelledIf(
      store && isa<LLVM::LLVMPointerType>(store.getValue().getType()) &&
          leadsToHandles(store.getValue()),
      "the other uses of a variable");
}

Value dxil::getHeldAddress(Value slot) {
  return ask<PointerSlots>().findOnlyStore(slot).getValue();
}

bool dxil::isLoadedFrom(Value slot) {
  return llvm::any_of(slot.getUsers(), llvm::IsaPred<LLVM::LoadOp>);
}

bool dxil::isOnlyMarked(Value slot) {
  auto local = slot.getDefiningOp<LLVM::AllocaOp>();
  return local && isa<LLVM::LLVMPointerType>(local.getElemType()) &&
         llvm::all_of(slot.getUsers(), isMarker);
}

//===- Members of constant buffers ----------------------------------------===//

static const BufferMembers::Member *findMember(Value pointer) {
  auto address = pointer.getDefiningOp<LLVM::AddressOfOp>();
  return address ? ask<BufferMembers>().lookup(
                       address.getGlobalNameAttr().getAttr())
                 : nullptr;
}

bool dxil::isBufferMember(Value pointer) {
  const BufferMembers::Member *member = findMember(pointer);
  return noteUnmodelledIf(member && member->binding &&
                              isConstantCreation(getBufferOfMember(pointer)),
                          "an earlier access");
}

Value dxil::getBufferOfMember(Value pointer) {
  return findMember(pointer)->binding->getOperand(0);
}

int64_t dxil::getOffsetOfMember(Value pointer) {
  return findMember(pointer)->offset;
}
