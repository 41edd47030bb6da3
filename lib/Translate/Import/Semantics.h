// The semantics of `--inputs` and `--outputs`, such as
// "SV_Position, nointerpolation uint2 IDS[3]".

#ifndef DXIL_LIB_TRANSLATE_IMPORT_SEMANTICS_H
#define DXIL_LIB_TRANSLATE_IMPORT_SEMANTICS_H

#include "dialect/DXIL/Dialect.h"

namespace mlir::dxil {

struct Semantic {
  /// As it was written.
  StringRef text;
  StringRef name;
  int32_t index = 0;
  Interpolation interpolation = Interpolation::None;
  /// If there is none, the field gives it, and the columns and rows too.
  std::optional<ComponentType> type;
  uint32_t columns = 1;
  uint32_t rows = 1;
  /// In bytes, in a struct whose type the IR does not record.
  std::optional<uint32_t> offset;
};

/// The result refers to `list`.
FailureOr<SmallVector<Semantic>> parseSemantics(StringRef list, Location loc);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_SEMANTICS_H
