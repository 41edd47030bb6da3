// Lays out a struct that the IR knows only by a pointer, as it does in Rust and
// in optimized C. The types of the fields come from their semantics.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_UNTYPEDSTRUCT_H
#define DXIL_LIB_TRANSLATE_IMPORT_UNTYPEDSTRUCT_H

#include "lib/Translate/Import/Semantics.h"
#include "llvm/IR/Argument.h"

#include <vector>

namespace mlir::dxil {

struct StructLayout {
  struct Field {
    auto operator<=>(const Field &) const = default;

    uint64_t offset;
    /// From one row to the next, and from one column; 0 if there is only one.
    uint64_t rowStride;
    uint64_t columnStride;
  };

  std::vector<Field> fields;
  uint64_t size = 0;
};

/// For a bool, these are of its first byte.
uint64_t getMemorySize(ComponentType type);
llvm::Type *getMemoryType(ComponentType type, llvm::LLVMContext &context);

/// Up to two layouts that agree with all that the IR says of `pointer`. If
/// `size` is not 0, a layout has only the first semantics, which fill that many
/// bytes.
SmallVector<StructLayout, 2> findLayouts(llvm::Argument &pointer, uint64_t size,
                                         ArrayRef<Semantic> semantics);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_UNTYPEDSTRUCT_H
