// Which resources a handle or a pointer can belong to.

#ifndef DXIL_LIB_ANALYSIS_RESOURCEFLOW_H
#define DXIL_LIB_ANALYSIS_RESOURCEFLOW_H

#include "lib/Analysis/Address.h"
#include "lib/Analysis/Binding.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SparseBitVector.h"

namespace mlir::dxil {

/// A resource's number, from 1.
using ResourceId = unsigned;
/// Stands for all the memory that is no resource.
constexpr ResourceId kPlainMemory = 0;

/// What is known of a handle, or of a pointer that may point into a resource.
struct Origins {
  llvm::SparseBitVector<> resources;
  /// A phi, a select or a load stands between the value and its creation.
  bool isChosen = false;
  /// Its bits are those that an offset from the element's start may have.
  uint64_t offsetBits = 0;
};

/// Whether `op` takes a handle out of memory or out of an aggregate.
bool isHandleRead(Operation *op);
/// Whether `use` is the handle that its op puts there.
bool isHandleWrite(OpOperand &use);

/// Follows every creation through pointers, choices and memory. A handle that
/// is read can be any one of its type that was written.
class ResourceFlow {
public:
  ResourceFlow(ModuleOp module, AddressAnalysis &addresses);

  /// Null for a value that no creation reaches.
  const Origins *lookup(Value value) const;
  bool hasChoices() const { return !choices.empty(); }
  /// A handle that is chosen or written among those of known resources, though
  /// no creation reaches it. Null if there is none.
  Value findUnboundHandle() const { return unbound; }

  /// The resources whose handles are both written and read with this type.
  llvm::SparseBitVector<> getStored(Type handle) const;
  Operation *getCreation(ResourceId id) const { return creations[id - 1]; }
  Binding getBinding(ResourceId id) const {
    return *dxil::getBinding(getCreation(id));
  }

private:
  void join(Value value, Origins origins);
  void propagate();
  /// A kernel's pointer that may lead to several places is left to become an
  /// address, which is cheap to compare and to store.
  void forgetMixedPointers();

  AddressAnalysis &addresses;
  SmallVector<Operation *> creations;
  DenseMap<Value, Origins> known;
  DenseMap<Type, SmallVector<Value>> reads;
  DenseMap<Type, llvm::SparseBitVector<>> stored;
  llvm::SetVector<Value> choices;
  llvm::SetVector<Value> worklist;
  Value unbound;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_RESOURCEFLOW_H
