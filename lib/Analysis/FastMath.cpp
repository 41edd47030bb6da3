#include "lib/Analysis/FastMath.h"

#include "dialect/DXIL/Operations.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::hasFastFlags(Operation *op) {
  auto flags = op->getAttrOfType<LLVM::FastmathFlagsAttr>("fastmathFlags");
  return flags && bitEnumContainsAll(flags.getValue(), kFastFlags);
}

bool dxil::isFast(Operation *op) {
  return !op->getDiscardableAttr(kPreciseAttrName) &&
         (isa<OperationInterface>(op) || hasFastFlags(op));
}
