#include "dialect/DX/Resources.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

void mlir::dx::DXDialect::addResourceOps() {
  addOperations<
#define GET_OP_LIST
#include "dialect/DX/Resources.cpp.inc"
      >();
}

#define GET_OP_CLASSES
#include "dialect/DX/Resources.cpp.inc"
