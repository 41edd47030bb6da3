// The stages of legalization.

#ifndef DXIL_LIB_LEGALIZE_STAGES_H
#define DXIL_LIB_LEGALIZE_STAGES_H

#include "lib/Engine/RuleBook.h"

namespace mlir::dxil {

/// The built-in stages, in the order in which they run.
const RuleBook &getRuleBook();

/// For lists of rules: a stage of the step that follows any group of rules that
/// has made a loop or a branch.
Stage getRegionStage();

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_STAGES_H
