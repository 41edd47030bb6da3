// A call says by its convergence token which iteration it is in. A load, a
// store or the making of a handle has no token, and may run with any lanes. So
// after a loop in which lanes take turns, each counts as a stray until a call
// says otherwise.

#include "lib/Translate/Import/Strays.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using mlir::dxil::Strays;
using mlir::dxil::WaveFunctions;

constexpr unsigned kGroupShared = 3;

static bool seesActiveLanes(const Function &intrinsic) {
  StringRef name = intrinsic.getName();
  return name.starts_with("llvm.dx.quad.") ||
         (name.starts_with("llvm.dx.wave.") &&
          !name.starts_with("llvm.dx.wave.get"));
}

WaveFunctions mlir::dxil::findWaveFunctions(Module &module) {
  WaveFunctions found;
  for (Function &function : module)
    if (seesActiveLanes(function))
      found.insert(&function);
  for (size_t next = 0; next < found.size(); ++next)
    for (User *user : found[next]->users())
      if (auto *call = dyn_cast<CallInst>(user))
        found.insert(call->getFunction());
  return found;
}

//===- Tokens -------------------------------------------------------------===//

static Value *getToken(CallInst &call) {
  for (unsigned index : seq(call.getNumOperandBundles())) {
    OperandBundleUse bundle = call.getOperandBundleAt(index);
    if (bundle.getTagID() == LLVMContext::OB_convergencectrl &&
        !bundle.Inputs.empty())
      return bundle.Inputs.front();
  }
  return nullptr;
}

/// The token of a call, and each that this depends on. The input is not
/// verified yet, so they may depend on each other.
static SmallSetVector<Value *, 4> getTokens(CallInst &call) {
  SmallSetVector<Value *, 4> tokens;
  for (CallInst *user = &call; user;) {
    Value *token = getToken(*user);
    user = token && tokens.insert(token) ? dyn_cast<CallInst>(token) : nullptr;
  }
  return tokens;
}

bool mlir::dxil::hasLostToken(CallInst &call) {
  return any_of(getTokens(call), IsaPred<UndefValue>);
}

//===- Instructions -------------------------------------------------------===//

/// Whether it may matter to a call which lanes run it together.
static bool needsItsLanes(CallBase &call) {
  StringRef name = call.getCalledOperand()->getName();
  return call.isConvergent() || call.hasOperandBundles() ||
         !isa<IntrinsicInst>(call) || name.starts_with("llvm.dx.wave.") ||
         name.starts_with("llvm.dx.quad.") || name.starts_with("llvm.dx.dd") ||
         name.contains(".barrier") || name.contains(".resource.sample") ||
         name.contains(".resource.calculate.lod");
}

static bool accessesSharedMemory(Instruction &instruction) {
  if (!instruction.mayReadOrWriteMemory())
    return false;
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction) ||
         any_of(instruction.operand_values(), [&](Value *operand) {
           if (!operand->getType()->isPointerTy())
             return isa<CallInst>(instruction) &&
                    operand->getType()->isTargetExtTy();
           // What a call gives is a pointer into a resource.
           Value *object = getUnderlyingObject(operand);
           return isa<CallInst>(object) ||
                  object->getType()->getPointerAddressSpace() == kGroupShared;
         });
}

/// What is computed from `values`, also by way of a local variable.
static void addDependents(SetVector<Value *> &values) {
  for (size_t next = 0; next < values.size(); ++next) {
    for (User *user : values[next]->users()) {
      values.insert(user);
      if (auto *store = dyn_cast<StoreInst>(user))
        if (Value *object = getUnderlyingObject(store->getPointerOperand());
            isa<AllocaInst>(object))
          values.insert(object);
    }
  }
}

//===- The search ---------------------------------------------------------===//

namespace {

/// The iteration that the lanes at some point may still be in.
struct Iteration {
  /// Null once they must have met again.
  Loop *loop = nullptr;
  /// Whether the order of their accesses to memory may be meant.
  bool isOrdered = false;
};

class StrayFinder {
public:
  StrayFinder(Function &function, const WaveFunctions &waveFunctions);

  void visit(BasicBlock &block);

  Strays strays;

private:
  bool isWaveCall(Instruction &instruction) const {
    auto *call = dyn_cast<CallInst>(&instruction);
    return call && waveFunctions.contains(call->getCalledFunction());
  }
  Iteration getIterationOnEdge(BasicBlock *from, BasicBlock *to);
  Iteration getIterationAtStart(BasicBlock &block);
  Iteration followTokens(CallInst &call);

  const WaveFunctions &waveFunctions;
  DominatorTree dominators;
  LoopInfo loops;
  SetVector<Value *> waveResults;
  /// The loops with a wave operation, and those with a branch on its result.
  SmallPtrSet<Loop *, 4> waveLoops, loopsWithTurns;
  DenseMap<BasicBlock *, Iteration> iterationAtEnd;
};

} // namespace

StrayFinder::StrayFinder(Function &function, const WaveFunctions &waveFunctions)
    : waveFunctions(waveFunctions), dominators(function), loops(dominators) {
  auto addLoopsAround = [&](Instruction &inside, SmallPtrSetImpl<Loop *> &set) {
    Loop *loop = loops.getLoopFor(inside.getParent());
    while (loop && set.insert(loop).second)
      loop = loop->getParentLoop();
  };
  for (Instruction &instruction : instructions(function)) {
    if (isWaveCall(instruction) && loops.getLoopFor(instruction.getParent())) {
      waveResults.insert(&instruction);
      addLoopsAround(instruction, waveLoops);
    }
  }
  addDependents(waveResults);
  for (BasicBlock &block : function)
    if (waveResults.contains(block.getTerminator()))
      addLoopsAround(*block.getTerminator(), loopsWithTurns);
}

Iteration StrayFinder::getIterationOnEdge(BasicBlock *from, BasicBlock *to) {
  for (Loop *loop = loops.getLoopFor(from); loop && !loop->contains(to);
       loop = loop->getParentLoop())
    if (waveLoops.contains(loop))
      return {loop, loopsWithTurns.contains(loop)};
  return iterationAtEnd.lookup(from);
}

/// A later loop starts without one, as its back edge is not visited yet.
Iteration StrayFinder::getIterationAtStart(BasicBlock &block) {
  std::optional<Iteration> common;
  for (BasicBlock *source : predecessors(&block)) {
    Iteration next = getIterationOnEdge(source, &block);
    if (common && common->loop != next.loop)
      return {};
    next.isOrdered &= !common || common->isOrdered;
    common = next;
  }
  return common.value_or(Iteration());
}

Iteration StrayFinder::followTokens(CallInst &call) {
  BasicBlock *block = call.getParent();
  Iteration innermost;
  for (Value *value : getTokens(call)) {
    auto *token = dyn_cast<ConvergenceControlInst>(value);
    if (!token || !token->isLoop())
      break;
    BasicBlock *header = token->getParent();
    Loop *loop = loops.getLoopFor(header);
    if (!loops.isLoopHeader(header) || loop->contains(block) ||
        !dominators.dominates(header, block) ||
        !(isWaveCall(call) || waveLoops.contains(loop)))
      continue;
    if (!isa<ConvergenceControlInst>(call))
      strays[{block, header}] = &call;
    if (!innermost.loop)
      innermost = {loop, true};
  }
  return innermost;
}

void StrayFinder::visit(BasicBlock &block) {
  Iteration iteration = getIterationAtStart(block);
  for (Instruction &instruction : block) {
    auto *call = dyn_cast<CallBase>(&instruction);
    if (call && needsItsLanes(*call)) {
      iteration = isa<CallInst>(call) ? followTokens(*cast<CallInst>(call))
                                      : Iteration();
      continue;
    }
    bool makesHandle = call && call->getType()->isTargetExtTy();
    if (iteration.loop &&
        ((iteration.isOrdered && accessesSharedMemory(instruction)) ||
         (makesHandle && waveResults.contains(call))))
      strays[{&block, iteration.loop->getHeader()}] = &instruction;
  }
  iterationAtEnd[&block] = iteration;
}

Strays mlir::dxil::findStrays(Function &function,
                              const WaveFunctions &waveFunctions) {
  StrayFinder finder(function, waveFunctions);
  for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function))
    finder.visit(*block);
  return std::move(finder.strays);
}
