// Code that was written with `goto` defeats drivers that must structure control
// flow. They cope once it has no switch, and each loop has one latch and one
// exit.

#include "lib/Translate/Normalization/Normalize.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LowerSwitch.h"
#include "llvm/Transforms/Utils/UnifyLoopExits.h"

using namespace llvm;

bool mlir::dxil::isRepeatedBySwitch(Function &function) {
  std::optional<DominatorTree> dominators;
  for (BasicBlock &block : function) {
    if (!isa<SwitchInst>(block.getTerminator()))
      continue;
    if (!dominators)
      dominators.emplace(function);
    for (BasicBlock *next : successors(&block))
      if (dominators->dominates(next, &block))
        return true;
  }
  return false;
}

template <typename... Analysis>
static void addAnalyses(FunctionAnalysisManager &analyses) {
  (analyses.registerPass([] { return Analysis(); }), ...);
}

static void simplifyLoops(Function &function) {
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  for (Loop *loop : loops)
    simplifyLoop(loop, &dominators, &loops, /*SE=*/nullptr,
                 /*AC=*/nullptr,
                 /*MSSAU=*/nullptr, /*PreserveLCSSA=*/false);
}

static void unifyLoopExits(Function &function) {
  // Inline assembly that jumps is refused later, and LLVM's passes may not know
  // it.
  if (any_of(instructions(function), IsaPred<CallBrInst>))
    return;
  FunctionAnalysisManager analyses;
  addAnalyses<AssumptionAnalysis, DominatorTreeAnalysis, LazyValueAnalysis,
              LoopAnalysis, PassInstrumentationAnalysis, TargetIRAnalysis,
              TargetLibraryAnalysis>(analyses);
  LowerSwitchPass().run(function, analyses);
  removeUnreachableBlocks(function);
  simplifyLoops(function);
  analyses.clear();
  UnifyLoopExitsPass().run(function, analyses);
  simplifyLoops(function);
}

/// Joining the exits of a loop takes the square of their number.
constexpr size_t kMaxEdges = 300;

void mlir::dxil::untangle(Function &function) {
  size_t edges = 0;
  for (BasicBlock &block : function)
    edges += succ_size(&block);
  // The way out of a loop decides which lanes meet.
  auto isConvergent = [](Instruction &instruction) {
    auto *call = dyn_cast<CallBase>(&instruction);
    return call &&
           (call->isConvergent() ||
            call->getCalledOperand()->getName() == "llvm.dx.loop.iteration");
  };
  if (edges <= kMaxEdges && none_of(instructions(function), isConvergent))
    unifyLoopExits(function);
}

void mlir::dxil::untangleKernel(Function &function) {
  // For each loop, LLVM goes over much of the function again.
  constexpr size_t kMaxLoopsTimesBlocks = 1'000'000;
  constexpr unsigned kMaxDepth = 32;
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  bool isTangled = any_of(function, [&](BasicBlock &block) {
    return isa<SwitchInst>(block.getTerminator()) && loops.getLoopFor(&block);
  });
  auto all = loops.getLoopsInPreorder();
  if (all.size() * function.size() > kMaxLoopsTimesBlocks)
    return;
  for (Loop *loop : all) {
    SmallVector<BasicBlock *> exits;
    loop->getExitBlocks(exits);
    if (exits.size() > kMaxEdges || loop->getLoopDepth() > kMaxDepth)
      return;
    isTangled |=
        !all_equal(exits) || (!exits.empty() && loop->getParentLoop() &&
                              !loop->getParentLoop()->contains(exits.front()));
  }
  if (isTangled)
    unifyLoopExits(function);
}
