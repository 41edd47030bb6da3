// The attributes of functions and parameters that LLVM 3.7 knows.

#ifndef DXIL_DIALECT_DXIL_KEYWORDS_H
#define DXIL_DIALECT_DXIL_KEYWORDS_H

#include "mlir/IR/Types.h"

#include <optional>

namespace mlir::dxil {

constexpr llvm::StringLiteral kFastCall = "fastcc";

/// The bitcode kind of a function attribute, by its keyword in LLVM IR.
std::optional<unsigned> getFunctionAttributeKind(llvm::StringRef keyword);

/// Whether `keyword` is one of DXIL's string attributes, as `key` or
/// `key=value`, or the calling convention `fastcc`.
bool isDXILKeyword(llvm::StringRef keyword);

/// The bitcode kind of a parameter's or result's attribute, by its name in the
/// `llvm` dialect.
std::optional<unsigned> getParameterAttributeKind(llvm::StringRef name);

/// Whether a `dxil.func` may pass this type with the attribute of this name.
bool fitsParameter(llvm::StringRef name, Type type);

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_KEYWORDS_H
