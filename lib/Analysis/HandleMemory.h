// What is written to the globals and locals that hold handles.

#ifndef DXIL_LIB_ANALYSIS_HANDLEMEMORY_H
#define DXIL_LIB_ANALYSIS_HANDLEMEMORY_H

#include "lib/Analysis/Address.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"

#include <map>

namespace mlir::dxil {

/// A global or an alloca, and what is done to it.
struct HandleObject {
  /// An op that writes the bytes [begin, end).
  struct Write {
    Operation *op;
    int64_t begin;
    int64_t end;
  };

  Operation *definition;
  /// In the order of the input.
  SmallVector<Write> writes;
  /// Some write may be missing from `writes`.
  bool hasUnknownWrites = false;

  bool isGlobal() const { return isa<LLVM::GlobalOp>(definition); }
};

/// The objects whose type holds a handle, with the ops that name them.
using HandleHolders = llvm::MapVector<Operation *, SmallVector<Value, 1>>;
HandleHolders findHandleHolders(ModuleOp module);

/// Whether `op` only marks an object: its lifetime or its debug variable.
bool isMarker(Operation *op);
/// Whether `use` is the address that its op writes and does not read.
bool isWrittenThrough(OpOperand &use);

class HandleMemory : public TrackingAnalysis {
public:
  explicit HandleMemory(ModuleOp module);

  struct Place {
    /// Null if the pointer is not based on one global or alloca.
    const HandleObject *object;
    /// Nothing if it is known only at run time.
    std::optional<int64_t> offset;
    /// Where the pointer starts from.
    Value root;
  };
  Place locate(Value pointer, int64_t offset);

  /// The writes that touch a handle at a known place, but for those that only
  /// leave it undefined.
  SmallVector<HandleObject::Write> getWrites(const Place &place, Type handle);

  /// Changes whenever something that `locate` gave before is no longer true.
  unsigned getVersion() const { return version; }

private:
  void notifyOperationErased(Operation *op) override;
  /// An address that escaped may have ceased to.
  void notifyRoundBegin() override { forgetObjects(); }
  void forgetObjects();
  const HandleObject &getObject(Operation *definition);
  void addWrite(HandleObject &object, OpOperand &address);

  Layout &layout = ask<Layout>();
  AddressAnalysis &addresses = ask<AddressAnalysis>();
  SymbolTable &symbols = ask<SymbolTable>();
  DenseMap<StringAttr, DenseSet<Value>> globalAddresses;
  DenseMap<Operation *, unsigned> order;
  std::map<Operation *, HandleObject> objects;
  /// The definitions and the writes of `objects`.
  DenseSet<Operation *> mentioned;
  unsigned version = 0;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_HANDLEMEMORY_H
