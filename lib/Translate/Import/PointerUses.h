// What a function does through a pointer that it is passed.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_POINTERUSES_H
#define DXIL_LIB_TRANSLATE_IMPORT_POINTERUSES_H

#include "mlir/Support/LLVM.h"
#include "llvm/IR/Argument.h"

namespace mlir::dxil {

struct PointerUses {
  /// A load or a store, in bytes from the pointer.
  struct Access {
    uint64_t begin;
    uint64_t end;
    /// A run-time index is left out of the two numbers.
    bool isIndexed;
  };

  /// The function's calls must have been inlined.
  explicit PointerUses(llvm::Argument &pointer);

  SmallVector<Access> accesses;
  bool isRead = false;
  bool isWritten = false;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_POINTERUSES_H
