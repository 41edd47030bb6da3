// The prelude's guards and builders, as PDLL rules call them.

#ifndef DXIL_LIB_PRELUDE_PDLLNATIVES_H
#define DXIL_LIB_PRELUDE_PDLLNATIVES_H

#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/StringSet.h"

namespace mlir::dxil {

/// Defines those that the patterns of `module` call.
void definePreludeNatives(PDLPatternModule &module);

/// Their declarations in PDLL, but for the names given.
std::string declarePreludeNatives(const llvm::StringSet<> &taken);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_PDLLNATIVES_H
