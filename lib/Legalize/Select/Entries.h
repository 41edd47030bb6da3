// Entry points, from the attributes that front ends put on a function.

#ifndef DXIL_LIB_LEGALIZE_SELECT_ENTRIES_H
#define DXIL_LIB_LEGALIZE_SELECT_ENTRIES_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::dxil {

bool isEntry(LLVM::LLVMFuncOp function);

/// Makes the `dxil.entry` of a function that is one, or reports why not.
LogicalResult createEntry(OpBuilder &builder, LLVM::LLVMFuncOp function);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SELECT_ENTRIES_H
