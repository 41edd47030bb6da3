// The shader flags, at their bits in the module's metadata.

#ifndef DXIL_LIB_ANALYSIS_FLAGBITS_H
#define DXIL_LIB_ANALYSIS_FLAGBITS_H

#include <cstdint>

namespace mlir::dxil::flag {

// A feature without a bit of its own, -1, gets one that nothing sets.
#define SHADER_FEATURE_FLAG(FeatureBit, ModuleBit, Name, Text)                 \
  constexpr uint64_t k##Name = 1ULL << ((ModuleBit) & 63);
#define DXIL_MODULE_FLAG(ModuleBit, Name, Text)                                \
  constexpr uint64_t k##Name = 1ULL << (ModuleBit);
#include "llvm/BinaryFormat/DXContainerConstants.def"

// Only a library's functions have these, at their bits among the features.
constexpr uint64_t kUsesDerivatives = 1ULL << 40;
constexpr uint64_t kRequiresGroup = 1ULL << 41;
constexpr uint64_t kOfFunctions = kUsesDerivatives | kRequiresGroup;

} // namespace mlir::dxil::flag

#endif // DXIL_LIB_ANALYSIS_FLAGBITS_H
