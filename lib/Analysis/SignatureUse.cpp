#include "lib/Analysis/SignatureUse.h"

#include "dialect/DXIL/StageOperations.h"
#include "dialect/DXIL/Target.h"
#include "lib/Analysis/ViewIdState.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
struct Access {
  SignatureKind kind;
  uint32_t element;
  uint8_t column;
  Value row;
};
} // namespace

/// As in `dxc`, an input that is only evaluated at some place is not accessed.
static std::optional<Access> getAccess(Operation *op, ShaderKind stage) {
  auto in = [](SignatureKind kind) {
    return [kind](auto cell) {
      return Access{kind, cell.getElement(), cell.getColumn(), cell.getRow()};
    };
  };
  // A hull shader reads its own outputs with this.
  if (stage == ShaderKind::Hull && isa<LoadOutputControlPointOp>(op))
    return std::nullopt;
  return llvm::TypeSwitch<Operation *, std::optional<Access>>(op)
      .Case<LoadInputOp, LoadOutputControlPointOp>(in(SignatureKind::Inputs))
      .Case<StoreOutputOp, StoreVertexOutputOp>(in(SignatureKind::Outputs))
      .Case<LoadPatchConstantOp, StorePatchConstantOp, StorePrimitiveOutputOp>(
          in(SignatureKind::Extras))
      .Default(std::nullopt);
}

SignatureUse::SignatureUse(EntryOp entry, bool withViewIdState) {
  for (SignatureKind kind : kSignatureKinds)
    masks[static_cast<size_t>(kind)].resize(entry.getSignature(kind).size());
  if (llvm::all_of(masks, [](ArrayRef<Masks> list) { return list.empty(); }))
    return;
  // For a library's entries, the linker works all this out.
  Target target = getTarget(entry);
  if (target.isLibrary())
    return;

  bool usesViewID = false;
  for (FuncOp function : entry->getBlock()->getOps<FuncOp>())
    for (Operation &op : function.getBody().getOps()) {
      usesViewID |= isa<ViewIDOp>(op);
      std::optional<Access> access = getAccess(&op, entry.getStage());
      if (!access)
        continue;
      Masks &element =
          masks[static_cast<size_t>(access->kind)][access->element];
      if (!isa<LoadOutputControlPointOp>(op))
        element.used |= 1 << access->column;
      if (!access->row.getDefiningOp<ConstantOp>())
        element.indexed |= 1 << access->column;
    }
  if (withViewIdState && target.validatorMinor >= 1)
    viewIdState = encodeViewIdState(entry, usesViewID);
}
