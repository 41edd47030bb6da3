// From the dxil dialect to a file that Direct3D 12 loads.

#ifndef DXIL_LIB_CONTAINER_CONTAINER_H
#define DXIL_LIB_CONTAINER_CONTAINER_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::dxil {

/// Verifies a module of `dxil` ops and writes it as a signed container. After a
/// failure, which has been reported, nothing has been written.
LogicalResult writeContainer(ModuleOp module, llvm::raw_ostream &stream);

} // namespace mlir::dxil

#endif // DXIL_LIB_CONTAINER_CONTAINER_H
