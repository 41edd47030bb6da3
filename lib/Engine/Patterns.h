// Rules as plain MLIR patterns, for any of MLIR's drivers.

#ifndef DXIL_LIB_ENGINE_PATTERNS_H
#define DXIL_LIB_ENGINE_PATTERNS_H

#include "lib/Engine/RuleBook.h"

namespace mlir::dxil {

/// Adds a pattern for each rule of the group, with the rule's name as its debug
/// name. No listener keeps an analysis true there, so each firing has its own.
void addPatterns(RewritePatternSet &patterns, const RuleGroup &group,
                 const RuleBook &book);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_PATTERNS_H
