#include "dialect/DXIL/StageOperations.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

using namespace mlir;
using namespace mlir::dxil;

#define GET_OP_CLASSES
#include "dialect/DXIL/StageOperations.cpp.inc"

void DXILDialect::addStageOperations() {
  addOperations<
#define GET_OP_LIST
#include "dialect/DXIL/StageOperations.cpp.inc"
      >();
}
