// The structural steps and the checks of the handles and resources stages.

#ifndef DXIL_LIB_LEGALIZE_RESOURCES_STEPS_H
#define DXIL_LIB_LEGALIZE_RESOURCES_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step kBranchOnChosenResources;
extern const Step kRemoveHandleMemory;
extern const Step kBindResources;

/// Refuses a read of a handle, or of a constant buffer's member, that can find
/// none, or several in a global.
LogicalResult checkHandlesStored(ModuleOp module);
/// Refuses a handle that is used though no binding made it, or that no load can
/// read through.
LogicalResult checkHandlesBound(ModuleOp module);
/// Refuses the resource operations that no rule could take.
LogicalResult checkResourcesLowered(ModuleOp module);
/// Refuses the other intrinsics that no rule could take.
LogicalResult checkShaderIntrinsicsLowered(ModuleOp module);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_RESOURCES_STEPS_H
