#include "lib/Translate/Import/ConvergenceTokens.h"

#include "dialect/DX/Intrinsics.h"
#include "lib/Translate/Import/Strays.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

/// Calls the intrinsic that the op `Marker` is imported from.
template <typename Marker>
static CallInst *createMarker(IRBuilder<> &builder, Type *result,
                              ArrayRef<Value *> operands,
                              const Instruction &cause) {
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

static void markStrays(const mlir::dxil::Strays &strays) {
  DenseMap<BasicBlock *, CallInst *> iterations;
  for (auto [blockAndHeader, last] : strays) {
    BasicBlock *header = blockAndHeader.second;
    IRBuilder<> builder(&*header->getFirstNonPHIIt());
    CallInst *&iteration = iterations[header];
    if (!iteration)
      iteration = createMarker<mlir::dx::LoopIterationOp>(
          builder, builder.getInt32Ty(), {}, *last);
    builder.SetInsertPoint(last->getNextNode());
    createMarker<mlir::dx::StillInIterationOp>(builder, builder.getVoidTy(),
                                               iteration, *last);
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

/// When clang's optimizer removes a loop, it can leave poison for its token.
static void warnOfLostTokens(Function &function,
                             const mlir::dxil::WaveFunctions &waveFunctions) {
  for (Instruction &instruction : instructions(function)) {
    auto *call = dyn_cast<CallInst>(&instruction);
    if (call && waveFunctions.contains(call->getCalledFunction()) &&
        mlir::dxil::hasLostToken(*call))
      mlir::emitWarning(mlir::dxil::getSourceOrigin(*call))
          << "the convergence token of this wave operation is poison, so it "
             "may see other lanes than in the source; compile the source "
             "without optimization";
  }
}

void mlir::dxil::translateConvergenceTokens(Module &module) {
  auto declares = [&](StringRef prefix) {
    return any_of(module, [&](Function &function) {
      return function.getName().starts_with(prefix);
    });
  };
  bool hasTokens = declares("llvm.experimental.convergence.");
  // Such a module has been here before.
  if (!hasTokens && declares("llvm.dx.loop.iteration"))
    return;
  WaveFunctions waveFunctions = findWaveFunctions(module);
  for (Function *function : waveFunctions) {
    if (function->isDeclaration())
      continue;
    if (!function->isDefTriviallyDead())
      warnOfLostTokens(*function, waveFunctions);
    markStrays(findStrays(*function, waveFunctions));
  }
  if (hasTokens || !waveFunctions.empty())
    eraseTokens(module);
}
