// Where in a plain function's parameters, or in its result, each semantic is.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_BOUNDSEMANTICS_H
#define DXIL_LIB_TRANSLATE_IMPORT_BOUNDSEMANTICS_H

#include "lib/Translate/Import/Semantics.h"
#include "lib/Translate/Import/Slots.h"

namespace mlir::dxil {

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

#endif // DXIL_LIB_TRANSLATE_IMPORT_BOUNDSEMANTICS_H
