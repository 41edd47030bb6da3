// What LLVM 3.7 can say of a function's attributes.

#ifndef DXIL_LIB_LEGALIZE_SELECT_ATTRIBUTES_H
#define DXIL_LIB_LEGALIZE_SELECT_ATTRIBUTES_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::dxil {

/// What a function may do to any memory, unless it may write.
std::optional<LLVM::ModRefInfo>
getOverallAccess(LLVM::MemoryEffectsAttr effects);
/// An entry of `passthrough` as `key` or `key=value`.
std::string spellKeyword(Attribute attribute);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SELECT_ATTRIBUTES_H
