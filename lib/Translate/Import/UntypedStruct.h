// Lays out a struct that the IR knows only by a pointer, as it does in Rust and
// in optimized C. The types of the fields come from their semantics.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_UNTYPEDSTRUCT_H
#define DXIL_LIB_TRANSLATE_IMPORT_UNTYPEDSTRUCT_H

#include "lib/Translate/Import/Semantics.h"
#include "llvm/IR/Argument.h"

namespace mlir::dxil {

struct StructLayout {
  struct Field {
    bool operator==(const Field &) const = default;

    uint64_t offset;
    /// From one row to the next; 0 if there is only one.
    uint64_t stride;
  };

  SmallVector<Field> fields;
  uint64_t size = 0;
};

/// A bool takes a byte.
llvm::Type *getMemoryType(ComponentType type, llvm::LLVMContext &context);

/// The layouts that agree with all that the IR says of `pointer`. The rows of a
/// struct may be arrays of scalars, or vectors, which align further. If `size`
/// is not 0, a layout has only the first semantics, which fill that many bytes.
SmallVector<StructLayout, 2> findLayouts(llvm::Argument &pointer, uint64_t size,
                                         ArrayRef<Semantic> semantics);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_UNTYPEDSTRUCT_H
