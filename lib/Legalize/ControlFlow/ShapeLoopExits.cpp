#include "lib/Legalize/ControlFlow/Steps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::dxil;

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  StepResult result = keepWaveOperationsInLoops(module, rewriter);
  if (result == StepResult::Failed)
    return result;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    if (leaveOneLoopAtATime(function.getBody(), rewriter))
      result = StepResult::Changed;
  return result;
}

constexpr Step dxil::kShapeLoopExits{
    "ShapeLoopExits", run,
    "a wave operation before a break => one in its loop; a jump out of "
    "several loops => a jump out of each"};
