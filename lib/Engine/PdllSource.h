// Reads PDLL files before mlir-pdll does, for what that would get wrong.

#ifndef DXIL_LIB_ENGINE_PDLLSOURCE_H
#define DXIL_LIB_ENGINE_PDLLSOURCE_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringSet.h"

namespace mlir::dxil {

/// The names that a file and the PDLL files that it includes define.
struct PdllNames {
  llvm::StringSet<> all;
  /// The constraints and rewrites whose body is C++.
  llvm::StringSet<> inCpp;
};

/// Fails, printing why, on a `type<"...">` or `attr<"...">` that
/// mlir-pdll cannot parse: it would crash on the first, and drop the second.
FailureOr<PdllNames> scanPdll(StringRef path, ArrayRef<std::string> includeDirs,
                              raw_ostream &errors);

/// The file that declares the prelude's guards and builders.
constexpr StringLiteral kPdllNativesFile = "PreludeNatives.pdll";

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_PDLLSOURCE_H
