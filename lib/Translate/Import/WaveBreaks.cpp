#include "lib/Translate/Import/WaveBreaks.h"

#include "lib/Translate/Reading/Origin.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

static bool seesActiveLanes(const Function &intrinsic) {
  StringRef name = intrinsic.getName();
  return name.starts_with("llvm.dx.quad.") ||
         (name.starts_with("llvm.dx.wave.") &&
          !name.starts_with("llvm.dx.wave.get"));
}

/// The wave intrinsics, and the functions that call one however indirectly.
static SetVector<Function *> findWaveFunctions(Module &module) {
  SetVector<Function *> found;
  for (Function &function : module)
    if (seesActiveLanes(function))
      found.insert(&function);
  for (size_t next = 0; next < found.size(); ++next)
    for (User *user : found[next]->users())
      if (auto *call = dyn_cast<CallInst>(user))
        found.insert(call->getFunction());
  return found;
}

/// The `convergence.loop` that a call depends on, or null.
static ConvergenceControlInst *getLoopToken(CallInst *call) {
  for (unsigned index : seq(call->getNumOperandBundles())) {
    OperandBundleUse bundle = call->getOperandBundleAt(index);
    if (bundle.getTagID() != LLVMContext::OB_convergencectrl ||
        bundle.Inputs.empty())
      continue;
    auto *token = dyn_cast<ConvergenceControlInst>(bundle.Inputs.front());
    return token && token->isLoop() ? token : nullptr;
  }
  return nullptr;
}

/// For a block and the header of a loop that it has left, its last wave call.
using Strays = MapVector<std::pair<BasicBlock *, BasicBlock *>, CallInst *>;

static Strays findStrays(Function &function,
                         const SetVector<Function *> &waveFunctions) {
  SmallVector<CallInst *> calls;
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallInst>(&instruction);
        call && waveFunctions.contains(call->getCalledFunction()) &&
        getLoopToken(call))
      calls.push_back(call);
  Strays strays;
  if (calls.empty())
    return strays;
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  for (CallInst *call : calls) {
    BasicBlock *block = call->getParent();
    // The input is not verified yet, so its tokens may depend on each other.
    SmallPtrSet<CallInst *, 4> seen;
    for (CallInst *token = getLoopToken(call);
         token && seen.insert(token).second; token = getLoopToken(token)) {
      BasicBlock *header = token->getParent();
      if (loops.isLoopHeader(header) &&
          !loops.getLoopFor(header)->contains(block) &&
          dominators.dominates(header, block))
        strays[{block, header}] = call;
    }
  }
  return strays;
}

void mlir::dxil::keepWaveOperationsInLoops(Module &module) {
  SetVector<Function *> waveFunctions = findWaveFunctions(module);
  GlobalVariable *zero = nullptr;
  for (Function *function : waveFunctions) {
    for (auto [edge, call] : findStrays(*function, waveFunctions)) {
      BasicBlock *block = call->getParent();
      BasicBlock *rest = block->splitBasicBlock(call->getNextNode());
      block->getTerminator()->eraseFromParent();
      IRBuilder<> builder(block);
      if (!zero) {
        // Drivers know DXC's name for it.
        auto *type = ArrayType::get(builder.getInt32Ty(), 1);
        zero = new GlobalVariable(
            module, type, /*isConstant=*/true, GlobalValue::InternalLinkage,
            Constant::getNullValue(type), "dx.break.cond");
        zero->setMetadata(originKind, function->getMetadata(originKind));
      }
      LoadInst *opaque =
          builder.CreateLoad(builder.getInt32Ty(), zero, /*isVolatile=*/true);
      builder.CreateCondBr(builder.CreateIsNull(opaque), rest, edge.second);
      for (PHINode &phi : edge.second->phis())
        phi.addIncoming(PoisonValue::get(phi.getType()), block);
    }
  }
}
