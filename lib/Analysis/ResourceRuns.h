// Which pieces of a resource one operation can move together.

#ifndef DXIL_LIB_ANALYSIS_RESOURCERUNS_H
#define DXIL_LIB_ANALYSIS_RESOURCERUNS_H

#include "lib/Analysis/ResourceAccess.h"

#include <deque>

namespace mlir::dxil {

/// Loads that can all be made where the first is, or stores where the last is.
/// In a raw buffer they are neighbours of one size; in a constant buffer they
/// share a row and a type; in a typed resource they share an element, and
/// stores are neighbours too.
struct ResourceRun {
  /// In the order of their block; null once gone.
  SmallVector<Operation *, 4> members;
  /// No member before this one is left.
  unsigned firstLeft = 0;
  /// Of the members' type if they agree, and otherwise of their bits.
  VectorType type;
  /// What the first load has fetched for all.
  Value shared;

  Operation *getFirst() {
    while (!members[firstLeft])
      ++firstLeft;
    return members[firstLeft];
  }
};

class ResourceRuns : public TrackingAnalysis {
public:
  explicit ResourceRuns(ModuleOp) {}

  struct Member {
    ResourceRun *run = nullptr;
    unsigned position = 0;
    /// Its lane of the run's type. Several loads may have one.
    unsigned lane = 0;
  };
  /// Has no run unless `op` accesses a piece.
  Member find(Operation *op);
  void share(ResourceRun &run, Value loaded);

  /// An access to a piece, and its place in its block.
  struct Piece {
    Operation *op;
    int64_t offset;
    Type type;
    unsigned order = 0;
    /// The pointer or address that it is a constant number of bytes beyond.
    Value base;

    int64_t getSize() const { return type.getIntOrFloatBitWidth() / 8; }
  };

private:
  void notifyOperationReplaced(Operation *op, ValueRange values) override;
  void notifyOperationErased(Operation *op) override;
  using TrackingAnalysis::notifyOperationReplaced;

  void addBlock(Block &block);
  void addRun(MutableArrayRef<Piece> pieces);

  DenseSet<Block *> blocks;
  std::deque<ResourceRun> runs;
  DenseMap<Operation *, Member> members;
  DenseMap<Value, ResourceRun *> sharers;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_RESOURCERUNS_H
