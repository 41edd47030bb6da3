// Which resources have to be globally coherent.

#ifndef DXIL_LIB_ANALYSIS_COHERENCE_H
#define DXIL_LIB_ANALYSIS_COHERENCE_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::dxil {

/// Unless a resource is globally coherent, only atomic operations on it reach
/// other groups, whatever the barriers. Gives each handle whose plain accesses
/// must reach them too, with the fence or the access that asks for it.
DenseMap<Value, Operation *> findCoherentHandles(ModuleOp module);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_COHERENCE_H
