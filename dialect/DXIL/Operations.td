// The `dx.op` operations that belong to no one stage.

#ifndef DXIL_OPERATIONS_TD
#define DXIL_OPERATIONS_TD

include "dialect/DXIL/MathOperations.td"
include "dialect/DXIL/ResourceOperations.td"
include "dialect/DXIL/ThreadOperations.td"

#endif // DXIL_OPERATIONS_TD
