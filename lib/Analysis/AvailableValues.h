// Which earlier op holds all the bytes that a load reads.

#ifndef DXIL_LIB_ANALYSIS_AVAILABLEVALUES_H
#define DXIL_LIB_ANALYSIS_AVAILABLEVALUES_H

#include "lib/Analysis/MemoryObject.h"

namespace mlir::dxil {

struct AvailableValue {
  LLVM::LoadOp load;
  /// A store, a load, a memset, or a copy from a constant global.
  Operation *source;
  /// Where the load starts in the bytes that the source writes or reads.
  uint64_t offset;
};

/// The loads of `function` that a dominating op covers, with no write that may
/// reach their bytes in between. `accepts` says whether the caller can make the
/// loaded value out of a source; it is asked about the nearest one first.
/// Sources come before their loads, and the time is linear.
SmallVector<AvailableValue>
findAvailableValues(LLVM::LLVMFuncOp function, Layout &layout,
                    SymbolTable &symbols,
                    function_ref<bool(const AvailableValue &)> accepts);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_AVAILABLEVALUES_H
