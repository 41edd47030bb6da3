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

/// A driver may fail on a switch that leaves its loop for two such blocks.
static bool isCaseThatOnlyReturns(Block *block) {
  Block *before = block->getUniquePredecessor();
  return before && isa<LLVM::SwitchOp>(before->getTerminator()) &&
         block->getNumArguments() == 0 && block->without_terminator().empty() &&
         block->back().getNumOperands() == 0;
}

/// Drivers find where a loop ends more reliably if all paths meet again. A phi
/// cannot carry every pointer or vector, but only a library returns those.
static bool mergeReturns(LLVM::LLVMFuncOp function, RewriterBase &rewriter) {
  auto returns = llvm::to_vector(function.getOps<LLVM::ReturnOp>());
  ArrayRef<Type> types = function.getResultTypes();
  if (returns.size() < 2 || (!types.empty() && !types.front().isIntOrFloat()))
    return false;
  Location loc = returns.back().getLoc();
  Block *exit = rewriter.createBlock(&function.getBody(), function.end(), types,
                                     SmallVector<Location>(types.size(), loc));
  LLVM::ReturnOp::create(rewriter, loc, exit->getArguments());
  for (LLVM::ReturnOp op : returns) {
    if (Block *block = op->getBlock(); isCaseThatOnlyReturns(block)) {
      rewriter.replaceAllUsesWith(block, exit);
      rewriter.eraseBlock(block);
      continue;
    }
    rewriter.setInsertionPoint(op);
    rewriter.replaceOpWithNewOp<LLVM::BrOp>(op, op.getOperands(), exit);
  }
  return true;
}

/// What the function promised does not hold for a new return of zero.
static void dropPromises(LLVM::LLVMFuncOp function) {
  if (ArrayAttr old = function.getPassthroughAttr()) {
    SmallVector<Attribute> kept(old.getValue());
    llvm::erase(kept, StringAttr::get(old.getContext(), "noreturn"));
    function.setPassthroughAttr(ArrayAttr::get(old.getContext(), kept));
  }
  for (unsigned index : llvm::seq(function.getNumArguments()))
    function.removeArgAttr(index, "llvm.returned");
  for (StringRef name : {"llvm.nonnull", "llvm.dereferenceable"})
    if (function.getNumResults() != 0)
      function.removeResultAttr(0,
                                StringAttr::get(function.getContext(), name));
}

static bool addExits(LLVM::LLVMFuncOp function, RewriterBase &rewriter) {
  auto ends = llvm::to_vector(function.getOps<LLVM::UnreachableOp>());
  for (Operation *op : ends) {
    rewriter.setInsertionPoint(op);
    buildReturn(rewriter, op->getLoc(), function);
    rewriter.eraseOp(op);
  }
  SmallVector<Block *> endless = verifier::findEndlessLoops(function.getBody());
  for (Block *member : endless)
    addFalseExit(member, function, rewriter);
  bool added = !ends.empty() || !endless.empty();
  if (added)
    rewriter.modifyOpInPlace(function, [&] { dropPromises(function); });
  return mergeReturns(function, rewriter) || added;
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  bool changed = false;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    changed |= !function.isExternal() && addExits(function, rewriter);
  return changedIf(changed);
}

constexpr Step dxil::kAddExits{
    "AddExits", run,
    "unreachable => return; an endless loop => one with an exit; several "
    "returns => one"};
