// The llvm.dx.* intrinsics that touch no resource.

#ifndef DXIL_DIALECT_DX_INTRINSICS_H
#define DXIL_DIALECT_DX_INTRINSICS_H

#include "dialect/DX/Shapes.h"

#define GET_OP_CLASSES
#include "dialect/DX/Intrinsics.h.inc"

#endif // DXIL_DIALECT_DX_INTRINSICS_H
