// DXIL has no addresses, so each object whose address is taken gets a range of
// made-up ones.

#ifndef DXIL_LIB_ANALYSIS_ADDRESSMAP_H
#define DXIL_LIB_ANALYSIS_ADDRESSMAP_H

#include "lib/Analysis/MemoryObject.h"

namespace mlir::dxil {

struct Placement {
  MemoryObject object;
  /// The address of the object.
  uint64_t base;
  /// The lowest of its range: a parameter may point into the middle of one.
  uint64_t first;
};

class AddressMap {
public:
  AddressMap(Layout &layout, SymbolTable &symbols)
      : layout(layout), symbols(symbols) {}

  /// The object's address. It gets a range if it has none.
  uint64_t expose(const MemoryObject &object);
  /// The same for a global or a function.
  uint64_t expose(StringAttr symbol);
  /// The same for one whose address the initializer of `holder` has.
  uint64_t exposeIn(LLVM::GlobalOp holder, StringAttr symbol);

  /// In rising order.
  ArrayRef<Placement> getRanges() const { return ranges; }
  /// The index of an exposed object's range.
  unsigned find(const MemoryObject &object) const {
    return rangeNumbers.at(object.getKey());
  }
  bool isExposed(const MemoryObject &object) const {
    return rangeNumbers.contains(object.getKey());
  }
  /// The ranges whose addresses an object's initializer has.
  SmallVector<unsigned> getHeld(const MemoryObject &object) const {
    return held.lookup(object.getKey());
  }
  uint64_t getEnd() const { return nextAddress; }

private:
  /// Well clear of null and of the small addresses that stand for "dangling".
  static constexpr uint64_t kFirstAddress = 1 << 16;
  static constexpr uint64_t kMinAlignment = 16;
  static constexpr uint64_t kParameterBytes = 1 << 24;

  Layout &layout;
  SymbolTable &symbols;
  SmallVector<Placement> ranges;
  DenseMap<const void *, unsigned> rangeNumbers;
  DenseMap<const void *, SmallVector<unsigned>> held;
  DenseMap<StringAttr, uint64_t> functionAddresses;
  uint64_t nextAddress = kFirstAddress;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_ADDRESSMAP_H
