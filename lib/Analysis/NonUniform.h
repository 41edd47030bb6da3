// Which values may differ among the lanes of a wave, by the shader's own word.

#ifndef DXIL_LIB_ANALYSIS_NONUNIFORM_H
#define DXIL_LIB_ANALYSIS_NONUNIFORM_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::dxil {

/// All that is computed from `marks`, also by way of memory.
DenseSet<Value> findNonUniform(ModuleOp module, ArrayRef<Value> marks);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_NONUNIFORM_H
