// LLVM's and MLIR's binary readers trust their input. Corrupt bytes make them
// crash, spoil the heap or take all memory, so they first run in a child.

#ifndef DXIL_LIB_TRANSLATE_READING_PROBE_H
#define DXIL_LIB_TRANSLATE_READING_PROBE_H

#include "mlir/Support/LLVM.h"

#include <string>

namespace mlir::dxil {

/// Runs `read` in a silent copy of this process, and gives the complaint that
/// it returns. Fails if it crashes or takes far more time or memory than an
/// input of `inputBytes` needs. Empty if it cannot tell.
FailureOr<std::string> probe(function_ref<std::string()> read,
                             size_t inputBytes);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_PROBE_H
