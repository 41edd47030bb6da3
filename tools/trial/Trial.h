// LLVM's and MLIR's binary readers trust their input. Corrupt bytes make them
// crash, spoil the heap or take all memory, so a tool first runs them in a
// child process.

#ifndef DXIL_TOOLS_TRIAL_TRIAL_H
#define DXIL_TOOLS_TRIAL_TRIAL_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <string>

namespace mlir::dxil {

/// A `ReadingTrial` that runs `read` in a silent copy of this process. It
/// complains if that crashes, takes far more time or memory than `bytes` need,
/// or cannot be run. Without `fork`, it is no trial and has no complaint.
std::string tryInChild(StringRef subject, llvm::MemoryBufferRef bytes,
                       function_ref<std::string()> read);

} // namespace mlir::dxil

#endif // DXIL_TOOLS_TRIAL_TRIAL_H
