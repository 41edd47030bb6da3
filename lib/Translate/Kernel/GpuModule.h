// Brings a kernel in MLIR's gpu dialect, and the dialects that go with it, to
// the llvm dialect.

#ifndef DXIL_LIB_TRANSLATE_KERNEL_GPUMODULE_H
#define DXIL_LIB_TRANSLATE_KERNEL_GPUMODULE_H

#include "lib/Translate/Import.h"

namespace mlir {
class RewritePatternSet;
} // namespace mlir

namespace mlir::dxil {

/// Loads none of them.
void registerGpuDialects(DialectRegistry &registry);

/// Leaves only the kernel and what it uses, and completes `options` from it.
/// Does nothing to a module without a `gpu.func` or a `func.func` as its
/// kernel.
LogicalResult lowerGpuKernel(ModuleOp module, KernelOptions &options);

//===- The parts ----------------------------------------------------------===//

/// Builtins become OpenCL's.
LogicalResult convertToLLVMDialect(ModuleOp module, unsigned waveSize);
void populateTargetPatterns(RewritePatternSet &patterns);
bool isWorkgroupMemory(Value memory);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_KERNEL_GPUMODULE_H
