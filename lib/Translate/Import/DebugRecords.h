// Restates the debug records that MLIR's importer would lose or misplace, or
// that DXIL could not write.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_DEBUGRECORDS_H
#define DXIL_LIB_TRANSLATE_IMPORT_DEBUGRECORDS_H

#include "llvm/IR/Module.h"

namespace mlir::dxil {

/// On a debug value: the address of the next real instruction.
constexpr llvm::StringLiteral kAnchorKind = "dxil.anchor";

/// Leaves them as calls of intrinsics. No instruction may be replaced later.
void prepareDebugRecords(llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_DEBUGRECORDS_H
