#include "lib/Legalize/Resources/HandleErrors.h"

#include "lib/Analysis/Address.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::dxil;

/// The name that a value has in the input. A GEP without one takes its base's.
static StringRef getName(Value value) {
  for (; value; value = getBasePointer(value)) {
    if (auto global = value.getDefiningOp<LLVM::AddressOfOp>())
      return global.getGlobalName();
    if (auto named = value.getLoc()->findInstanceOf<NameLoc>())
      return named.getName();
  }
  return "";
}

LogicalResult dxil::reportOverwrittenHandle(Value later, Value earlier) {
  InFlightDiagnostic error = emitError(later.getLoc());
  error << "Handle at \"" << getName(later) << "\" overwrites handle at \""
        << getName(earlier) << "\"";
  error.attachNote(earlier.getLoc()) << "the previous handle is here";
  return error;
}

LogicalResult dxil::reportUnsetHandle(Operation *load, Location origin) {
  InFlightDiagnostic error = emitError(load->getLoc());
  error << "Load of \"" << getName(load->getOperand(0))
        << "\" is not a global resource handle";
  error.attachNote(origin) << "no handle is known to be stored here";
  return error;
}

LogicalResult dxil::reportUndominatedLoad(Value load, Value creation) {
  InFlightDiagnostic error = emitError(load.getLoc());
  error << "Load at \"" << getName(load)
        << "\" is not dominated by handle creation at \"" << getName(creation)
        << "\"";
  error.attachNote(creation.getLoc()) << "the handle is created here";
  return error;
}
