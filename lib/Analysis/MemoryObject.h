// The objects that pointers lead to, and the ops that access them.

#ifndef DXIL_LIB_ANALYSIS_MEMORYOBJECT_H
#define DXIL_LIB_ANALYSIS_MEMORYOBJECT_H

#include "lib/Analysis/Address.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir::dxil {

/// A global, an alloca, or whatever a pointer parameter points to.
struct MemoryObject {
  LLVM::GlobalOp global;
  /// The alloca or the parameter.
  Value local;

  /// The object that `root` is the start of, if that is known.
  static std::optional<MemoryObject> of(Value root, SymbolTable &symbols);

  const void *getKey() const;
  Location getLoc() const;
  unsigned getAddressSpace() const;
  bool isParameter() const { return local && isa<BlockArgument>(local); }
  bool isGroupShared() const {
    return getAddressSpace() == kGroupSharedAddressSpace;
  }
  /// Null for a parameter, and for an alloca of variable size.
  Type getDeclaredType() const;
  /// What a `byval` or an `sret` parameter says that it points to, or null.
  Type getPassedType() const;
  Value buildPointer(OpBuilder &builder, Location loc) const;
};

/// A load, a store or an atomic operation.
struct MemoryAccess {
  Operation *op;
  OpOperand *pointer;
  Type type;
  /// What the op promises. If it says nothing, what any layout gives its type.
  uint64_t alignment;

  static std::optional<MemoryAccess> of(Operation *op);

  bool isAtomicUpdate() const { return !isa<LLVM::LoadOp, LLVM::StoreOp>(op); }
  bool isAtomic() const;
  bool isVolatile() const;
  /// Whether other threads or devices may care when and how often it happens.
  bool isOrdered() const { return isAtomic() || isVolatile(); }
  /// The strongest that it has, as an exchange has two.
  LLVM::AtomicOrdering getOrdering() const;
  /// Whether it acquires or releases.
  bool ordersOthers() const {
    return getOrdering() > LLVM::AtomicOrdering::monotonic;
  }
};

/// A memset, a memcpy or a memmove.
struct MemoryTransfer {
  Operation *op;
  Value destination;
  /// A pointer, or the byte of a memset.
  Value source;
  /// Null in the inline forms, whose length is an attribute.
  Value length;
  std::optional<uint64_t> constantLength;
  bool isVolatile;

  static std::optional<MemoryTransfer> of(Operation *op);

  bool isFill() const { return isa<IntegerType>(source.getType()); }
};

/// The `syncscope` of an atomic access or a fence; empty for the whole system.
StringRef getSyncScope(Operation *op);
constexpr StringLiteral kThreadScope = "singlethread";
constexpr StringLiteral kGroupScope = "workgroup";

/// What the `align` attribute of a call's argument promises; 1 without one.
uint64_t getOperandAlignment(Operation *call, unsigned operand);

/// The values that flow into a block argument.
SmallVector<Value> getIncomingValues(BlockArgument argument);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_MEMORYOBJECT_H
