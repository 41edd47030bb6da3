// The C++ behind patterns/Prelude.pdll.

#ifndef DXIL_LIB_LEGALIZE_NATIVES_H
#define DXIL_LIB_LEGALIZE_NATIVES_H

#include "mlir/IR/PatternMatch.h"

namespace mlir::dxil {

void definePreludeNatives(PDLPatternModule &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_NATIVES_H
