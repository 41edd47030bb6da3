// Which objects an integer may hold a made-up address in.

#ifndef DXIL_LIB_ANALYSIS_ADDRESSFLOW_H
#define DXIL_LIB_ANALYSIS_ADDRESSFLOW_H

#include "lib/Analysis/AddressMap.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::dxil {

class AddressFlow {
public:
  /// `map` must have every object whose address the module takes.
  AddressFlow(ModuleOp module, const AddressMap &map,
              AddressAnalysis &addresses, SymbolTable &symbols);

  /// A parameter's made-up address says nothing of where it really points. So
  /// it may be chosen and measured against itself. Finds an op that does more.
  Operation *findMisuseOfParameter();
  /// Only the module's own addresses are made up, so it must have taken some,
  /// and must not have read this one from a caller's memory.
  bool mayComeFromOutside(Value pointer);
  /// The objects that an access through an address may reach, in rising order.
  SmallVector<Placement> getCandidates(const MemoryAccess &access);

private:
  struct Origins {
    SetVector<unsigned> ranges;
    /// The loads that it may come from.
    SetVector<Operation *> loads;
    /// It came through arithmetic, so it may be in any range.
    bool isComputed = false;
    /// It came from a caller or from a resource.
    bool isForeign = false;

    bool isIndirect() const { return isComputed || !loads.empty(); }
  };
  /// The numbers of ranges, or nothing if it may be any.
  using Reach = std::optional<SetVector<unsigned>>;

  const Origins &trace(Value integer);
  Reach getReach(Value pointer, unsigned depth);
  Reach getContents(const MemoryObject &object, unsigned depth);
  std::optional<SmallVector<MemoryObject>> getSources(Operation *load,
                                                      unsigned depth);
  uint64_t getPlaces(Operation *access);
  uint64_t getComputedPlaces(const void *key);
  bool isWrittenByAddress(MemoryObject object) const;
  const void *getAccessedKey(Operation *op);
  bool readsForeignMemory(Operation *op);
  bool mayHoldOwnAddress(const void *key, unsigned depth);
  bool readsHostValue(Operation *load, unsigned depth = 0);
  bool isComputedFromHostValues(Value integer);

  ModuleOp module;
  const AddressMap &map;
  AddressAnalysis &addresses;
  SymbolTable &symbols;
  DenseMap<Value, Origins> traced;
  /// What writes to each object by its name; under null, by an address.
  DenseMap<const void *, SmallVector<Operation *>> writes;
  DenseMap<const void *, uint64_t> computedPlaces;
  DenseMap<const void *, Reach> contents;
  DenseMap<Value, Reach> reaches;
  /// Where each object holds a value straight from a caller or a resource.
  DenseMap<const void *, uint64_t> foreignPlaces;
  DenseMap<const void *, bool> holdsOwnAddress;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_ADDRESSFLOW_H
