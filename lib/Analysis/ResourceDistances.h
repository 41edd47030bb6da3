// Which integers are addresses in a resource, and only measure a distance.

#ifndef DXIL_LIB_ANALYSIS_RESOURCEDISTANCES_H
#define DXIL_LIB_ANALYSIS_RESOURCEDISTANCES_H

#include "lib/Engine/RuleContext.h"

namespace mlir::dxil {

/// A byte's offset in its resource can stand for its address, as long as it
/// meets only other such addresses and never becomes a pointer again.
class ResourceDistances : public TrackingAnalysis {
public:
  explicit ResourceDistances(ModuleOp module);

  /// Whether `op` is a `ptrtoint` of that kind.
  bool isOnlyMeasured(Operation *op) const { return casts.contains(op); }
  /// Whether a pointer into a resource may come back as a pointer of no known
  /// origin, by way of an integer or of memory.
  bool losesAddress() const { return hasLostAddress; }

private:
  void notifyOperationErased(Operation *op) override { casts.erase(op); }

  DenseSet<Operation *> casts;
  bool hasLostAddress = false;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_RESOURCEDISTANCES_H
