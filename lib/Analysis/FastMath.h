// Which float ops may be treated as arithmetic on real numbers.

#ifndef DXIL_LIB_ANALYSIS_FASTMATH_H
#define DXIL_LIB_ANALYSIS_FASTMATH_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::dxil {

/// What DXIL's `fast` stands for. Reassociation already allows fusing, and
/// clang's HLSL mode sets every flag but `contract`.
constexpr auto kFastFlags = static_cast<LLVM::FastmathFlags>(
    llvm::to_underlying(LLVM::FastmathFlags::fast) &
    ~llvm::to_underlying(LLVM::FastmathFlags::contract));

bool hasFastFlags(Operation *op);

/// Whether the op is not marked precise, and has those flags or is a `dx.op`
/// call, with which a driver takes the same liberties.
bool isFast(Operation *op);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_FASTMATH_H
