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

/// A file as plain UTF-8, whose includes name the copies of their files.
struct PdllCopy {
  std::string path;
  std::string name;
  std::string text;
};

struct PdllSource {
  PdllNames names;
  /// The file and those that it includes, if any of them has a byte order mark,
  /// which mlir-pdll cannot read.
  std::vector<PdllCopy> copies;
};

/// Fails, printing why, on what mlir-pdll would crash on or drop: a
/// `type<"...">` or `attr<"...">` that it cannot parse, and an op name that it
/// would not test.
FailureOr<PdllSource> scanPdll(StringRef path,
                               ArrayRef<std::string> includeDirs,
                               raw_ostream &errors);

/// The file that declares the prelude's guards and builders.
constexpr StringLiteral kPdllNativesFile = "PreludeNatives.pdll";

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_PDLLSOURCE_H
