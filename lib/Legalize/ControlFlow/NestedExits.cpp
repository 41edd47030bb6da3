// A driver must rebuild structured control flow, and a jump out of several
// loops is where that goes wrong. So a loop with such a jump gets a dispatch
// block in its parent. Every exit goes there, and says where it was bound:
//
//   loop -> a(x), loop -> b   =>   loop -> dispatch(false, x)
//                                  loop -> dispatch(true, poison)
//                                  dispatch(which, y): which ? b : a(y)
//
// Inner loops go first, since their dispatch blocks hold exits of outer ones.

#include "dialect/DX/Intrinsics.h"
#include "dialect/DXIL/Dialect.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/ControlFlow/Steps.h"
#include "mlir/Analysis/CFGLoopInfo.h"
#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/IR/Dominance.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::dxil;

//===- Which functions change ---------------------------------------------===//

/// Each level repeats the exits of those inside it, which grows with the
/// square.
constexpr unsigned kMaxDepth = 32;

/// Far cheaper than finding loops, and false for most functions without one.
static bool hasBackwardJump(Region &body) {
  SmallPtrSet<Block *, 32> passed;
  for (Block &block : body) {
    passed.insert(&block);
    for (Block *next : block.getSuccessors())
      if (passed.contains(next))
        return true;
  }
  return false;
}

static bool leavesSeveralLoops(Block &block, const CFGLoopInfo &loops) {
  CFGLoop *inner = loops.getLoopFor(&block);
  CFGLoop *outer = inner ? inner->getParentLoop() : nullptr;
  return outer && llvm::any_of(block.getSuccessors(), [&](Block *next) {
           return !outer->contains(next);
         });
}

/// Where lanes see each other, the way out of a loop decides which ones meet.
static bool isConvergent(Operation &op) {
  if (auto call = dyn_cast<LLVM::CallOp>(op))
    return call.getConvergent();
  if (isa<dx::AllMemoryBarrierOp, dx::AllMemoryBarrierWithGroupSyncOp,
          dx::DeviceMemoryBarrierOp, dx::DeviceMemoryBarrierWithGroupSyncOp,
          dx::GroupMemoryBarrierOp, dx::GroupMemoryBarrierWithGroupSyncOp>(op))
    return true;
  SmallVector<MemoryEffects::EffectInstance> effects;
  if (auto withEffects = dyn_cast<MemoryEffectOpInterface>(op))
    withEffects.getEffectsOnResource(dx::ActiveLanes::get(), effects);
  return !effects.empty();
}

/// Such as `invoke`, which only a module that is not normalized can have.
static bool isOtherBranch(Operation &op) {
  return op.hasSuccessors() &&
         !isa<LLVM::BrOp, LLVM::CondBrOp, LLVM::SwitchOp>(op);
}

//===- Edges --------------------------------------------------------------===//

namespace {

struct Edge {
  Block *target = nullptr;
  SmallVector<Value> operands;
};

} // namespace

static SmallVector<Edge> getEdges(Operation *branch) {
  SmallVector<Edge> edges;
  for (auto [index, target] : llvm::enumerate(branch->getSuccessors()))
    edges.push_back({target, cast<BranchOpInterface>(branch)
                                 .getSuccessorOperands(index)
                                 .getForwardedOperands()});
  return edges;
}

/// All at once, since each change of a switch's operands restates all cases.
static void setEdges(Operation *branch, ArrayRef<Edge> edges,
                     RewriterBase &rewriter) {
  rewriter.modifyOpInPlace(branch, [&] {
    for (auto [index, edge] : llvm::enumerate(edges))
      branch->setSuccessor(edge.target, index);
    auto table = dyn_cast<LLVM::SwitchOp>(branch);
    if (!table) {
      for (auto [index, edge] : llvm::enumerate(edges))
        cast<BranchOpInterface>(branch)
            .getSuccessorOperands(index)
            .getMutableForwardedOperands()
            .assign(edge.operands);
      return;
    }
    SmallVector<Value> operands{table.getValue()};
    SmallVector<int32_t> counts;
    for (const Edge &edge : edges) {
      operands.append(edge.operands);
      counts.push_back(static_cast<int32_t>(edge.operands.size()));
    }
    table->setOperands(operands);
    table.setCaseOperandSegments(ArrayRef(counts).drop_front());
    table.getProperties().operandSegmentSizes = {
        1, counts.front(),
        static_cast<int32_t>(operands.size()) - 1 - counts.front()};
  });
}

/// An unroll hint belongs on the branch that repeats its loop. If that branch
/// also leaves an inner loop, the hint gets a block of its own to stay in.
static void detachUnrollHint(Block &block, const CFGLoopInfo &loops,
                             RewriterBase &rewriter) {
  CFGLoop *inner = loops.getLoopFor(&block);
  Operation *branch = &block.back();
  Attribute hint = branch->getDiscardableAttr(kUnrollAttrName);
  if (!hint || !inner ||
      llvm::is_contained(block.getSuccessors(), inner->getHeader()))
    return;
  SmallVector<Edge> edges = getEdges(branch);
  bool changed = false;
  for (Edge &edge : edges) {
    if (!loops.isLoopHeader(edge.target) ||
        !loops.getLoopFor(edge.target)->contains(inner))
      continue;
    rewriter.createBlock(block.getParent(), std::next(block.getIterator()));
    Operation *latch = LLVM::BrOp::create(rewriter, branch->getLoc(),
                                          edge.operands, edge.target);
    rewriter.modifyOpInPlace(
        latch, [&] { latch->setDiscardableAttr(kUnrollAttrName, hint); });
    edge = {latch->getBlock(), {}};
    changed = true;
  }
  if (!changed)
    return;
  setEdges(branch, edges, rewriter);
  rewriter.modifyOpInPlace(
      branch, [&] { branch->removeDiscardableAttr(kUnrollAttrName); });
}

//===- Dispatch blocks ----------------------------------------------------===//

namespace {

/// The arguments of `block` are the number of a target, then those that it
/// passes on, and then `escaping`. Targets share the ones that hold numbers.
struct Dispatch {
  /// The blocks of the loop that have an exit.
  SmallVector<Block *> sources;
  llvm::MapVector<Block *, unsigned> targetNumbers;
  /// The values of the loop that are used after it.
  SmallVector<Value> escaping;
  Block *block = nullptr;
  /// For each target, the arguments of `block` that it gets.
  SmallVector<SmallVector<Value>> passed;
};

class ExitRouter {
public:
  ExitRouter(Region &body, RewriterBase &rewriter)
      : body(body), rewriter(rewriter), loops(dominance.getDomTree(&body)) {}

  void run() {
    auto outerFirst = loops.getLoopsInPreorder();
    for (CFGLoop *loop : llvm::reverse(outerFirst))
      if (loop->getParentLoop())
        routeExits(*loop);
  }

private:
  void routeExits(CFGLoop &loop);
  SmallVector<Value> findEscapingValues(const CFGLoop &loop);
  bool passToSoleExit(Value value, const CFGLoop &loop);
  void buildDispatchBlock(Dispatch &dispatch);
  Edge redirect(Block *source, const Edge &exit, const Dispatch &dispatch);
  bool isOutside(OpOperand &use, const CFGLoop &loop);
  bool dominates(Block *first, Block *second);
  Value getPoison(Type type);

  Region &body;
  RewriterBase &rewriter;
  /// Of the blocks as they were. Routing changes it only for routed loops,
  /// whose values are then no longer used outside.
  DominanceInfo dominance;
  CFGLoopInfo loops;
  /// Seen from outside its loop, a dispatch block dominates as the header does.
  DenseMap<Block *, Block *> headerOfDispatch;
  SmallPtrSet<const CFGLoop *, 8> routedLoops;
  DenseMap<Type, Value> poisons;
};

} // namespace

bool ExitRouter::dominates(Block *first, Block *second) {
  return dominance.dominates(headerOfDispatch.lookup_or(first, first),
                             headerOfDispatch.lookup_or(second, second));
}

bool ExitRouter::isOutside(OpOperand &use, const CFGLoop &loop) {
  return !loop.contains(
      body.findAncestorBlockInRegion(*use.getOwner()->getBlock()));
}

Value ExitRouter::getPoison(Type type) {
  Value &poison = poisons[type];
  if (!poison) {
    rewriter.setInsertionPointToStart(&body.front());
    poison = LLVM::PoisonOp::create(rewriter, body.getLoc(), type);
  }
  return poison;
}

SmallVector<Value> ExitRouter::findEscapingValues(const CFGLoop &loop) {
  SmallVector<Value> escaping;
  auto collect = [&](ValueRange values) {
    for (Value value : values)
      if (llvm::any_of(value.getUses(),
                       [&](OpOperand &use) { return isOutside(use, loop); }))
        escaping.push_back(value);
  };
  for (Block *block : loop.blocks()) {
    if (routedLoops.contains(loops.getLoopFor(block)))
      continue;
    collect(block->getArguments());
    for (Operation &op : *block)
      collect(op.getResults());
  }
  return escaping;
}

/// Makes a value that is used after only one exit an argument of that exit.
bool ExitRouter::passToSoleExit(Value value, const CFGLoop &loop) {
  constexpr unsigned kMaxDistance = 64;
  SmallVector<Block *> users;
  for (OpOperand &use : value.getUses())
    if (isOutside(use, loop))
      users.push_back(
          body.findAncestorBlockInRegion(*use.getOwner()->getBlock()));
  DominanceInfoNode *node = dominance.getNode(users.front());
  for (unsigned step = 0; node && step < kMaxDistance; ++step) {
    Block *exit = node->getBlock();
    node = node->getIDom();
    if (!loop.contains(exit->getSinglePredecessor()))
      continue;
    if (loop.contains(exit) || !llvm::all_of(users, [&](Block *user) {
          return dominates(exit, user);
        }))
      return false;
    rewriter.replaceUsesWithIf(
        value, exit->addArgument(value.getType(), value.getLoc()),
        [&](OpOperand &use) { return isOutside(use, loop); });
    changeEdge(*exit->use_begin(), rewriter,
               [&](SuccessorOperands operands) { operands.append(value); });
    return true;
  }
  return false;
}

void ExitRouter::buildDispatchBlock(Dispatch &dispatch) {
  Location loc = dispatch.sources.front()->getTerminator()->getLoc();
  Block *block = dispatch.block = rewriter.createBlock(&body, body.end());
  SmallVector<Block *> targets(llvm::make_first_range(dispatch.targetNumbers));
  Value number = block->addArgument(
      rewriter.getIntegerType(targets.size() == 2 ? 1 : 32), loc);
  SmallVector<SmallVector<Value>> &passed = dispatch.passed;
  DenseMap<std::pair<Type, unsigned>, Value> shared;
  for (Block *target : targets) {
    passed.emplace_back();
    DenseMap<Type, unsigned> numTaken;
    for (Value argument : target->getArguments()) {
      Type type = argument.getType();
      Value &carrier = shared[{type, numTaken[type]++}];
      if (!carrier || !(type.isIntOrFloat() || isa<VectorType>(type)))
        carrier = block->addArgument(type, argument.getLoc());
      passed.back().push_back(carrier);
    }
  }
  for (Value value : dispatch.escaping)
    block->addArgument(value.getType(), value.getLoc());

  if (targets.size() == 2) {
    LLVM::CondBrOp::create(rewriter, loc, number, targets[1], passed[1],
                           targets[0], passed[0]);
    return;
  }
  auto cases = llvm::to_vector(
      llvm::seq<int32_t>(1, static_cast<int32_t>(targets.size())));
  LLVM::SwitchOp::create(
      rewriter, loc, number, targets[0], passed[0], cases,
      ArrayRef(targets).drop_front(),
      llvm::to_vector_of<ValueRange>(llvm::drop_begin(passed)));
}

Edge ExitRouter::redirect(Block *source, const Edge &exit,
                          const Dispatch &dispatch) {
  Operation *branch = source->getTerminator();
  rewriter.setInsertionPoint(branch);
  unsigned number = dispatch.targetNumbers.lookup(exit.target);
  SmallVector<Value> operands{LLVM::ConstantOp::create(
      rewriter, branch->getLoc(), dispatch.block->getArgument(0).getType(),
      number)};
  for (Value argument : dispatch.block->getArguments().drop_front().drop_back(
           dispatch.escaping.size()))
    operands.push_back(getPoison(argument.getType()));
  for (auto [carrier, value] :
       llvm::zip_equal(dispatch.passed[number], exit.operands))
    operands[cast<BlockArgument>(carrier).getArgNumber()] = value;
  // No use of a value can follow an exit that the value does not dominate.
  for (Value value : dispatch.escaping)
    operands.push_back(dominates(value.getParentBlock(), source)
                           ? value
                           : getPoison(value.getType()));
  return {dispatch.block, operands};
}

void ExitRouter::routeExits(CFGLoop &loop) {
  CFGLoop &parent = *loop.getParentLoop();
  Dispatch dispatch;
  loop.getExitingBlocks(dispatch.sources);
  bool leavesParent = false;
  for (Block *source : dispatch.sources) {
    for (Block *target : source->getSuccessors()) {
      if (!loop.contains(target))
        dispatch.targetNumbers.try_emplace(target,
                                           dispatch.targetNumbers.size());
      leavesParent |= !parent.contains(target);
    }
  }
  if (!leavesParent)
    return;

  dispatch.escaping = findEscapingValues(loop);
  llvm::erase_if(dispatch.escaping,
                 [&](Value value) { return passToSoleExit(value, loop); });
  buildDispatchBlock(dispatch);
  for (auto [value, argument] : llvm::zip_equal(
           dispatch.escaping,
           dispatch.block->getArguments().take_back(dispatch.escaping.size())))
    rewriter.replaceUsesWithIf(
        value, argument, [&](OpOperand &use) { return isOutside(use, loop); });
  for (Block *source : dispatch.sources) {
    SmallVector<Edge> edges = getEdges(source->getTerminator());
    for (Edge &edge : edges)
      if (!loop.contains(edge.target))
        edge = redirect(source, edge, dispatch);
    setEdges(source->getTerminator(), edges, rewriter);
  }

  parent.addBasicBlockToLoop(dispatch.block, loops);
  headerOfDispatch[dispatch.block] = loop.getHeader();
  routedLoops.insert(&loop);
}

bool dxil::leaveOneLoopAtATime(Region &body, RewriterBase &rewriter) {
  if (body.empty() || body.hasOneBlock() || !hasBackwardJump(body))
    return false;
  DominanceInfo dominance;
  CFGLoopInfo loops(dominance.getDomTree(&body));
  if (llvm::none_of(
          body,
          [&](Block &block) { return leavesSeveralLoops(block, loops); }) ||
      llvm::any_of(body,
                   [&](Block &block) {
                     return loops.getLoopDepth(&block) > kMaxDepth;
                   }) ||
      llvm::any_of(body.getOps(), [](Operation &op) {
        return isConvergent(op) || isOtherBranch(op);
      }))
    return false;

  for (Block &block : llvm::make_early_inc_range(body))
    detachUnrollHint(block, loops, rewriter);
  ExitRouter(body, rewriter).run();
  // As after import, each block follows those that dominate it.
  for (Block *block : getBlocksSortedByDominance(body))
    if (!block->isEntryBlock())
      rewriter.moveBlockBefore(block, &body, body.end());
  return true;
}
