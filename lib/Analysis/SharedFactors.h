// Finds the products of three factors that have two in common with another.

#ifndef DXIL_LIB_ANALYSIS_SHAREDFACTORS_H
#define DXIL_LIB_ANALYSIS_SHAREDFACTORS_H

#include "lib/Engine/RuleContext.h"

namespace mlir::dxil {

/// A block is looked at once, and again only after some block is erased. An op
/// that a rule makes in between gets no answer, which is why regrouping ends.
class SharedFactors : public TrackingAnalysis {
public:
  explicit SharedFactors(ModuleOp) {}

  /// For a product (a * inner) * outer: whether inner * outer is a normal
  /// constant, or the pair of its factors that most products of its block have.
  bool isBestPair(Operation *product, Value inner, Value outer);

  /// By operand numbers, since a rule may replace the factors.
  struct Choice {
    unsigned side;
    unsigned factor;
    bool isForConstants = false;
  };

private:
  void addBlock(Block &block);
  void notifyOperationErased(Operation *op) override { best.erase(op); }

  llvm::SmallPtrSet<Block *, 8> blocks;
  DenseMap<Operation *, Choice> best;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_SHAREDFACTORS_H
