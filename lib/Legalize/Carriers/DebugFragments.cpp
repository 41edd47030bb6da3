#include "lib/Legalize/Carriers/Carriers.h"
#include "lib/Legalize/Changes.h"
#include "llvm/BinaryFormat/Dwarf.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// The bits of a variable that a debug value tells of.
struct Fragment {
  uint64_t offset;
  uint64_t size;
};

} // namespace

static uint64_t getSizeInBits(LLVM::DITypeAttr type) {
  if (auto basic = dyn_cast_if_present<LLVM::DIBasicTypeAttr>(type))
    return basic.getSizeInBits();
  if (auto composite = dyn_cast_if_present<LLVM::DICompositeTypeAttr>(type))
    return composite.getSizeInBits();
  auto derived = dyn_cast_if_present<LLVM::DIDerivedTypeAttr>(type);
  if (!derived)
    return 0;
  return derived.getSizeInBits() ? derived.getSizeInBits()
                                 : getSizeInBits(derived.getBaseType());
}

/// None if the expression computes, which it could not do on a part.
static std::optional<Fragment> getFragment(LLVM::DbgValueOp op) {
  uint64_t size = getSizeInBits(op.getVarInfo().getType());
  Fragment fragment{0, size ? size : UINT32_MAX};
  for (LLVM::DIExpressionElemAttr step : op.getLocationExpr().getOperations()) {
    if (step.getOpcode() == llvm::dwarf::DW_OP_LLVM_fragment)
      fragment = {step.getArguments()[0], step.getArguments()[1]};
    else if (step.getOpcode() != llvm::dwarf::DW_OP_stack_value)
      return std::nullopt;
  }
  return fragment;
}

static void describe(LLVM::DbgValueOp op, Value part, uint64_t offset,
                     Fragment whole, RewriterBase &rewriter) {
  uint64_t size = ask<Layout>().bitSize(part.getType());
  if (offset + size > whole.size)
    return;
  // A fragment may not be the whole variable.
  LLVM::DIExpressionAttr expression = op.getLocationExpr();
  if (size != whole.size)
    expression = LLVM::DIExpressionAttr::get(
        op.getContext(), LLVM::DIExpressionElemAttr::get(
                             op.getContext(), llvm::dwarf::DW_OP_LLVM_fragment,
                             {whole.offset + offset, size}));
  LLVM::DbgValueOp::create(rewriter, op.getLoc(), part, op.getVarInfo(),
                           expression);
}

static void carry(LLVM::DbgValueOp op, RewriterBase &rewriter, Picks picks) {
  rewriter.setInsertionPoint(op);
  std::optional<Fragment> whole = getFragment(op);
  if (!whole) {
    // The variable's earlier value must not seem to last.
    Value none =
        LLVM::PoisonOp::create(rewriter, op.getLoc(), rewriter.getI32Type());
    return rewriter.modifyOpInPlace(op, [&] { op->setOperand(0, none); });
  }
  SmallVector<Value> parts;
  takeApart(rewriter, op.getLoc(), op.getValue(), picks, parts);
  for (auto [part, offset] : llvm::zip_equal(
           parts, getCarrierOffsets(op.getValue().getType(), picks)))
    describe(op, part, offset, *whole, rewriter);
  rewriter.eraseOp(op);
}

bool dxil::carryDebugValues(ModuleOp module, RewriterBase &rewriter,
                            Picks picks) {
  SmallVector<Operation *> ops = collectBackwards(module, [&](Operation *op) {
    return isa<LLVM::DbgValueOp>(op) && picks(op->getOperand(0).getType());
  });
  for (Operation *op : ops)
    carry(cast<LLVM::DbgValueOp>(op), rewriter, picks);
  return !ops.empty();
}
