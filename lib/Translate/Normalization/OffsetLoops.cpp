// Before shader model 6.7 the offset of a texel must be a constant. As with
// dxc, a loop that computes one is unrolled, whether or not it asks for that.

#include "dialect/DXIL/Dialect.h"
#include "lib/Translate/Normalization/Normalize.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

using namespace llvm;

/// In one function. A loop that would copy more stays, and its offset is
/// refused.
constexpr uint64_t kMaxUnrolledInstructions = 100000;

static StringRef getCalleeName(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  return call ? call->getCalledOperand()->getName() : "";
}

/// The offset is the last integer that these intrinsics take.
static SmallVector<Use *> findComputedOffsets(Function &function) {
  SmallVector<Use *> offsets;
  for (Instruction &instruction : instructions(function)) {
    StringRef name = getCalleeName(instruction);
    if (!name.starts_with("llvm.dx.resource.sample") &&
        !name.starts_with("llvm.dx.resource.load.level"))
      continue;
    for (Use &operand : reverse(instruction.operands())) {
      if (!operand->getType()->isIntOrIntVectorTy())
        continue;
      if (isa<Instruction>(operand))
        offsets.push_back(&operand);
      break;
    }
  }
  return offsets;
}

/// The loops that carry what `sources` are computed from, or that fill a local
/// array with it, and the loops that decide how often those repeat.
static SmallPtrSet<Loop *, 4> findLoopsBehind(SetVector<Instruction *> sources,
                                              Function &function,
                                              const DominatorTree &dominators,
                                              const LoopInfo &loops) {
  DenseMap<Value *, SmallVector<Instruction *>> stores;
  for (Instruction &instruction : instructions(function))
    if (auto *store = dyn_cast<StoreInst>(&instruction))
      stores[getUnderlyingObject(store->getPointerOperand())].push_back(store);
  SmallPtrSet<Loop *, 4> found;
  for (size_t next = 0; next < sources.size(); ++next) {
    Instruction *source = sources[next];
    for (Value *operand : source->operands())
      if (auto *earlier = dyn_cast<Instruction>(operand))
        sources.insert(earlier);
    if (isa<AllocaInst>(source))
      sources.insert_range(stores[source]);
    if (!isa<PHINode>(source))
      continue;
    // The branches before a phi choose its value, or end its loop.
    SmallVector<BasicBlock *> deciders;
    Loop *loop = loops.getLoopFor(source->getParent());
    if (loop && loop->getHeader() == source->getParent()) {
      if (found.insert(loop).second)
        loop->getExitingBlocks(deciders);
    } else {
      deciders.push_back(
          dominators.getNode(source->getParent())->getIDom()->getBlock());
    }
    for (BasicBlock *block : deciders)
      sources.insert(block->getTerminator());
  }
  return found;
}

/// A `[loop]` must stay one, and so must a loop that keeps lanes apart.
static bool mustStay(Instruction &instruction) {
  MDNode *hint = instruction.getMetadata(mlir::dxil::kUnrollAttrName);
  auto *count =
      hint ? mdconst::dyn_extract_or_null<ConstantInt>(hint->getOperand(0))
           : nullptr;
  return (count && count->isOne()) ||
         getCalleeName(instruction).starts_with("llvm.dx.loop.iteration");
}

/// LLVM counts no turns by arithmetic that may be inexact.
static void makeFloatCountersExact(Loop &loop) {
  for (PHINode &phi : loop.getHeader()->phis()) {
    auto *step = dyn_cast<BinaryOperator>(
        phi.getIncomingValueForBlock(loop.getLoopLatch()));
    if (step && isa<FPMathOperator>(step) &&
        any_of(step->operands(), IsaPred<Constant>))
      step->copyFastMathFlags(FastMathFlags());
  }
}

namespace {

struct Unroller {
  Unroller(Function &function, uint64_t &budget)
      : budget(budget), dominators(function), loops(dominators),
        assumptions(function), library(function.getParent()->getTargetTriple()),
        libraryInfo(library),
        evolution(function, libraryInfo, assumptions, dominators, loops) {}

  bool unroll(Loop &loop);

  uint64_t &budget;
  DominatorTree dominators;
  LoopInfo loops;
  AssumptionCache assumptions;
  TargetLibraryInfoImpl library;
  TargetLibraryInfo libraryInfo;
  ScalarEvolution evolution;
};

} // namespace

bool Unroller::unroll(Loop &loop) {
  uint64_t size = 0;
  for (BasicBlock *block : loop.blocks()) {
    size += block->size();
    if (loops.getLoopFor(block) == &loop && any_of(*block, mustStay))
      return false;
  }
  simplifyLoop(&loop, &dominators, &loops, &evolution, &assumptions,
               /*MSSAU=*/nullptr, /*PreserveLCSSA=*/false);
  if (!loop.isLoopSimplifyForm())
    return false;
  makeFloatCountersExact(loop);
  UnrollLoopOptions options{};
  options.Count = evolution.getSmallConstantMaxTripCount(&loop);
  if (options.Count == 0 || options.Count * size > budget)
    return false;
  budget -= options.Count * size;
  formLCSSARecursively(loop, dominators, &loops, &evolution);
  Function *function = loop.getHeader()->getParent();
  TargetTransformInfo costs(function->getDataLayout());
  OptimizationRemarkEmitter remarks(function, nullptr);
  return UnrollLoop(&loop, options, &loops, &evolution, &dominators,
                    &assumptions, &costs, &remarks,
                    /*PreserveLCSSA=*/false) != LoopUnrollResult::Unmodified;
}

/// The outermost ones go first, which may tell how often the inner ones repeat.
static bool unrollOutermost(Function &function, uint64_t &budget) {
  SetVector<Instruction *> offsets;
  for (Use *offset : findComputedOffsets(function))
    offsets.insert(cast<Instruction>(offset->get()));
  if (offsets.empty())
    return false;
  Unroller unroller(function, budget);
  SmallPtrSet<Loop *, 4> wanted = findLoopsBehind(
      std::move(offsets), function, unroller.dominators, unroller.loops);
  SmallVector<Loop *> pending(unroller.loops.begin(), unroller.loops.end());
  bool changed = false;
  while (!pending.empty()) {
    Loop *loop = pending.pop_back_val();
    if (wanted.contains(loop) && unroller.unroll(*loop))
      changed = true;
    else
      append_range(pending, loop->getSubLoops());
  }
  return changed;
}

void mlir::dxil::unrollOffsetLoops(Function &function) {
  if (findComputedOffsets(function).empty())
    return;
  uint64_t budget = kMaxUnrolledInstructions;
  while (unrollOutermost(function, budget))
    simplifyBody(function);
  foldOperands(function, findComputedOffsets(function));
}
