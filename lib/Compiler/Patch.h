// What it takes to change a module that is legal already.

#ifndef DXIL_LIB_COMPILER_PATCH_H
#define DXIL_LIB_COMPILER_PATCH_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::dxil {

/// Whether the module has a target, and no symbol of another dialect.
bool holdsOnlyDXIL(ModuleOp module);

/// For a legal module that rules or passes have worked on, and that was
/// `original` before. If it has changed, this drops what has become stale or
/// unused, and verifies the rest.
LogicalResult finishPatch(ModuleOp module, ModuleOp original);

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_PATCH_H
