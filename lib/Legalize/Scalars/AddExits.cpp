#include "dialect/DXIL/Verifier.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Scalars/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

static void buildReturn(RewriterBase &rewriter, Location loc,
                        LLVM::LLVMFuncOp function) {
  SmallVector<Value, 1> results;
  for (Type type : function.getResultTypes())
    results.push_back(buildZero(rewriter, loc, type));
  LLVM::ReturnOp::create(rewriter, loc, results);
}

/// The validator wants a way out of each loop, even one that is never taken.
static void addFalseExit(Block *member, LLVM::LLVMFuncOp function,
                         RewriterBase &rewriter) {
  Operation *branch = member->getTerminator();
  Location loc = branch->getLoc();
  Block *stay = rewriter.splitBlock(member, branch->getIterator());
  Block *leave =
      rewriter.createBlock(&function.getBody(), function.getBody().end());
  buildReturn(rewriter, loc, function);
  rewriter.setInsertionPointToEnd(member);
  LLVM::CondBrOp::create(rewriter, loc,
                         buildInt(rewriter, loc, rewriter.getI1Type(), 1), stay,
                         leave);
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  SmallVector<Operation *> ends =
      collectBackwards(module, llvm::IsaPred<LLVM::UnreachableOp>);
  bool changed = !ends.empty();
  for (Operation *op : ends) {
    rewriter.setInsertionPoint(op);
    buildReturn(rewriter, op->getLoc(),
                op->getParentOfType<LLVM::LLVMFuncOp>());
    rewriter.eraseOp(op);
  }
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    if (function.isExternal())
      continue;
    for (Block *member : verifier::findEndlessLoops(function.getBody())) {
      addFalseExit(member, function, rewriter);
      changed = true;
    }
  }
  return changedIf(changed);
}

constexpr Step dxil::kAddExits{
    "AddExits", run,
    "unreachable => return; an endless loop => one with an exit"};
