// The structural steps and the checks of the handles and resources stages.

#ifndef DXIL_LIB_LEGALIZE_RESOURCES_STEPS_H
#define DXIL_LIB_LEGALIZE_RESOURCES_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step branchOnChosenResources;
extern const Step removeHandleMemory;
extern const Step bindResources;

/// Refuses a read of a handle, or of a constant buffer's member, that can find
/// none, or several in a global.
LogicalResult checkHandlesStored(ModuleOp module);
/// Refuses a handle that is used though no binding made it.
LogicalResult checkHandlesBound(ModuleOp module);
/// Refuses the resource operations that no rule could take.
LogicalResult checkResourcesLowered(ModuleOp module);
/// Refuses the other intrinsics that no rule could take.
LogicalResult checkShaderIntrinsicsLowered(ModuleOp module);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_RESOURCES_STEPS_H
