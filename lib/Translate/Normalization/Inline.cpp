// Inlines from the roots down, so that each instruction of the result is copied
// once, however deep the calls go.

#include "lib/Translate/Normalization/Normalize.h"
#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace mlir;
using namespace mlir::dxil;

static bool isInlinable(const llvm::CallBase *call) {
  const llvm::Function *callee = call ? call->getCalledFunction() : nullptr;
  return callee && !callee->isDeclaration();
}

static SmallVector<llvm::CallBase *> findCalls(llvm::Function &function) {
  SmallVector<llvm::CallBase *> calls;
  for (llvm::Instruction &instruction : llvm::instructions(function))
    if (auto *call = dyn_cast<llvm::CallBase>(&instruction); isInlinable(call))
      calls.push_back(call);
  return calls;
}

/// A depth-first search with its own stack, since call chains can be long.
static LogicalResult checkNoRecursion(ArrayRef<llvm::Function *> roots) {
  struct Frame {
    llvm::Function *function;
    SmallVector<llvm::CallBase *> calls;
  };
  SmallVector<Frame> stack;
  DenseMap<llvm::Function *, bool> isOnStack;
  auto enter = [&](llvm::Function *function) {
    if (isOnStack.try_emplace(function, true).second)
      stack.push_back({function, findCalls(*function)});
  };
  for (llvm::Function *root : roots) {
    for (enter(root); !stack.empty();) {
      if (stack.back().calls.empty()) {
        isOnStack[stack.pop_back_val().function] = false;
        continue;
      }
      llvm::CallBase *call = stack.back().calls.pop_back_val();
      llvm::Function *callee = call->getCalledFunction();
      if (isOnStack.lookup(callee))
        return errorAt(*call) << "DXIL has no recursion, but '"
                              << llvm::demangle(callee->getName())
                              << "' is called while it runs (Flow.NoRecursion)";
      enter(callee);
    }
  }
  return success();
}

namespace {

class Inliner {
public:
  LogicalResult flatten(llvm::Function &root);

private:
  LogicalResult inlineAll(SmallVector<llvm::CallBase *> calls);

  /// Also ends recursion through function pointers, which no search finds.
  uint64_t copiedInstructions = 0;
};

} // namespace

LogicalResult Inliner::inlineAll(SmallVector<llvm::CallBase *> calls) {
  // The last call goes first: splitting a block moves all that follows a call.
  while (!calls.empty()) {
    llvm::CallBase &call = *calls.pop_back_val();
    llvm::Function &callee = *call.getCalledFunction();
    copiedInstructions += callee.getInstructionCount();
    if (copiedInstructions > kMaxInlinedInstructions)
      return errorAt(call) << "the number of instructions copied by inlining "
                              "is over the limit of "
                           << kMaxInlinedInstructions;
    llvm::InlineFunctionInfo info;
    llvm::InlineResult result =
        llvm::InlineFunction(call, info, /*MergeAttributes=*/false,
                             /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false);
    if (!result.isSuccess())
      return errorAt(call) << "cannot inline '"
                           << llvm::demangle(callee.getName())
                           << "': " << result.getFailureReason();
    llvm::copy_if(info.InlinedCallSites, std::back_inserter(calls),
                  isInlinable);
  }
  return success();
}

LogicalResult Inliner::flatten(llvm::Function &root) {
  // Promotion can reveal the target of a call through a pointer.
  for (unsigned round = 0; round < kMaxInliningRounds; ++round) {
    SmallVector<llvm::CallBase *> calls = findCalls(root);
    if (calls.empty())
      return success();
    if (round > 0 && failed(checkNoRecursion(&root)))
      return failure();
    if (failed(inlineAll(std::move(calls))))
      return failure();
    simplifyBody(root);
  }
  return errorAt(root) << "the depth of calls through function pointers is "
                          "over the limit of "
                       << kMaxInliningRounds;
}

LogicalResult dxil::inlineCalls(ArrayRef<llvm::Function *> roots) {
  if (failed(checkNoRecursion(roots)))
    return failure();
  Inliner inliner;
  for (llvm::Function *root : roots)
    if (failed(inliner.flatten(*root)))
      return failure();
  return success();
}
