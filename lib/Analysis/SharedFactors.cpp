#include "lib/Analysis/SharedFactors.h"

#include "dialect/DXIL/Operations.h"
#include "lib/Analysis/FastMath.h"
#include "lib/Analysis/Uses.h"

using namespace mlir;
using namespace mlir::dxil;

using Pair = std::pair<Value, Value>;

static bool isFastProduct(Operation *op) {
  return isa<LLVM::FMulOp, FMadOp>(op) && isFast(op);
}

/// The pairs that could be multiplied first, at no cost in instructions.
static SmallVector<Pair, 4> findOtherPairs(Operation *product) {
  SmallVector<Pair, 4> pairs;
  for (unsigned side : {0, 1}) {
    auto inner = product->getOperand(side).getDefiningOp<LLVM::FMulOp>();
    if (inner && inner->getBlock() == product->getBlock() && isFast(inner) &&
        isUsedOnce(inner))
      for (Value factor : inner->getOperands())
        pairs.emplace_back(factor, product->getOperand(1 - side));
  }
  return pairs;
}

static bool isConstantPair(Pair pair) {
  return pair.first.getDefiningOp<LLVM::ConstantOp>() &&
         pair.second.getDefiningOp<LLVM::ConstantOp>();
}

void SharedFactors::addBlock(Block &block) {
  // In this order only, since the products that are made must be equal ops.
  DenseMap<Pair, unsigned> counts;
  SmallVector<std::pair<Operation *, SmallVector<Pair, 4>>> choices;
  for (Operation &op : block) {
    if (!isFastProduct(&op))
      continue;
    if (isa<LLVM::FMulOp>(op))
      ++counts[{op.getOperand(0), op.getOperand(1)}];
    SmallVector<Pair, 4> pairs = findOtherPairs(&op);
    for (Pair pair : pairs)
      ++counts[pair];
    if (!pairs.empty())
      choices.emplace_back(&op, std::move(pairs));
  }
  auto getWorth = [&](Pair pair) {
    return isConstantPair(pair) ? UINT_MAX : counts.lookup(pair);
  };
  for (auto &[product, pairs] : choices) {
    Pair pair = *llvm::max_element(
        pairs, [&](Pair a, Pair b) { return getWorth(a) < getWorth(b); });
    if (getWorth(pair) > 1)
      best.try_emplace(product, pair);
  }
}

bool SharedFactors::isBestPair(Operation *product, Value inner, Value outer) {
  if (blocks.insert(product->getBlock()).second)
    addBlock(*product->getBlock());
  return best.lookup(product) == Pair(inner, outer);
}
