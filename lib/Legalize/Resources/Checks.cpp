// Says why an op of a shader has no DXIL form.

#include "dialect/DX/Intrinsics.h"
#include "dialect/DX/Resources.h"
#include "lib/Analysis/ResourceAccess.h"
#include "lib/Legalize/Resources/Steps.h"
#include "lib/Prelude/Operations.h"
#include "lib/Prelude/Varyings.h"
#include "lib/Prelude/Words.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr StringLiteral kBetweenWords =
    "cannot reach part of a word in a structured buffer whose stride is no "
    "multiple of 4";

static LogicalResult
checkEachOp(ModuleOp module, function_ref<LogicalResult(Operation *)> check) {
  return failure(
      module.walk([&](Operation *op) { return WalkResult(check(op)); })
          .wasInterrupted());
}

static LogicalResult refuseTypes(Operation *op) {
  InFlightDiagnostic error = emitError(op->getLoc());
  error << "DXIL has no form of '"
        << (op->hasTrait<dx::Intrinsic>() ? "llvm." : "")
        << op->getName().getStringRef() << "' for ";
  // An op on a resource is known by what it loads or stores.
  bool isOnResource =
      op->getNumOperands() && isa<dx::HandleType>(op->getOperand(0).getType());
  if (!isOnResource && op->getNumOperands())
    return error << op->getOperand(0).getType();
  return error << dx::getLoadedType(op->getNumResults()
                                        ? op->getResult(0).getType()
                                        : op->getOperands().back().getType());
}

LogicalResult dxil::checkHandlesBound(ModuleOp module) {
  return checkEachOp(module, [](Operation *op) -> LogicalResult {
    if (auto function = dyn_cast<LLVM::LLVMFuncOp>(op))
      if (llvm::any_of(function.getArgumentTypes(), dx::containsHandle) ||
          llvm::any_of(function.getResultTypes(), dx::containsHandle))
        return emitError(op->getLoc(),
                         "a function cannot take or return a resource");
    for (Value operand : op->getOperands())
      if (isa<dx::HandleType>(operand.getType()) && !getBoundHandle(operand))
        return emitError(op->getLoc(), "a handle must come from a binding");
    if (isa<dx::LoadRawBufferOp>(op) && !hasWords(op->getOperand(0)))
      return emitError(op->getLoc(), kBetweenWords);
    return success();
  });
}

/// Fails, saying why, if `op` is an access that DXIL cannot make.
static LogicalResult checkAccess(Operation *op) {
  std::optional<ResourceAccess> access = ResourceAccess::of(op);
  if (!access || access->form < ResourceAccess::WritesReadOnly)
    return success();
  InFlightDiagnostic error = emitError(op->getLoc());
  switch (access->form) {
  case ResourceAccess::WritesReadOnly:
    return error << "cannot write to a read-only resource";
  case ResourceAccess::OfNoNumber:
    return error << "a resource cannot hold a value of type " << access->type;
  case ResourceAccess::BetweenWords:
    return error << kBetweenWords;
  case ResourceAccess::AtomicOfOtherWidth:
    return error << "DXIL has no atomic operation on a resource for "
                 << access->type;
  case ResourceAccess::AtomicUnaligned:
    return error << "an atomic operation must be aligned to its size";
  default:
    return error << "an atomic operation needs a whole element of a typed "
                    "buffer or a texture, but that is "
                 << access->place.getType().getContents();
  }
}

static LogicalResult refuseEscape(Value pointer) {
  Operation *user = *pointer.user_begin();
  while (user->getNumResults() == 1 && getBasePointer(user->getResult(0)) &&
         !user->use_empty())
    user = *user->user_begin();
  if (failed(checkAccess(user)))
    return failure();
  InFlightDiagnostic error = emitError(
      user->getLoc(),
      "a pointer into a resource can only be loaded from and stored through");
  error.attachNote(pointer.getLoc()) << "the pointer starts here";
  return error;
}

LogicalResult dxil::checkResourcesLowered(ModuleOp module) {
  return checkEachOp(module, [](Operation *op) -> LogicalResult {
    bool usesHandle =
        llvm::any_of(op->getOperandTypes(), llvm::IsaPred<dx::HandleType>);
    bool isSuspect = usesHandle || isa<LLVM::AddressOfOp>(op) ||
                     isa_and_nonnull<dx::DXDialect>(op->getDialect());
    if (!isSuspect || isOpTriviallyDead(op))
      return success();
    if (isa<dx::GetPointerOp, dx::GetBasePointerOp>(op))
      return refuseEscape(op->getResult(0));
    if (auto global = dyn_cast<LLVM::AddressOfOp>(op);
        global && isResourceRoot(global))
      return emitError(op->getLoc()) << "'" << global.getGlobalName()
                                     << "' is a member of no constant buffer";
    if (auto update = dyn_cast<dx::AtomicUpdateOp>(op))
      return emitError(op->getLoc())
             << "DXIL has no atomic '" << stringifyEnum(update.getKind())
             << "' on a resource";
    if (isa<dx::LoadInputOp, dx::StoreOutputOp>(op))
      return emitError(
          op->getLoc(),
          "clang 22 and 23 do not record the semantics of a shader's inputs "
          "and outputs; export the function, and give them with --entry, "
          "--inputs and --outputs (see docs/graphics.md)");
    if (isa<dx::LoadInputRowOp, dx::StoreOutputRowOp>(op))
      return emitError(op->getLoc(), explainCell(op));
    if (isa<dx::UpdateCounterOp>(op))
      return emitError(op->getLoc(),
                       "a counter can only change by the constant 1 or -1");
    return usesHandle ? refuseTypes(op) : success();
  });
}

LogicalResult dxil::checkShaderIntrinsicsLowered(ModuleOp module) {
  return checkEachOp(module, [](Operation *op) -> LogicalResult {
    if (!op->hasTrait<dx::Intrinsic>() || isOpTriviallyDead(op))
      return success();
    return refuseTypes(op);
  });
}
