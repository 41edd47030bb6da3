// Keeps the names of constant buffers' variables, whose globals do not last.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_VARIABLENAMES_H
#define DXIL_LIB_TRANSLATE_IMPORT_VARIABLENAMES_H

#include "lib/Translate/Import/ShaderMetadata.h"

namespace mlir::dxil {

/// Puts the names on the creation of each buffer's handle, in a normalized
/// module. `attributes` are those from before, when all globals were there.
void nameVariables(ModuleOp module, const SymbolAttributes &attributes);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_VARIABLENAMES_H
