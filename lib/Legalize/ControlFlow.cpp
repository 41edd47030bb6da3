#include "lib/Legalize/ControlFlow.h"

using namespace mlir;
using namespace mlir::dxil;

SmallVector<Operation *>
dxil::collectBackwards(ModuleOp module,
                       function_ref<bool(Operation *)> wanted) {
  SmallVector<Operation *> ops;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Operation &op : function.getBody().getOps())
      if (wanted(&op))
        ops.push_back(&op);
  std::reverse(ops.begin(), ops.end());
  return ops;
}

SmallVector<Value> dxil::buildLoop(RewriterBase &rewriter, Location loc,
                                   ValueRange initial, LoopBody body,
                                   Value enter) {
  SmallVector<Location> locs(initial.size(), loc);
  Block *before = rewriter.getInsertionBlock();
  Block *after = rewriter.splitBlock(before, rewriter.getInsertionPoint());
  after->addArguments(initial.getTypes(), locs);

  Block *loop = rewriter.createBlock(after, initial.getTypes(), locs);
  SmallVector<Value> carried(loop->getArguments());
  Value again = body(carried);
  LLVM::CondBrOp::create(rewriter, loc, again, loop, carried, after, carried);

  rewriter.setInsertionPointToEnd(before);
  if (enter)
    LLVM::CondBrOp::create(rewriter, loc, enter, loop, initial, after, initial);
  else
    LLVM::BrOp::create(rewriter, loc, initial, loop);
  rewriter.setInsertionPointToStart(after);
  return SmallVector<Value>(after->getArguments());
}
