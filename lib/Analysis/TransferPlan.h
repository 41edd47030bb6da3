// How a memset, a memcpy or a memmove is best cut.

#ifndef DXIL_LIB_ANALYSIS_TRANSFERPLAN_H
#define DXIL_LIB_ANALYSIS_TRANSFERPLAN_H

#include "lib/Analysis/MemoryObject.h"

namespace mlir::dxil {

struct TransferPlan {
  enum Form : uint8_t {
    /// Only pieces.
    AtOnce,
    /// Elements from the start, then pieces.
    Elements,
    /// Elements from the start, then an unknown number of bytes.
    ElementsAndBytes,
    /// Only elements, between ends that may overlap.
    EitherWay,
    /// No object is that large, so the transfer is undefined.
    TooMuch,
  };

  Form form;
  /// A scalar whose size is a power of two.
  Type element;
  /// A packed struct of scalars, and the byte at which it starts.
  Type pieces;
  uint64_t piecesOffset = 0;
};

/// A rule asks several times about one transfer, so this remembers the last.
class TransferPlans : public TrackingAnalysis {
public:
  explicit TransferPlans(ModuleOp) {}

  const TransferPlan &get(const MemoryTransfer &transfer);

private:
  void notifyOperationErased(Operation *op) override {
    if (op == planned)
      planned = nullptr;
  }

  Operation *planned = nullptr;
  TransferPlan plan{};
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_TRANSFERPLAN_H
