#include "lib/Legalize/ControlFlow.h"
#include "lib/Legalize/Scalars/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

using Predicate = LLVM::ICmpPredicate;

/// Long division, a bit at each turn. The dividend leaves `bits` at the top as
/// the quotient enters at the bottom.
static void expand(Operation *op, RewriterBase &rewriter) {
  Location loc = op->getLoc();
  Value divisor = op->getOperand(1);
  rewriter.setInsertionPoint(op);
  auto apply = [&](StringRef name, Value a, Value b) {
    return buildOp(rewriter, loc, name, a, {a, b});
  };
  auto withInt = [&](StringRef name, Value a, int64_t b) {
    return apply(name, a, buildInt(rewriter, loc, a, b));
  };
  Value zero = buildZero(rewriter, loc, divisor);
  Value turns =
      buildInt(rewriter, loc, rewriter.getI32Type(), getWidth(divisor));

  auto turn = [&](SmallVectorImpl<Value> &carried) {
    Value bits = carried[0], rest = carried[1];
    // `rest` has taken in fewer bits than it holds, so this loses none.
    rest = withInt("llvm.shl", rest, 1);
    rest =
        apply("llvm.or", rest, withInt("llvm.lshr", bits, getWidth(bits) - 1));
    Value fits = buildCompare(rewriter, loc, Predicate::uge, rest, divisor);
    bits = withInt("llvm.shl", bits, 1);
    bits = apply("llvm.or", bits,
                 buildCast(rewriter, loc, "llvm.zext", fits, bits));
    rest = apply("llvm.sub", rest,
                 LLVM::SelectOp::create(rewriter, loc, fits, divisor, zero));
    Value left = withInt("llvm.sub", carried[2], 1);
    carried.assign({bits, rest, left});
    return buildCompare(rewriter, loc, Predicate::ne, left,
                        buildZero(rewriter, loc, left));
  };
  SmallVector<Value> results =
      buildLoop(rewriter, loc, {op->getOperand(0), zero, turns}, turn);
  rewriter.replaceOp(op, results[isa<LLVM::UDivOp>(op) ? 0 : 1]);
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  SmallVector<Operation *> ops = collectBackwards(module, [](Operation *op) {
    return isa<LLVM::UDivOp, LLVM::URemOp>(op) &&
           isOver64(op->getResult(0).getType());
  });
  for (Operation *op : ops)
    expand(op, rewriter);
  return changedIf(!ops.empty());
}

constexpr Step dxil::expandWideDivision{
    "ExpandWideDivision", run, "udiv or urem of over 64 bits => a loop"};
