// Makes a compute shader of an OpenCL, CUDA, Rust or MLIR kernel.

#ifndef DXIL_LIB_TRANSLATE_KERNEL_KERNEL_H
#define DXIL_LIB_TRANSLATE_KERNEL_KERNEL_H

#include "lib/Translate/Import/ShaderMetadata.h"
#include "llvm/IR/IRBuilder.h"

namespace mlir::dxil {

/// On the entry: a dictionary for each of the kernel's arguments, with where
/// the host puts it.
constexpr StringLiteral kArgumentsAttrName = "dx.arguments";
/// On what is left of a device variable: the register of its buffer.
constexpr StringLiteral kBufferAttrName = "dx.buffer";

/// Whether the options or the module ask for a kernel to be compiled.
bool wantsKernel(const llvm::Module &module, const ImportOptions &options,
                 const Target &target);

struct KernelEntry {
  llvm::Function *function;
  /// How many registers from `u0` on are taken.
  unsigned numBuffers = 0;
  bool hasWavesOf32 = false;
};

/// Before normalization: gives the module an entry that runs the kernel.
FailureOr<KernelEntry> makeKernelEntry(llvm::Module &module,
                                       const KernelOptions &options,
                                       const Target &target, Location file,
                                       SymbolAttributes &attributes);

/// After it, when it is known what the kernel reaches.
LogicalResult finishKernel(KernelEntry entry, const KernelOptions &options,
                           SymbolAttributes &attributes);

//===- The parts ----------------------------------------------------------===//

/// Builds the values of the kernel's arguments in its entry.
FailureOr<SmallVector<llvm::Value *>>
buildArguments(llvm::Function &kernel, const KernelOptions &options,
               KernelEntry &entry, llvm::IRBuilder<> &builder,
               SymbolAttributes &attributes);
/// Lets the code read a by-value struct that it never writes where the host put
/// it, and not from a copy.
void readArgumentsInPlace(llvm::Function &entry);

/// A pointer to the start of the entry's next buffer.
llvm::Value *buildNextBuffer(KernelEntry &entry, llvm::IRBuilder<> &builder,
                             llvm::Type *pointer, StringRef name);
/// Groupshared memory whose size comes from `flag`.
FailureOr<llvm::GlobalVariable *> makeSharedMemory(llvm::GlobalObject &user,
                                                   uint64_t bytes,
                                                   const Twine &name,
                                                   StringRef flag);

/// Keeps normalization from trusting the initial values of device variables,
/// which the host and other kernels may change.
void markDeviceVariables(llvm::Module &module);
/// Moves device variables to buffers, and sizes `extern __shared__` memory.
LogicalResult placeVariables(KernelEntry &entry, const KernelOptions &options,
                             SymbolAttributes &attributes);

/// Makes a panic or a failed assertion end its thread.
void endThreadsAtPanics(llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_KERNEL_KERNEL_H
