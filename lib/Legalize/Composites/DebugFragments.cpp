#include "lib/Analysis/Layout.h"
#include "lib/Legalize/Composites/Steps.h"
#include "lib/Legalize/ControlFlow.h"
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

static void describe(LLVM::DbgValueOp op, Value value, uint64_t offset,
                     Fragment whole, Layout &layout, RewriterBase &rewriter) {
  Type type = value.getType();
  if (isAggregate(type) || isFixedVector(type)) {
    for (auto [index, part] :
         llvm::enumerate(buildParts(rewriter, op.getLoc(), value))) {
      uint64_t bytes = isAggregate(type)
                           ? layout.offsetOf(type, index)
                           : index * layout.allocSize(part.getType());
      describe(op, part, offset + 8 * bytes, whole, layout, rewriter);
    }
    return;
  }
  uint64_t size = layout.bitSize(type);
  if (offset + size > whole.size)
    return;
  // A fragment may not be the whole variable.
  LLVM::DIExpressionAttr expression = op.getLocationExpr();
  if (size != whole.size)
    expression = LLVM::DIExpressionAttr::get(
        op.getContext(), LLVM::DIExpressionElemAttr::get(
                             op.getContext(), llvm::dwarf::DW_OP_LLVM_fragment,
                             {whole.offset + offset, size}));
  LLVM::DbgValueOp::create(rewriter, op.getLoc(), value, op.getVarInfo(),
                           expression);
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  SmallVector<Operation *> ops = collectBackwards(module, [](Operation *op) {
    if (!isa<LLVM::DbgValueOp>(op))
      return false;
    Type type = op->getOperand(0).getType();
    return isAggregate(type) ||
           (isFixedVector(type) && !isNativeVector(type, op));
  });
  if (ops.empty())
    return StepResult::Unchanged;
  Layout layout(module);
  for (Operation *op : ops) {
    auto debugValue = cast<LLVM::DbgValueOp>(op);
    rewriter.setInsertionPoint(op);
    if (std::optional<Fragment> whole = getFragment(debugValue)) {
      describe(debugValue, debugValue.getValue(), 0, *whole, layout, rewriter);
      rewriter.eraseOp(op);
    } else {
      // The variable's earlier value must not seem to last.
      Value none =
          LLVM::PoisonOp::create(rewriter, op->getLoc(), rewriter.getI32Type());
      rewriter.modifyOpInPlace(op, [&] { op->setOperand(0, none); });
    }
  }
  return StepResult::Changed;
}

constexpr Step dxil::splitDebugValues{
    "SplitDebugValues", run,
    "a debug value of a vector or an aggregate => a fragment for each scalar"};
