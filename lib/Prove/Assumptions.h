// What the facts of guards and builders mean. A firing is first proved with its
// own constants and without these, which checks the C++ behind them.

#ifndef DXIL_LIB_PROVE_ASSUMPTIONS_H
#define DXIL_LIB_PROVE_ASSUMPTIONS_H

#include "lib/Prelude/Facts.h"
#include "lib/Prove/Evaluator.h"

namespace mlir::dxil::prove {

/// Gives the value that a builder has made the term that the fact states.
void define(const Fact &fact, Scene &scene, Evaluator &evaluator,
            Layout &layout);
/// Adds the fact to the scene's premises.
void assume(const Fact &fact, Scene &scene, Evaluator &evaluator,
            Layout &layout);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_ASSUMPTIONS_H
