#include "lib/Legalize/ControlFlow.h"
#include "lib/Legalize/Scalars/Steps.h"
#include "lib/Legalize/SplitArguments.h"

using namespace mlir;
using namespace mlir::dxil;

static SmallVector<APInt> getCases(LLVM::SwitchOp op) {
  std::optional<DenseIntElementsAttr> cases = op.getCaseValues();
  return cases ? llvm::to_vector(cases->getValues<APInt>())
               : SmallVector<APInt>();
}

/// A narrow value widens with its cases. A wider one than DXIL has gives way to
/// the number of its case.
static void legalizeSwitch(LLVM::SwitchOp op, RewriterBase &rewriter) {
  Location loc = op.getLoc();
  SmallVector<APInt> cases = getCases(op);
  Value value = op.getValue();
  rewriter.setInsertionPoint(op);
  if (isOver64(value.getType())) {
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
    value = buildCast(rewriter, loc, "llvm.zext", value, getCarrierType(value));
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

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  auto isIllegal = [&](Type type) {
    return isNarrow(type, module) || isWide(type) ||
           isEmulatedHalf(type, module);
  };
  SmallVector<Operation *> switches =
      collectBackwards(module, [](Operation *op) {
        return isa<LLVM::SwitchOp>(op) &&
               !isLegalArithmetic(op->getOperand(0).getType(), op);
      });
  for (Operation *op : switches)
    legalizeSwitch(cast<LLVM::SwitchOp>(op), rewriter);
  bool changed = !switches.empty();
  changed |= splitBlockArguments(module, rewriter, isIllegal);
  changed |= splitSignatures(module, rewriter, isIllegal);
  return changedIf(changed);
}

constexpr Step dxil::legalizeIntegerArguments{
    "LegalizeIntegerArguments", run,
    "a phi, switch or signature of an illegal width => one of legal widths"};
