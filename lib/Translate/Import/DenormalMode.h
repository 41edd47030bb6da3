// Restates what LLVM says of subnormal floats in DXIL's attribute.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_DENORMALMODE_H
#define DXIL_LIB_TRANSLATE_IMPORT_DENORMALMODE_H

#include "dialect/DXIL/Target.h"

namespace llvm {
class Module;
} // namespace llvm

namespace mlir::dxil {

/// Gives each function the "fp32-denorm-mode" that it and its callees need, as
/// they are about to be inlined. Refuses the modes that `target` cannot have.
LogicalResult translateDenormalModes(llvm::Module &module,
                                     const Target &target);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_DENORMALMODE_H
