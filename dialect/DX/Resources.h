// The ops on handles, buffers and textures.

#ifndef DXIL_DIALECT_DX_RESOURCES_H
#define DXIL_DIALECT_DX_RESOURCES_H

#include "dialect/DX/HandleType.h"
#include "dialect/DX/Shapes.h"

#define GET_OP_CLASSES
#include "dialect/DX/Resources.h.inc"

#endif // DXIL_DIALECT_DX_RESOURCES_H
