// The `dx.op` operations of the graphics stages, ray tracing and work graphs.

#ifndef DXIL_STAGE_OPERATIONS_TD
#define DXIL_STAGE_OPERATIONS_TD

include "dialect/DXIL/GraphicsOperations.td"
include "dialect/DXIL/NodeOperations.td"
include "dialect/DXIL/RayOperations.td"

#endif // DXIL_STAGE_OPERATIONS_TD
