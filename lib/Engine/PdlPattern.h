// What a `pdl.pattern` says about itself, for the build and for run time alike.

#ifndef DXIL_LIB_ENGINE_PDLPATTERN_H
#define DXIL_LIB_ENGINE_PDLPATTERN_H

#include "lib/Engine/RuleFile.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"

namespace mlir::dxil {

/// The rule that `pattern` is, still without a way to instantiate it. Its
/// strings live as long as the context. Reports a pattern that has no name.
FailureOr<PatternRule> describePdlPattern(pdl::PatternOp pattern);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_PDLPATTERN_H
