// Half of what clang writes is functions that it has already inlined. They are
// cut from the text, so that no time goes into parsing and verifying them.

#ifndef DXIL_LIB_TRANSLATE_READING_UNREACHED_H
#define DXIL_LIB_TRANSLATE_READING_UNREACHED_H

#include "mlir/Support/LLVM.h"

#include <optional>
#include <string>

namespace mlir::dxil {

/// LLVM's text without the functions that cannot be an entry or an export, and
/// that nothing else that stays names. All else keeps its line and column. What
/// is not plainly such a function stays, for the parser to judge. None if all
/// stays.
std::optional<std::string> cutUnreachedFunctions(StringRef text);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_UNREACHED_H
