// DXIL has no addresses, so each object whose address is taken gets a range of
// made-up ones. So does each such buffer of a kernel.

#ifndef DXIL_LIB_ANALYSIS_ADDRESSMAP_H
#define DXIL_LIB_ANALYSIS_ADDRESSMAP_H

#include "lib/Analysis/Kernel.h"
#include "lib/Analysis/MemoryObject.h"

namespace mlir::dxil {

/// A kernel's buffer stands here as an object whose `local` is its handle.
inline bool isBuffer(const MemoryObject &object) {
  return object.local && !isa<LLVM::LLVMPointerType>(object.local.getType());
}

struct Placement {
  MemoryObject object;
  /// The address of the object.
  uint64_t base;
  /// The lowest of its range: a parameter may point into the middle of one.
  uint64_t first;
};

class AddressMap {
public:
  AddressMap(Layout &layout, SymbolTable &symbols);

  /// The address of the object, function or buffer that `root` starts. It gets
  /// a range if it has none.
  std::optional<uint64_t> exposeRoot(Value root);
  /// The same for a symbol whose address the initializer of `holder` has.
  uint64_t exposeIn(LLVM::GlobalOp holder, StringAttr symbol);

  ArrayRef<Placement> getRanges() const { return ranges; }
  /// The index of the range of an exposed root.
  std::optional<unsigned> find(Value root) const;
  bool isExposed(const MemoryObject &object) const {
    return rangeNumbers.contains(object.getKey());
  }
  /// The ranges whose addresses an object's initializer has.
  SmallVector<unsigned> getHeld(const MemoryObject &object) const {
    return held.lookup(object.getKey());
  }
  /// The size of a zone that has run out of addresses, if one has.
  std::optional<uint64_t> findExhaustedZone() const;

private:
  /// Well clear of null and of the small addresses that stand for "dangling".
  static constexpr uint64_t kFirstAddress = 1 << 16;
  static constexpr uint64_t kEndOfAddresses = uint64_t{1} << 31;
  static constexpr uint64_t kMinAlignment = 16;
  static constexpr uint64_t kParameterBytes = 1 << 24;

  /// The addresses for one kind of memory.
  struct Zone {
    uint64_t begin;
    uint64_t end;
    uint64_t next = begin;
  };

  Zone &getZone(const MemoryObject &object);
  uint64_t expose(const MemoryObject &object);
  uint64_t expose(StringAttr symbol);

  Layout &layout;
  SymbolTable &symbols;
  Kernel kernel = ask<Kernel>();
  /// A thread's own memory; in a kernel also groupshared and device memory.
  SmallVector<Zone, 3> zones;
  SmallVector<Placement> ranges;
  DenseMap<const void *, unsigned> rangeNumbers;
  DenseMap<uint64_t, unsigned> bufferNumbers;
  DenseMap<const void *, SmallVector<unsigned>> held;
  DenseMap<StringAttr, uint64_t> functionAddresses;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_ADDRESSMAP_H
