// Which handle a read from memory or from an aggregate gives.

#ifndef DXIL_LIB_ANALYSIS_STOREDHANDLES_H
#define DXIL_LIB_ANALYSIS_STOREDHANDLES_H

#include "lib/Analysis/HandleMemory.h"
#include "mlir/IR/Dominance.h"

namespace mlir::dxil {

struct StoredHandle {
  enum Kind : uint8_t {
    /// It depends on the run.
    Unknown,
    /// `handle`, which dominates the read.
    Known,
    /// `handle`, a creation with constant registers in another function.
    Foreign,
    /// None was stored at `address`, which `read` reads.
    Unset,
    /// The same, where nothing could have stored one.
    Unsettable,
    /// `handle` is stored to a global that holds `earlier` too.
    Overwritten,
    /// `handle` is stored to a global, but perhaps after the read.
    Undominated,
  };

  Kind kind = Unknown;
  Value handle, earlier;
  Value address;
  Operation *read = nullptr;
  /// Where the place at `address` is defined.
  LocationAttr origin;

  bool isFound() const { return kind == Known || kind == Foreign; }
};

class StoredHandles : public TrackingAnalysis {
public:
  explicit StoredHandles(ModuleOp) {}

  /// `read` is a `dx.load_handle`, or an `extractvalue` of a handle.
  StoredHandle find(Operation *read);

private:
  using Write = HandleObject::Write;

  void notifyOperationErased(Operation *op) override;

  StoredHandle findInRead(Operation *read);
  StoredHandle findAt(Operation *read, Value pointer, int64_t offset,
                      Type type);
  StoredHandle findInGlobal(Operation *read, ArrayRef<Write> writes,
                            int64_t offset, Type type);
  StoredHandle findWritten(const Write &write, int64_t offset, Type type);
  StoredHandle findInValue(Value whole, int64_t offset, Type type);

  Layout &layout = ask<Layout>();
  HandleMemory &memory = ask<HandleMemory>();
  DominanceInfo &dominance = ask<DominanceInfo>();
  DenseMap<std::tuple<Operation *, int64_t, Type>, StoredHandle> written;
  /// The ops of the handles in `written`, and what it knew of memory.
  DenseSet<Operation *> mentioned;
  unsigned memoryVersion = 0;
  unsigned depth = 0;
};

/// The locals that only ever hold one pointer, as `this` does in unoptimized
/// code.
class PointerSlots : public TrackingAnalysis {
public:
  explicit PointerSlots(ModuleOp) {}

  /// The one store to `slot`, if it dominates all the other uses: loads of its
  /// type, and markers.
  LLVM::StoreOp findOnlyStore(Value slot);

private:
  void notifyOperationErased(Operation *op) override;
  void notifyRoundBegin() override { stores.clear(); }

  DenseMap<Value, LLVM::StoreOp> stores;
};

/// A member of a constant buffer is a global of its own, which names the global
/// of its buffer's handle.
class BufferMembers {
public:
  explicit BufferMembers(ModuleOp module);

  struct Member {
    /// Stores the buffer's handle; null if nothing does.
    Operation *binding;
    int64_t offset;
  };
  const Member *lookup(StringAttr global) const {
    auto entry = members.find(global);
    return entry == members.end() ? nullptr : &entry->second;
  }

private:
  DenseMap<StringAttr, Member> members;
};

bool isBufferMemberGlobal(LLVM::GlobalOp global);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_STOREDHANDLES_H
