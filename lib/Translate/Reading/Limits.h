// The limits on input that docs/limits.md states.

#ifndef DXIL_LIB_TRANSLATE_READING_LIMITS_H
#define DXIL_LIB_TRANSLATE_READING_LIMITS_H

#include "mlir/Support/LLVM.h"

#include <cstdint>

namespace llvm {
class Module;
} // namespace llvm

namespace mlir::dxil {

constexpr uint64_t maxIntegerWidth = 1024;
constexpr uint64_t maxLanes = 1024;
constexpr uint64_t maxTypeNesting = 64;
constexpr uint64_t maxObjectBytes = 16 << 20;
/// For a struct or an array that is a value, not an object in memory.
constexpr uint64_t maxScalarsInValue = 16384;
/// In text. The parsers recurse for each bracket.
constexpr uint64_t maxBracketNesting = 256;
constexpr uint64_t maxInlinedInstructions = 1000000;
/// Each round resolves one more level of calls through function pointers.
constexpr uint64_t maxInliningRounds = 32;

/// Checks every type and object. The module need not have been verified.
LogicalResult checkLimits(llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_LIMITS_H
