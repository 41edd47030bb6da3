// The steps that give control flow the shape that drivers expect.

#ifndef DXIL_LIB_LEGALIZE_CONTROLFLOW_STEPS_H
#define DXIL_LIB_LEGALIZE_CONTROLFLOW_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step kMakeBlocks;
extern const Step kShapeLoopExits;

// The parts of `shapeLoopExits`.

/// Replaces each `dx.still.in.iteration` with an edge back into its loop.
StepResult keepWaveOperationsInLoops(ModuleOp module, RewriterBase &rewriter);

/// Returns whether `body` had a jump out of several loops that could be split.
bool leaveOneLoopAtATime(Region &body, RewriterBase &rewriter);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_CONTROLFLOW_STEPS_H
