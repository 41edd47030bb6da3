// The limits on input that docs/limits.md states.

#ifndef DXIL_LIB_TRANSLATE_READING_LIMITS_H
#define DXIL_LIB_TRANSLATE_READING_LIMITS_H

#include "mlir/Support/LLVM.h"

#include <cstdint>

namespace llvm {
class Module;
} // namespace llvm

namespace mlir::dxil {

constexpr uint64_t kMaxIntegerWidth = 1024;
constexpr uint64_t kMaxLanes = 1024;
constexpr uint64_t kMaxTypeNesting = 64;
constexpr uint64_t kMaxObjectBytes = 16 << 20;
/// For a struct or an array that is a value, not an object in memory.
constexpr uint64_t kMaxScalarsInValue = 16384;
/// In a type of DXIL that is read, with those of the structs in it.
constexpr uint64_t kMaxFieldsInType = 65536;
/// In text. The parsers recurse for each bracket.
constexpr uint64_t kMaxBracketNesting = 256;
/// Of metadata nodes that each name the next, and of such aliases in MLIR.
constexpr uint64_t kMaxMetadataChain = 20480;
constexpr uint64_t kMaxAliasChain = 8192;
constexpr uint64_t kMaxInlinedInstructions = 1000000;
/// Each round resolves one more level of calls through function pointers.
constexpr uint64_t kMaxInliningRounds = 32;

/// Checks every type and object. The module need not have been verified.
LogicalResult checkLimits(llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_LIMITS_H
