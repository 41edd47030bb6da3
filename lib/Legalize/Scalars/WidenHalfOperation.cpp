#include "lib/Legalize/RuleSupport.h"
#include "lib/Legalize/Scalars/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

static LogicalResult widen(Operation *op, PatternRewriter &rewriter) {
  auto isHalf = [&](Type type) { return isEmulatedHalf(type, op); };
  // An operation that mixes in floats takes halves whatever its overload is.
  if (llvm::none_of(op->getOperandTypes(), isHalf) ||
      llvm::any_of(op->getOperandTypes(), llvm::IsaPred<Float32Type>) ||
      op->getName().getDialectNamespace() != "dxil" || op->getNumResults() == 0)
    return failure();

  Location loc = op->getLoc();
  auto widened = [&](Type type) {
    return isHalf(type) ? rewriter.getF32Type() : type;
  };
  OperationState state(loc, op->getName());
  state.addAttributes(op->getAttrs());
  for (Value operand : op->getOperands())
    state.addOperands(buildCast(rewriter, loc, "llvm.fpext", operand,
                                widened(operand.getType())));
  for (Type type : op->getResultTypes())
    state.addTypes(widened(type));
  SmallVector<Value> results = rewriter.create(state)->getResults();
  for (auto [result, type] : llvm::zip(results, op->getResultTypes()))
    result = buildCast(rewriter, loc, "llvm.fptrunc", result, type);
  rewriter.replaceOp(op, results);
  return success();
}

constexpr NativeRule dxil::widenHalfOperation{
    "WidenHalfOperation", "", widen,
    "operation(halves) => fptrunc(operation(fpext halves))"};
