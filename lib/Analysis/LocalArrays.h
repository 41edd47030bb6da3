// What all the accesses to one alloca have in common.

#ifndef DXIL_LIB_ANALYSIS_LOCALARRAYS_H
#define DXIL_LIB_ANALYSIS_LOCALARRAYS_H

#include "lib/Analysis/MemoryObject.h"

namespace mlir::dxil {

/// A load that comes before the writes may give anything, so it is no matter
/// which writes have run.
struct LocalArray {
  LLVM::AllocaOp alloca;
  /// Nothing reads it, and only constants are written, to fixed places.
  /// Dropping other writes could leave a second array unread, at a round for
  /// each.
  bool isUnreadConstant = false;
  /// Set if the one write is a copy of this constant, from start to end.
  LLVM::GlobalOp copied = nullptr;
  /// Set if it is a flat array of scalars, and each load gives one of these.
  DenseElementsAttr table = nullptr;
};

class LocalArrays : public TrackingAnalysis {
public:
  explicit LocalArrays(ModuleOp) {}

  /// Null unless the pointer leads to an alloca, all of whose accesses are
  /// known, plain, and a few steps from it.
  const LocalArray *find(Value pointer);

  /// The globals that rules have made of tables, by their values.
  DenseMap<Attribute, LLVM::GlobalOp> globals;

private:
  void notifyOperationErased(Operation *op) override { known.erase(op); }
  void notifyRoundBegin() override { known.clear(); }

  DenseMap<Operation *, std::optional<LocalArray>> known;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_LOCALARRAYS_H
