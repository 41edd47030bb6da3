// Runs a set of rules to a fixed point with MLIR's greedy driver.

#ifndef DXIL_LIB_ENGINE_DRIVER_H
#define DXIL_LIB_ENGINE_DRIVER_H

#include "lib/Engine/Refusals.h"
#include "lib/Engine/RuleSet.h"

namespace mlir::dxil {

struct RulesOutcome {
  bool changed = false;
  /// Whether an op in a function has a region.
  bool hasRegions = false;
};

/// Rewrites the body of each function until no rule applies, and erases dead
/// ops and unreachable blocks. Nothing is folded and no blocks are merged. An
/// op that a pattern creates takes the location of the pattern's root. Rules
/// that never come to rest are an error. This thread must have a
/// `RuleContext`.
FailureOr<RulesOutcome> applyRules(ModuleOp module, RuleSet &rules,
                                   Refusals &refusals, bool mayHaveDeadBlocks);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_DRIVER_H
