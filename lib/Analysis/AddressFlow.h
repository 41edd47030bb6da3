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
    /// It came through memory or arithmetic, so it may be in any range.
    bool isAny = false;
    /// It came from a caller or from a resource.
    bool isForeign = false;
  };

  const Origins &trace(Value integer);
  const void *getAccessedKey(Operation *op);
  bool readsForeignMemory(Operation *op);

  ModuleOp module;
  const AddressMap &map;
  AddressAnalysis &addresses;
  SymbolTable &symbols;
  DenseMap<Value, Origins> traced;
  /// The objects that hold a value straight from a caller or a resource.
  DenseSet<const void *> foreignCopies;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_ADDRESSFLOW_H
