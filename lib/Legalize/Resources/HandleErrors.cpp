#include "lib/Legalize/Resources/HandleErrors.h"

#include "lib/Analysis/ResourceFlow.h"
#include "lib/Analysis/StoredHandles.h"
#include "lib/Engine/LazyPlaces.h"
#include "lib/Legalize/Resources/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

/// The name that a value has in the input. A GEP without one takes its base's.
static StringRef getName(Value value) {
  for (; value; value = getBasePointer(value)) {
    if (auto global = value.getDefiningOp<LLVM::AddressOfOp>())
      return global.getGlobalName();
    if (auto named =
            LazyPlaces::resolve(value.getLoc())->findInstanceOf<NameLoc>())
      return named.getName();
  }
  return "";
}

static LogicalResult reportOverwrittenHandle(Value later, Value earlier) {
  InFlightDiagnostic error = emitError(later.getLoc());
  error << "Handle at \"" << getName(later) << "\" overwrites handle at \""
        << getName(earlier) << "\"";
  error.attachNote(earlier.getLoc()) << "the previous handle is here";
  return error;
}

LogicalResult dxil::reportUnsetHandle(Operation *load, Value address,
                                      Location origin) {
  InFlightDiagnostic error = emitError(load->getLoc());
  error << "Load of \"" << getName(address)
        << "\" is not a global resource handle";
  error.attachNote(origin) << "no handle is known to be stored here";
  return error;
}

static LogicalResult reportUndominatedLoad(Value load, Value creation) {
  InFlightDiagnostic error = emitError(load.getLoc());
  error << "Load at \"" << getName(load)
        << "\" is not dominated by handle creation at \"" << getName(creation)
        << "\"";
  error.attachNote(creation.getLoc()) << "the handle is created here";
  return error;
}

static LogicalResult checkRead(Operation *read) {
  StoredHandle found = ask<StoredHandles>().find(read);
  switch (found.kind) {
  case StoredHandle::Unset:
  case StoredHandle::Unsettable:
    return reportUnsetHandle(found.read, found.address, found.origin);
  case StoredHandle::Overwritten:
    return reportOverwrittenHandle(found.handle, found.earlier);
  case StoredHandle::Undominated:
    return reportUndominatedLoad(read->getResult(0), found.handle);
  default:
    return success();
  }
}

LogicalResult dxil::checkHandlesStored(ModuleOp module) {
  WalkResult walk = module.walk([](Operation *op) -> WalkResult {
    if (isHandleRead(op))
      return checkRead(op);
    auto address = dyn_cast<LLVM::AddressOfOp>(op);
    if (!address ||
        !ask<BufferMembers>().lookup(address.getGlobalNameAttr().getAttr()))
      return WalkResult::advance();
    return emitError(op->getLoc())
           << "the constant buffer of '" << address.getGlobalName()
           << "' has no binding";
  });
  return failure(walk.wasInterrupted());
}
