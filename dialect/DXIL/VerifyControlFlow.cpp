// The checks on a function's blocks and the edges between them.

#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;
using namespace mlir::dxil;

static LogicalResult verifyPhis(Block &block) {
  for (BlockArgument phi : block.getArguments()) {
    auto fail = [&] {
      return emitError(phi.getLoc()) << "a phi has type " << phi.getType();
    };
    auto pointer = dyn_cast<PointerType>(phi.getType());
    if (isa<HandleType>(phi.getType()))
      return fail() << " [Instr.HandleNotFromCreateHandle]";
    if (pointer && pointer.getAddressSpace() == kGroupSharedAddressSpace)
      return fail() << " [Instr.FailToResloveTGSMPointer]";
    if (isa<ArrayType>(phi.getType()))
      return fail() << " [Types.Defined]";
    if (std::string why = explainIllegalType(phi.getType()); !why.empty())
      return fail() << ", but " << why;
  }
  return success();
}

/// A phi tells its inputs apart by the block that they come from.
static LogicalResult verifyEdges(Operation *terminator) {
  auto branch = dyn_cast<BranchOpInterface>(terminator);
  if (!branch)
    return success();
  llvm::SmallDenseMap<Block *, OperandRange> seen;
  for (auto [index, successor] : llvm::enumerate(branch->getSuccessors())) {
    OperandRange passed =
        branch.getSuccessorOperands(index).getForwardedOperands();
    if (!llvm::equal(seen.try_emplace(successor, passed).first->second, passed))
      return branch.emitOpError("reaches one block with two lists of values "
                                "[Bitcode.Valid]");
  }
  return success();
}

/// Each edge that goes back in reverse postorder must go to a dominator.
static LogicalResult verifyReducible(Region &body) {
  DominanceInfo dominance;
  SmallPtrSet<Block *, 32> passed;
  for (Block *block : llvm::ReversePostOrderTraversal(&body.front())) {
    passed.insert(block);
    for (Block *successor : block->getSuccessors())
      if (passed.contains(successor) && !dominance.dominates(successor, block))
        return block->getTerminator()->emitOpError(
            "closes a loop that has two entries [Flow.Reducible]");
  }
  for (Block &block : body)
    if (!passed.contains(&block))
      return block.front().emitOpError("can never be reached [Flow.Reducible]");
  return success();
}

SmallVector<Block *> verifier::findEndlessLoops(Region &body) {
  SmallVector<Block *> found;
  for (auto loop = llvm::scc_begin(&body.front()); !loop.isAtEnd(); ++loop) {
    if (!loop.hasCycle())
      continue;
    SmallPtrSet<Block *, 8> members(llvm::from_range, *loop);
    auto staysInside = [&](Block *block) {
      return llvm::all_of(block->getSuccessors(),
                          [&](Block *next) { return members.contains(next); });
    };
    if (llvm::all_of(*loop, staysInside))
      found.push_back(loop->back());
  }
  return found;
}

static LogicalResult verifyLoopsEnd(Region &body) {
  SmallVector<Block *> endless = verifier::findEndlessLoops(body);
  if (endless.empty())
    return success();
  return endless.front()->getTerminator()->emitOpError(
      "is in a loop that has no exit [Flow.DeadLoop]");
}

LogicalResult verifier::verifyControlFlow(FuncOp function) {
  Region &body = function.getBody();
  if (body.hasOneBlock())
    return success();
  for (Block &block : body)
    if ((!block.isEntryBlock() && failed(verifyPhis(block))) ||
        failed(verifyEdges(&block.back())))
      return failure();
  return failure(failed(verifyReducible(body)) || failed(verifyLoopsEnd(body)));
}
