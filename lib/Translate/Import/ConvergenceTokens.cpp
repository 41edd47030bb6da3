#include "lib/Translate/Import/ConvergenceTokens.h"

#include "dialect/DX/Intrinsics.h"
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

/// A wave call just before a `break` has the token of a loop that its block has
/// left. For such a block and the header of that loop, this has the last call.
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

/// Calls the intrinsic that the op `Marker` is imported from.
template <typename Marker>
static CallInst *createMarker(IRBuilder<> &builder, Type *result,
                              ArrayRef<Value *> operands,
                              const CallInst &cause) {
  auto *type = FunctionType::get(
      result, map_to_vector(operands, std::mem_fn(&Value::getType)),
      /*isVarArg=*/false);
  CallInst *marker = builder.CreateCall(
      builder.GetInsertBlock()->getModule()->getOrInsertFunction(
          ("llvm." + Marker::getOperationName()).str(), type),
      operands);
  marker->setMetadata(mlir::dxil::kOriginKind,
                      cause.getMetadata(mlir::dxil::kOriginKind));
  return marker;
}

static void markStrays(const Strays &strays) {
  DenseMap<BasicBlock *, CallInst *> iterations;
  for (auto [blockAndHeader, call] : strays) {
    BasicBlock *header = blockAndHeader.second;
    IRBuilder<> builder(&*header->getFirstNonPHIIt());
    CallInst *&iteration = iterations[header];
    if (!iteration)
      iteration = createMarker<mlir::dx::LoopIterationOp>(
          builder, builder.getInt32Ty(), {}, *call);
    builder.SetInsertPoint(call->getNextNode());
    createMarker<mlir::dx::StillInIterationOp>(builder, builder.getVoidTy(),
                                               iteration, *call);
  }
}

static void eraseTokens(Module &module) {
  SmallVector<Instruction *> tokens;
  for (Function &function : module) {
    for (Instruction &instruction :
         make_early_inc_range(instructions(function))) {
      auto *call = dyn_cast<CallBase>(&instruction);
      if (call && isa<ConvergenceControlInst>(call)) {
        tokens.push_back(call);
      } else if (call && call->countOperandBundlesOfType(
                             LLVMContext::OB_convergencectrl)) {
        CallBase *plain = CallBase::removeOperandBundle(
            call, LLVMContext::OB_convergencectrl, call->getIterator());
        plain->copyMetadata(*call);
        plain->takeName(call);
        call->replaceAllUsesWith(plain);
        call->eraseFromParent();
      }
    }
  }
  for (Instruction *token : tokens) {
    token->replaceAllUsesWith(PoisonValue::get(token->getType()));
    token->eraseFromParent();
  }
}

void mlir::dxil::translateConvergenceTokens(Module &module) {
  auto makesTokens = [](Function &function) {
    return function.getName().starts_with("llvm.experimental.convergence.");
  };
  if (none_of(module, makesTokens))
    return;
  SetVector<Function *> waveFunctions = findWaveFunctions(module);
  for (Function *function : waveFunctions)
    markStrays(findStrays(*function, waveFunctions));
  eraseTokens(module);
}
