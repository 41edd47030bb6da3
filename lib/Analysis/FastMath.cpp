#include "lib/Analysis/FastMath.h"

#include "dialect/DXIL/Operations.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::isFast(Operation *op) {
  if (op->getDiscardableAttr(kPreciseAttrName))
    return false;
  auto flagged = dyn_cast<LLVM::FastmathFlagsInterface>(op);
  if (!flagged)
    return isa<OperationInterface>(op);
  LLVM::FastmathFlagsAttr flags = flagged.getFastmathAttr();
  return flags && bitEnumContainsAll(flags.getValue(), kFastFlags);
}
