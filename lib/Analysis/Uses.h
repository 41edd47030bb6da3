// Counts uses so that debug information changes no answer.

#ifndef DXIL_LIB_ANALYSIS_USES_H
#define DXIL_LIB_ANALYSIS_USES_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::dxil {

inline bool isUsedOnce(Value value) {
  return llvm::hasNItems(
      value.user_begin(), value.user_end(), 1,
      [](Operation *user) { return !isa<LLVM::DbgValueOp>(user); });
}

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_USES_H
