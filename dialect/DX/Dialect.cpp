#include "dialect/DX/Dialect.h"

#include "dialect/DXIL/BytecodeVersion.h"

#include "dialect/DX/Dialect.cpp.inc"

void mlir::dx::DXDialect::initialize() {
  addGlueOps();
  addIntrinsicOps();
  addResourceOps();
  addInterfaces<dxil::VersionedBytecode<1>>();
}
