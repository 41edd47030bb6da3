// dxil-prove --compare.

#ifndef DXIL_TOOLS_DXIL_PROVE_COMPARING_H
#define DXIL_TOOLS_DXIL_PROVE_COMPARING_H

#include "lib/Compiler/Settings.h"

namespace mlir::dxil::prove {

/// Compares the second of two files with the first, or one file with what the
/// stages of `settings` make of it. `effort` is in the solver's steps.
LogicalResult compareFiles(ArrayRef<std::string> paths,
                           const Settings &settings, uint64_t effort);

} // namespace mlir::dxil::prove

#endif // DXIL_TOOLS_DXIL_PROVE_COMPARING_H
