// A module that is MLIR already. `normalizeModule` is its other half.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_FROMDIALECT_H
#define DXIL_LIB_TRANSLATE_IMPORT_FROMDIALECT_H

#include "lib/Translate/Import.h"

namespace mlir::dxil {

/// Gives a module that is not imported the target that `options` ask for.
LogicalResult applyOptions(ModuleOp module, const ImportOptions &options);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_FROMDIALECT_H
