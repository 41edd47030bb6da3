// The export hook of the dxil dialect.

#ifndef DXIL_LIB_TRANSLATE_EXPORT_DXILEXPORT_H
#define DXIL_LIB_TRANSLATE_EXPORT_DXILEXPORT_H

#include "mlir/IR/DialectRegistry.h"

namespace mlir::dxil {

void registerDXILExport(DialectRegistry &registry);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_EXPORT_DXILEXPORT_H
