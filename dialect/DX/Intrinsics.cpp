#include "dialect/DX/Intrinsics.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

void mlir::dx::DXDialect::addIntrinsicOps() {
  addOperations<
#define GET_OP_LIST
#include "dialect/DX/Intrinsics.cpp.inc"
      >();
}

#define GET_OP_CLASSES
#include "dialect/DX/Intrinsics.cpp.inc"
