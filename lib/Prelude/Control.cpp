#include "lib/Prelude/Control.h"

using namespace mlir;
using namespace mlir::dxil;

template <typename Op>
static Block *open(OpBuilder &builder, Location loc, Value enter,
                   ValueRange initial) {
  auto op = Op::create(builder, loc, initial.getTypes(), enter, initial);
  return builder.createBlock(&op.getBody());
}

/// Leaves the body that `end` ends. Gives the op's first result, or `fallback`
/// if it has none, which the verifier then rejects.
static Value leave(OpBuilder &builder, Operation *end, Value fallback) {
  Operation *op = end->getParentOp();
  builder.setInsertionPointAfter(op);
  return op->getNumResults() ? op->getResult(0) : fallback;
}

void dxil::openLoopIf(OpBuilder &builder, Location loc, Value enter,
                      const Values &initial) {
  Block *body = open<dx::RepeatOp>(builder, loc, enter, initial);
  for (Value value : initial)
    body->addArgument(value.getType(), loc);
}

void dxil::openLoop(OpBuilder &builder, Location loc, const Values &initial) {
  openLoopIf(builder, loc, buildInt(builder, loc, builder.getI1Type(), 1),
             initial);
}

/// The body of the innermost loop around the builder, or null.
static Block *getOpenLoop(OpBuilder &builder) {
  Block *block = builder.getInsertionBlock();
  while (block && isa<dx::WhenOp>(block->getParentOp()))
    block = block->getParentOp()->getBlock();
  return block && isa<dx::RepeatOp>(block->getParentOp()) ? block : nullptr;
}

bool dxil::isCarried(OpBuilder &builder, Number index) {
  Block *body = getOpenLoop(builder);
  return body && index >= 0 && index < body->getNumArguments();
}

Value dxil::getCarried(OpBuilder &builder, Location, Number index) {
  return getOpenLoop(builder)->getArgument(index);
}

Value dxil::closeLoop(OpBuilder &builder, Location loc, Value again,
                      Value first, const Values &others) {
  return leave(builder,
               dx::WhileOp::create(builder, loc, again, Values(first, others)),
               first);
}

Value dxil::closeCountedLoop(OpBuilder &builder, Location loc, Value next,
                             Value end) {
  Value again = buildCompare(builder, loc, LLVM::ICmpPredicate::ult, next, end);
  return closeLoop(builder, loc, again, next, {});
}

bool dxil::isOutcomeOfLoop(Value first, Number index) {
  auto loop = first.getDefiningOp<dx::RepeatOp>();
  return loop && index >= 0 && index < loop.getNumResults();
}

void dxil::openBranch(OpBuilder &builder, Location loc, Value condition,
                      const Values &otherwise) {
  open<dx::WhenOp>(builder, loc, condition, otherwise);
}

Operation *dxil::closeBranch(OpBuilder &builder, Location loc) {
  Operation *end = dx::YieldOp::create(builder, loc, ValueRange());
  leave(builder, end, {});
  return end->getParentOp();
}

Value dxil::closeBranchWith(OpBuilder &builder, Location loc, Value value) {
  return leave(builder, dx::YieldOp::create(builder, loc, value), value);
}
