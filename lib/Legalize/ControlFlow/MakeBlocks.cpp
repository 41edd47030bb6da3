#include "lib/Legalize/Changes.h"
#include "lib/Legalize/ControlFlow/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

/// A branch whose condition is known is its body, or nothing.
static void foldBranch(dx::WhenOp op, bool runs, RewriterBase &rewriter) {
  if (!runs)
    return rewriter.replaceOp(op, op.getInitial());
  Operation *yield = op.getBody().front().getTerminator();
  rewriter.inlineBlockBefore(&op.getBody().front(), op);
  rewriter.replaceOp(op, yield->getOperands());
  rewriter.eraseOp(yield);
}

/// `op` is a `dx.repeat` or a `dx.when` in a function's own block.
static void makeBlocksOf(Operation *op, RewriterBase &rewriter) {
  Location loc = op->getLoc();
  Value enter = op->getOperand(0);
  std::optional<APInt> known = getIntConstant(enter);
  if (auto branch = dyn_cast<dx::WhenOp>(op); branch && known)
    return foldBranch(branch, known->isOne(), rewriter);

  ValueRange initial = op->getOperands().drop_front();
  Block *body = &op->getRegion(0).front();
  Operation *end = body->getTerminator();
  Block *before = op->getBlock();
  Block *after = rewriter.splitBlock(before, std::next(op->getIterator()));
  for (Type type : initial.getTypes())
    after->addArgument(type, loc);
  rewriter.inlineRegionBefore(op->getRegion(0), after);

  rewriter.setInsertionPoint(end);
  if (auto turn = dyn_cast<dx::WhileOp>(end))
    LLVM::CondBrOp::create(rewriter, loc, turn.getAgain(), body,
                           turn.getValues(), after, turn.getValues());
  else
    LLVM::BrOp::create(rewriter, loc, end->getOperands(), after);
  rewriter.eraseOp(end);

  rewriter.setInsertionPoint(op);
  ValueRange carried = initial.take_front(body->getNumArguments());
  if (known && known->isOne())
    LLVM::BrOp::create(rewriter, loc, carried, body);
  else
    LLVM::CondBrOp::create(rewriter, loc, enter, body, carried, after, initial);
  rewriter.replaceOp(op, after->getArguments());
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  // What is inside these waits until the rules have seen it.
  SmallVector<Operation *> ops =
      collectBackwards(module, llvm::IsaPred<dx::RepeatOp, dx::WhenOp>);
  for (Operation *op : ops)
    rewriter.modifyOpInPlace(op->getParentOp(),
                             [&] { makeBlocksOf(op, rewriter); });
  return changedIf(!ops.empty());
}

constexpr Step dxil::kMakeBlocks{"MakeBlocks", run,
                                 "dx.repeat or dx.when => blocks and branches"};
