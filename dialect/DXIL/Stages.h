// Sets of shader stages.

#ifndef DXIL_DIALECT_DXIL_STAGES_H
#define DXIL_DIALECT_DXIL_STAGES_H

#include "dialect/DXIL/Dialect.h"

namespace mlir::dxil {

template <ShaderKind... Stages>
constexpr StageMask kIn = (... | (1U << static_cast<unsigned>(Stages)));

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_STAGES_H
