// What is known of an integer's bits, unless it is poison.

#ifndef DXIL_LIB_ANALYSIS_KNOWNBITS_H
#define DXIL_LIB_ANALYSIS_KNOWNBITS_H

#include "mlir/IR/Value.h"
#include "llvm/Support/KnownBits.h"

namespace mlir::dxil {

llvm::KnownBits computeKnownBits(Value value);

/// How many of the top bits are copies of the sign, itself included.
unsigned computeSignBits(Value value);

/// How many of the low bits are zero, also in each turn of a loop.
unsigned countTrailingZeros(Value value);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_KNOWNBITS_H
