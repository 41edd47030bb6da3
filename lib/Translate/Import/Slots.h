// A plain function's parameters and result, and the scalars in them.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_SLOTS_H
#define DXIL_LIB_TRANSLATE_IMPORT_SLOTS_H

#include "dialect/DXIL/Dialect.h"
#include "llvm/IR/Function.h"

#include <deque>

namespace mlir::dxil {

/// A parameter or the result, seen as memory.
struct Slot {
  /// Null for a result that is returned as a value.
  llvm::Argument *argument = nullptr;
  /// Null if it is behind a pointer, and the IR does not record its fields.
  llvm::Type *type = nullptr;
  /// In bytes. Without a type it may be 0, until the semantics are bound.
  uint64_t size = 0;
};

/// The outputs are the result, and then the pointers that are only written.
FailureOr<SmallVector<Slot>> findSlots(llvm::Function &function,
                                       SignatureKind kind);

/// For an error: "the result", or the parameter by its number and name.
std::string describeSlot(const llvm::Argument *argument);

struct Scalar {
  /// A position in the list of slots.
  size_t slot;
  uint64_t offset;
  /// In memory, where a bool is any integer.
  llvm::Type *type;
};

/// A scalar that has no semantic yet.
struct FreeScalar : Scalar {
  /// If a field starts here: how many scalars it has, and how many in a row.
  uint32_t count = 0;
  uint32_t columns = 0;
  bool isSecondOfPair = false;
  /// The bytes that are taken, if it packs several values.
  uint64_t taken = 0;
};

/// Appends the scalars of a `type` that lies at `offset` in a slot.
void addFields(std::deque<FreeScalar> &free, const llvm::Module &module,
               size_t slot, llvm::Type *type, uint64_t offset);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_SLOTS_H
