#include "lib/Analysis/SharedFactors.h"

#include "dialect/DXIL/Operations.h"
#include "lib/Analysis/Constants.h"
#include "lib/Analysis/FastMath.h"
#include "lib/Analysis/Uses.h"

using namespace mlir;
using namespace mlir::dxil;

using Pair = std::pair<Value, Value>;
using Choice = SharedFactors::Choice;

static bool isFastProduct(Operation *op) {
  return isa<LLVM::FMulOp, FMadOp>(op) && isFast(op);
}

/// Null if the operand is no longer a product.
static Pair getPair(Operation *product, Choice choice) {
  auto inner = product->getOperand(choice.side).getDefiningOp<LLVM::FMulOp>();
  return inner ? Pair(inner->getOperand(choice.factor),
                      product->getOperand(1 - choice.side))
               : Pair();
}

/// The pairs that could be multiplied first, at no cost in instructions.
static SmallVector<Choice, 4> findChoices(Operation *product) {
  SmallVector<Choice, 4> choices;
  for (unsigned side : {0, 1}) {
    auto inner = product->getOperand(side).getDefiningOp<LLVM::FMulOp>();
    if (inner && inner->getBlock() == product->getBlock() && isFast(inner) &&
        isUsedOnce(inner))
      choices.append({{side, 0}, {side, 1}});
  }
  return choices;
}

static bool isConstantPair(Pair pair) {
  return getFloatConstant(pair.first) && getFloatConstant(pair.second);
}

/// In half, x * 256 * 256 is finite for a small x, and 256 * 256 is not.
static bool hasNormalProduct(Pair constants) {
  return (*getFloatConstant(constants.first) *
          *getFloatConstant(constants.second))
      .isNormal();
}

void SharedFactors::addBlock(Block &block) {
  // In this order only, since the products that are made must be equal ops.
  DenseMap<Pair, unsigned> counts;
  SmallVector<std::pair<Operation *, SmallVector<Choice, 4>>> products;
  for (Operation &op : block) {
    if (!isFastProduct(&op))
      continue;
    if (isa<LLVM::FMulOp>(op))
      ++counts[{op.getOperand(0), op.getOperand(1)}];
    SmallVector<Choice, 4> choices = findChoices(&op);
    for (Choice choice : choices)
      ++counts[getPair(&op, choice)];
    if (!choices.empty())
      products.emplace_back(&op, std::move(choices));
  }
  for (auto &[product, choices] : products) {
    auto getWorth = [&](Choice choice) {
      Pair pair = getPair(product, choice);
      return isConstantPair(pair) ? UINT_MAX : counts.lookup(pair);
    };
    Choice choice = *llvm::max_element(
        choices, [&](Choice a, Choice b) { return getWorth(a) < getWorth(b); });
    choice.isForConstants = getWorth(choice) == UINT_MAX;
    if (getWorth(choice) > 1)
      best.try_emplace(product, choice);
  }
}

bool SharedFactors::isBestPair(Operation *product, Value inner, Value outer) {
  if (blocks.insert(product->getBlock()).second)
    addBlock(*product->getBlock());
  auto found = best.find(product);
  Pair pair(inner, outer);
  if (found == best.end() || getPair(product, found->second) != pair)
    return false;
  return isConstantPair(pair) ? hasNormalProduct(pair)
                              : !found->second.isForConstants;
}
