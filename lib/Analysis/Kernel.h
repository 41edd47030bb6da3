// What import has recorded of a module whose entry was a GPU kernel.

#ifndef DXIL_LIB_ANALYSIS_KERNEL_H
#define DXIL_LIB_ANALYSIS_KERNEL_H

#include "mlir/IR/BuiltinOps.h"

#include <array>

namespace mlir::dxil {

/// The function attribute that marks such an entry.
constexpr StringLiteral kKernelKeyword = "dx.kernel";
constexpr StringLiteral kGroupSizeKeyword = "hlsl.numthreads";
constexpr StringLiteral kWaveSizeKeyword = "hlsl.wavesize";

/// Memory that all threads share, in every triple for a GPU.
constexpr unsigned kDeviceAddressSpace = 1;

/// A kernel's by-value arguments and its group counts are each at `b0`.
constexpr uint32_t kArgumentSpace = 0;
constexpr uint32_t kGroupCountSpace = 1;

/// A kernel's made-up addresses tell the kind of memory. A thread's own lies
/// below `kFirstSharedAddress`.
constexpr uint64_t kFirstSharedAddress = 0x4000'0000;
constexpr uint64_t kFirstDeviceAddress = 0x6000'0000;
/// The buffer at `uN` starts at N + 1 times this.
constexpr uint64_t kBufferSpan = uint64_t{1} << 32;

struct Kernel {
  explicit Kernel(ModuleOp module);

  static bool isIn(ModuleOp module);

  /// The address of the buffer that `root` points into, if it has one.
  std::optional<uint64_t> findBufferAddress(Value root) const;

  bool exists = false;
  /// Whether a pointer has room for the address of a buffer.
  bool addressesBuffers = false;
  std::array<int64_t, 3> groupSize = {1, 1, 1};
  /// Zero if the device chooses.
  int64_t waveSize = 0;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_KERNEL_H
