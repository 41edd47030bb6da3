// Which bytes of its constant buffers a legal module may read.

#ifndef DXIL_LIB_ANALYSIS_CONSTANTUSE_H
#define DXIL_LIB_ANALYSIS_CONSTANTUSE_H

#include "dialect/DXIL/Instructions.h"
#include "llvm/ADT/BitVector.h"

namespace mlir::dxil {

class ConstantUse {
public:
  ConstantUse(ModuleOp module, const SymbolTable &symbols);

  bool mayRead(ResourceOp buffer, uint64_t offset, uint64_t size) const;

private:
  /// A bit for each byte.
  DenseMap<Operation *, llvm::BitVector> reads;
  /// Whether some load's handle leads to no one resource.
  bool readsAny = false;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_CONSTANTUSE_H
