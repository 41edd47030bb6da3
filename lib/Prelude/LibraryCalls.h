// Guards on calls of the C library.

#ifndef DXIL_LIB_PRELUDE_LIBRARYCALLS_H
#define DXIL_LIB_PRELUDE_LIBRARYCALLS_H

#include "mlir/IR/BuiltinAttributes.h"

namespace mlir::dxil {

/// Whether `callee` is an undefined `name` with the signature of `memcmp`.
bool isMemoryComparison(FlatSymbolRefAttr callee, StringRef name);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_LIBRARYCALLS_H
