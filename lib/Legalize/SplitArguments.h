// Passes values between blocks and functions in parts, joined by glue.

#ifndef DXIL_LIB_LEGALIZE_SPLITARGUMENTS_H
#define DXIL_LIB_LEGALIZE_SPLITARGUMENTS_H

#include "lib/Legalize/RuleSupport.h"

namespace mlir::dxil {

/// Picks the types that go away. Each is passed as what its glue is made of:
/// fields, lanes, halves, a wider integer, the bits of a half, or an address.
/// Those split in turn, if they are picked too.
using SplitsType = function_ref<bool(Type)>;

/// Returns whether anything changed.
bool splitBlockArguments(ModuleOp module, RewriterBase &rewriter,
                         SplitsType splits);

/// The same for parameters and results, and the calls and returns that carry
/// them. A function returns the first part of its result, and stores each other
/// part through a pointer that follows its parameters.
bool splitSignatures(ModuleOp module, RewriterBase &rewriter,
                     SplitsType splits);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SPLITARGUMENTS_H
