// How a shader's code uses its signatures.

#ifndef DXIL_LIB_ANALYSIS_SIGNATUREUSE_H
#define DXIL_LIB_ANALYSIS_SIGNATUREUSE_H

#include "dialect/DXIL/Instructions.h"

#include <array>

namespace mlir::dxil {

class SignatureUse {
public:
  explicit SignatureUse(EntryOp entry, bool withViewIdState = true);

  /// Each has a bit for a column of the element, from its own first.
  struct Masks {
    uint8_t used = 0;
    /// Reached by a row that is no constant.
    uint8_t indexed = 0;
  };
  Masks get(SignatureKind kind, size_t element) const {
    return masks[static_cast<size_t>(kind)][element];
  }

  /// The words of `dx.viewIdState`; none if the shader has no such metadata.
  ArrayRef<int32_t> getViewIdState() const { return viewIdState; }

private:
  std::array<SmallVector<Masks>, 3> masks;
  SmallVector<int32_t> viewIdState;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_SIGNATUREUSE_H
