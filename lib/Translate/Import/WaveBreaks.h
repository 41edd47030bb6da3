// Keeps what convergence tokens say about loops, before the tokens go.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_WAVEBREAKS_H
#define DXIL_LIB_TRANSLATE_IMPORT_WAVEBREAKS_H

#include "llvm/IR/Module.h"

namespace mlir::dxil {

/// A wave operation just before a `break` sees only the lanes that leave in the
/// same iteration. Its token says so, but in the control flow it lies after the
/// loop, where all lanes have met again. As DXC does, this puts it back in the
/// loop with a branch to the header that is never taken.
void keepWaveOperationsInLoops(llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_WAVEBREAKS_H
