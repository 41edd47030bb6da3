// Gives the inputs or outputs of a vertex or pixel shader their registers.
// Stages meet by register, so these are the ones that `dxc` gives by default.

#ifndef DXIL_LIB_ANALYSIS_PACKING_H
#define DXIL_LIB_ANALYSIS_PACKING_H

#include "lib/Analysis/DeclaredSignature.h"

namespace mlir::dxil {

/// DXIL's signature for the declared elements. A place or an interpolation that
/// one has is kept. Fails, at `loc`, if one finds no room.
FailureOr<SmallVector<ElementAttr>>
packSignature(ArrayRef<ElementAttr> declared, ShaderKind stage,
              SignatureKind kind, const Target &target, Location loc);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_PACKING_H
