// Where in a plain function's parameters, or in its result, each semantic is.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_SLOTS_H
#define DXIL_LIB_TRANSLATE_IMPORT_SLOTS_H

#include "dialect/DXIL/SystemValues.h"
#include "lib/Translate/Import/Semantics.h"
#include "llvm/IR/Function.h"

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

struct Scalar {
  /// A position in the list of slots.
  size_t slot;
  uint64_t offset;
  /// In memory, where a bool is any integer.
  llvm::Type *type;
};

struct BoundSemantic {
  /// It has its type.
  Semantic semantic;
  SystemValue system = SystemValue::None;
  /// Row after row.
  SmallVector<Scalar, 4> scalars;
};

/// Gives the semantics, in order, to the fields of the slots.
FailureOr<SmallVector<BoundSemantic, 0>>
bindSemantics(llvm::Function &function, MutableArrayRef<Slot> slots,
              ArrayRef<Semantic> semantics, ShaderKind stage,
              SignatureKind kind);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_SLOTS_H
