// The forms in which a module is written.

#ifndef DXIL_LIB_COMPILER_OUTPUT_H
#define DXIL_LIB_COMPILER_OUTPUT_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace mlir::dxil {

enum class OutputFormat : uint8_t { Mlir, Llvm, Bitcode, Container, Bytecode };

/// `.mlir`, `.ll`, `.bc`, `.dxil` or `.mlirbc`.
StringRef getExtension(OutputFormat format);
std::optional<OutputFormat> getFormatOfPath(StringRef path);
/// By the name that --emit takes.
std::optional<OutputFormat> getFormatOfName(StringRef name);

LogicalResult writeModule(ModuleOp module, OutputFormat format,
                          raw_ostream &os);

/// Whether two paths name one file, which need not exist. `-` is no file.
bool isSameFile(StringRef first, StringRef second);

/// Gives the file at `path` all of `bytes`, or leaves it as it was. `-` is
/// standard output.
llvm::Error writeFile(StringRef path, StringRef bytes);

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_OUTPUT_H
