#include "lib/Analysis/PointerTypes.h"

#include "dialect/DX/Glue.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

/// The type that this use loads, stores or indexes at its address, or null if
/// the operand is no such address.
static Type getAccessedType(OpOperand &use) {
  Operation *op = use.getOwner();
  if (!isa<LLVM::LLVMPointerType>(use.get().getType()))
    return {};
  if (isa<LLVM::StoreOp, dx::StoreHandleOp>(op))
    return use.getOperandNumber() == 1 ? op->getOperand(0).getType() : Type();
  if (use.getOperandNumber() != 0)
    return {};
  if (isa<LLVM::LoadOp, dx::LoadHandleOp>(op))
    return op->getResult(0).getType();
  if (isa<LLVM::AtomicRMWOp, LLVM::AtomicCmpXchgOp>(op))
    return op->getOperand(1).getType();
  auto address = dyn_cast<LLVM::GEPOp>(op);
  return address ? address.getElemType() : Type();
}

/// Import wraps a handle in memory in a struct, which export removes again.
static Type withoutWrapper(Type type) {
  auto wrapper = dyn_cast<LLVM::LLVMStructType>(type);
  bool wraps = wrapper && !wrapper.isIdentified() &&
               wrapper.getBody().size() == 1 &&
               isa<LLVM::LLVMTargetExtType>(wrapper.getBody().front());
  return wraps ? wrapper.getBody().front() : type;
}

static Type getIndexedType(LLVM::GEPOp address) {
  Type type = address.getElemType();
  for (int32_t index : address.getRawConstantIndices().drop_front())
    type = TypeSwitch<Type, Type>(type)
               .Case([&](LLVM::LLVMStructType fields) {
                 return fields.getBody()[index];
               })
               .Case<LLVM::LLVMArrayType, VectorType>(
                   [](auto list) { return list.getElementType(); })
               .Default(type);
  return type;
}

Type PointerTypes::getDefinedPointee(Value pointer) const {
  Operation *definition = pointer.getDefiningOp();
  if (!definition)
    return {};
  return TypeSwitch<Operation *, Type>(definition)
      .Case([](LLVM::AllocaOp op) { return withoutWrapper(op.getElemType()); })
      .Case([](LLVM::GEPOp op) { return getIndexedType(op); })
      .Case([](dx::PointerCastOp op) { return op.getPointee(); })
      .Case([&](LLVM::AddressOfOp op) {
        auto global =
            symbols.lookup<LLVM::GlobalOp>(op.getGlobalNameAttr().getAttr());
        return global ? withoutWrapper(global.getType()) : Type();
      })
      .Default(Type());
}

static Type inferFromUses(Value pointer) {
  Type found;
  for (OpOperand &use : pointer.getUses()) {
    Type accessed = getAccessedType(use);
    if (accessed && found && accessed != found)
      return IntegerType::get(pointer.getContext(), 8);
    if (accessed)
      found = accessed;
  }
  return found;
}

Type PointerTypes::getPointee(Value pointer) {
  if (Type defined = getDefinedPointee(pointer))
    return defined;
  auto [entry, isNew] = inferred.try_emplace(pointer);
  if (isNew)
    entry->second = inferFromUses(pointer);
  return entry->second;
}
