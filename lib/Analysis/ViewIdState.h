// `dx.viewIdState`: which outputs depend on the view ID, and on which inputs.
// The runtime learns from it what has to be kept for each view.

#ifndef DXIL_LIB_ANALYSIS_VIEWIDSTATE_H
#define DXIL_LIB_ANALYSIS_VIEWIDSTATE_H

#include "dialect/DXIL/Instructions.h"

namespace mlir::dxil {

constexpr unsigned kStreams = 4;

/// The packed scalars of a signature's stream, four to a row, up to the last.
uint32_t countScalars(EntryOp entry, SignatureKind kind, unsigned stream = 0);

/// How one signature, or one stream of it, depends on another. A mask has a bit
/// for each scalar of the outputs, in whole words.
struct Dependencies {
  uint32_t getMaskWords() const { return llvm::divideCeil(outputs, 32); }

  uint32_t inputs = 0;
  uint32_t outputs = 0;
  /// One mask, if the shader uses the view ID.
  SmallVector<uint32_t> onViewID;
  /// A mask for each scalar of the inputs.
  SmallVector<uint32_t> onInputs;
};

/// Those of the entry's `viewIdState`. If it has none that fits its signatures,
/// they are traced, or else every output is said to depend on everything.
SmallVector<Dependencies> getDependencies(EntryOp entry, bool usesViewID);

/// The words of the metadata; none if the signatures have nothing packed.
SmallVector<int32_t> encodeViewIdState(EntryOp entry, bool usesViewID);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_VIEWIDSTATE_H
