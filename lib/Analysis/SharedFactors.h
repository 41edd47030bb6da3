// Finds the products of three factors that have two in common with another.

#ifndef DXIL_LIB_ANALYSIS_SHAREDFACTORS_H
#define DXIL_LIB_ANALYSIS_SHAREDFACTORS_H

#include "lib/Engine/RuleContext.h"

namespace mlir::dxil {

/// Each block is looked at once, so an op that a rule makes afterwards gets no
/// answer. That is why regrouping ends.
class SharedFactors : public TrackingAnalysis {
public:
  explicit SharedFactors(ModuleOp) {}

  /// For a product (a * inner) * outer: whether inner * outer is a constant, or
  /// the pair of its factors that most products of its block have.
  bool isBestPair(Operation *product, Value inner, Value outer);

private:
  using Pair = std::pair<Value, Value>;

  void addBlock(Block &block);
  void notifyOperationErased(Operation *op) override { best.erase(op); }

  llvm::SmallPtrSet<Block *, 8> blocks;
  DenseMap<Operation *, Pair> best;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_SHAREDFACTORS_H
