// The `dx.op` operations of the graphics stages, ray tracing and work graphs.

#ifndef DXIL_DIALECT_DXIL_STAGEOPERATIONS_H
#define DXIL_DIALECT_DXIL_STAGEOPERATIONS_H

#include "dialect/DXIL/Instructions.h"

#define GET_OP_CLASSES
#include "dialect/DXIL/StageOperations.h.inc"

#endif // DXIL_DIALECT_DXIL_STAGEOPERATIONS_H
