// mlir-pdll believes `let x: Op<a.b> = y;` and tests nothing, whatever op y is.

#ifndef DXIL_LIB_ENGINE_PDLLOPNAMES_H
#define DXIL_LIB_ENGINE_PDLLOPNAMES_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::dxil {

class PdllOpNames {
public:
  using Refuse = function_ref<void(StringRef token, const Twine &why)>;

  /// Refuses each such `let` whose value is not known to be that op. A file
  /// comes after those that it includes, and its tokens must outlive this.
  void check(ArrayRef<StringRef> tokens, Refuse refuse);

private:
  StringRef getGiven(ArrayRef<StringRef> expression) const;
  StringRef takeDemanded(ArrayRef<StringRef> &constraints) const;

  /// The op that a variable is, or that a function gives.
  llvm::StringMap<StringRef> given;
  /// The op that a constraint takes.
  llvm::StringMap<StringRef> demanded;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_PDLLOPNAMES_H
