// Tells what a file is from its content.

#ifndef DXIL_LIB_TRANSLATE_READING_FORMAT_H
#define DXIL_LIB_TRANSLATE_READING_FORMAT_H

#include "mlir/IR/Location.h"

namespace llvm {
class SourceMgr;
} // namespace llvm

namespace mlir::dxil {

enum class Format : uint8_t { LLVMText, LLVMBitcode, MLIR, Container };

/// If the main buffer is text with a byte order mark (UTF-8 or UTF-16) or with
/// carriage returns, replaces it with plain UTF-8 that has the same lines.
void decodeText(llvm::SourceMgr &sources);

/// Whether the main buffer, once decoded, has nothing but comments.
bool isEmpty(const llvm::SourceMgr &sources);

/// What the main buffer starts like, once decoded.
std::optional<Format> guessFormat(const llvm::SourceMgr &sources);

/// The format of the main buffer, once decoded. Anything that no parser should
/// be given is an error that says what it seems to be.
FailureOr<Format> identifyFormat(const llvm::SourceMgr &sources,
                                 MLIRContext *context);

/// Refuses text so deeply nested that its parser would overflow the stack.
LogicalResult checkNesting(const llvm::SourceMgr &sources, Format format,
                           MLIRContext *context);

/// The main buffer as a whole, or the position `at` in it.
Location locateInFile(const llvm::SourceMgr &sources, MLIRContext *context,
                      const char *at = nullptr);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_FORMAT_H
