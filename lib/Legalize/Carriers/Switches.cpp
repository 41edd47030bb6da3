#include "lib/Legalize/Carriers/Carriers.h"
#include "lib/Legalize/Changes.h"

using namespace mlir;
using namespace mlir::dxil;

static SmallVector<APInt> getCases(LLVM::SwitchOp op) {
  std::optional<DenseIntElementsAttr> cases = op.getCaseValues();
  return cases ? llvm::to_vector(cases->getValues<APInt>())
               : SmallVector<APInt>();
}

/// Drivers structure no switch of more bits.
constexpr unsigned kMaxWidth = 32;

/// A narrow value widens with its cases. A wide one is cut if its cases are
/// small, and otherwise gives way to the number of its case.
static void carry(LLVM::SwitchOp op, RewriterBase &rewriter, Picks picks) {
  Location loc = op.getLoc();
  SmallVector<APInt> cases = getCases(op);
  Value value = op.getValue();
  rewriter.setInsertionPoint(op);
  auto isSmall = [](const APInt &bits) { return bits.ult(UINT32_MAX); };
  if (getWidth(value) > kMaxWidth && llvm::all_of(cases, isSmall)) {
    Type word = rewriter.getI32Type();
    Value fits = buildCompare(rewriter, loc, LLVM::ICmpPredicate::ult, value,
                              buildInt(rewriter, loc, value, UINT32_MAX));
    Value low = LLVM::TruncOp::create(rewriter, loc, word, value);
    value = LLVM::SelectOp::create(rewriter, loc, fits, low,
                                   buildInt(rewriter, loc, word, -1));
    for (APInt &bits : cases)
      bits = bits.trunc(kMaxWidth);
  } else if (getWidth(value) > kMaxWidth) {
    value = buildInt(rewriter, loc, rewriter.getI32Type(), cases.size());
    for (auto [number, bits] : llvm::enumerate(cases)) {
      Value hit =
          buildCompare(rewriter, loc, LLVM::ICmpPredicate::eq, op.getValue(),
                       buildInt(rewriter, loc, op.getValue(), bits));
      bits = APInt(32, number);
      value = LLVM::SelectOp::create(
          rewriter, loc, hit, buildInt(rewriter, loc, value, bits), value);
    }
  } else {
    SmallVector<Value> parts;
    takeApart(rewriter, loc, value, picks, parts, Extension::Zeros);
    value = parts.front();
    for (APInt &bits : cases)
      bits = bits.zext(getWidth(value));
  }
  rewriter.modifyOpInPlace(op, [&] {
    op.getValueMutable().assign(value);
    if (!cases.empty())
      op.setCaseValuesAttr(DenseIntElementsAttr::get(
          VectorType::get(cases.size(), value.getType()), cases));
  });
}

bool dxil::carrySwitches(ModuleOp module, RewriterBase &rewriter, Picks picks) {
  SmallVector<Operation *> ops = collectBackwards(module, [&](Operation *op) {
    return isa<LLVM::SwitchOp>(op) && (picks(op->getOperand(0).getType()) ||
                                       getWidth(op->getOperand(0)) > kMaxWidth);
  });
  for (Operation *op : ops)
    carry(cast<LLVM::SwitchOp>(op), rewriter, picks);
  return !ops.empty();
}
