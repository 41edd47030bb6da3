// What the builtins of OpenCL and of CUDA have in common.

#ifndef DXIL_LIB_PROVE_EFFECTS_KERNELS_H
#define DXIL_LIB_PROVE_EFFECTS_KERNELS_H

#include "lib/Prove/Effects/Accesses.h"
#include "lib/Prove/Effects/Waves.h"

namespace mlir::dxil::prove {

enum class Space : uint8_t { Private, Shared, Device };

/// Whether a kernel's made-up address lies in that kind of memory.
Term isInSpace(const Term &address, Space space);
/// How many groups the dispatch has, which the host puts in a constant buffer.
Term getGroupCount(Call &call, unsigned axis);
void waitForGroup(Lane &x);
/// Waits for the group, and combines `value`, which it calls for each thread.
Term reduceGroup(Lane &x, LLVM::AtomicBinOp kind, Type type,
                 function_ref<Scalar(unsigned thread)> value);

/// For a call whose arguments are a pointer and then the operands.
CallMeaning updating(LLVM::AtomicBinOp kind);
Scalars compareAndSwap(Call &call);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_EFFECTS_KERNELS_H
