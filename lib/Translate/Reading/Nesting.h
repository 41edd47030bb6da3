// Finds nesting in text that would overflow a parser's stack, or stall it.

#ifndef DXIL_LIB_TRANSLATE_READING_NESTING_H
#define DXIL_LIB_TRANSLATE_READING_NESTING_H

#include "lib/Translate/Reading/Format.h"

namespace mlir::dxil {

/// The first bracket that is nested too deeply, if any.
const char *findDeepBracket(StringRef text, Format format);

/// In LLVM IR, the name of a type that holds far too long a chain of others.
const char *findDeepNamedType(StringRef text);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_NESTING_H
