#include "lib/Analysis/MemoryObject.h"
#include "lib/Legalize/Carriers/Carriers.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Scalars/Steps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
/// The one effect that neither lets an op be erased nor stands in a load's way.
template <typename Op>
struct DebugEffects
    : MemoryEffectOpInterface::ExternalModel<DebugEffects<Op>, Op> {
  void
  getEffects(Operation *,
             SmallVectorImpl<MemoryEffects::EffectInstance> &effects) const {
    effects.emplace_back(MemoryEffects::Allocate::get());
  }
};
} // namespace

void dxil::registerDebugEffects(DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, LLVM::LLVMDialect *) {
    LLVM::DbgValueOp::attachInterface<DebugEffects<LLVM::DbgValueOp>>(*context);
    LLVM::DbgDeclareOp::attachInterface<DebugEffects<LLVM::DbgDeclareOp>>(
        *context);
    LLVM::DbgLabelOp::attachInterface<DebugEffects<LLVM::DbgLabelOp>>(*context);
  });
}

static bool isDebugUse(Operation *op) {
  return isa<LLVM::DbgValueOp, LLVM::DbgDeclareOp>(op);
}

/// Most ops have a result and no effect, which is far quicker to tell.
static bool isRemovable(Operation *op) {
  auto described = dyn_cast<MemoryEffectOpInterface>(op);
  return (described && op->getNumResults() != 0 && described.hasNoEffect()) ||
         wouldOpBeTriviallyDead(op);
}

/// The values that something other than a debug use needs, also through a loop.
static DenseSet<Value> findLiveValues(Region &body) {
  DenseSet<Value> live;
  SmallVector<Value> pending;
  auto need = [&](ValueRange values) {
    for (Value value : values)
      if (live.insert(value).second)
        pending.push_back(value);
  };
  need(body.getArguments());
  for (Operation &op : body.getOps()) {
    if (isa<LLVM::CondBrOp, LLVM::SwitchOp>(op))
      need(op.getOperand(0));
    else if (!isa<LLVM::BrOp>(op) && !isDebugUse(&op) && !isRemovable(&op)) {
      need(op.getOperands());
      need(op.getResults());
    }
  }
  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    if (Operation *op = value.getDefiningOp()) {
      need(op->getOperands());
      need(op->getResults());
    } else {
      need(getIncomingValues(cast<BlockArgument>(value)));
    }
  }
  return live;
}

/// A variable keeps its place if a legal value holds its bits, and is otherwise
/// marked as optimized out.
static void release(Operation *use, const DenseSet<Value> &live,
                    RewriterBase &rewriter) {
  Value value = use->getOperand(0);
  if (isa<LLVM::DbgDeclareOp>(use)) {
    if (!live.contains(value))
      rewriter.eraseOp(use);
    return;
  }
  auto isLegal = [&](Value value) {
    Type scalar = getElementTypeOrSelf(value);
    return isLegalScalar(scalar, use) &&
           (scalar == value.getType() || live.contains(value));
  };
  while (!(isLegal(value) && live.contains(value)) && getSoleCarrier(value))
    value = getSoleCarrier(value);

  rewriter.setInsertionPoint(use);
  Location loc = use->getLoc();
  auto constant = value.getDefiningOp<LLVM::ConstantOp>();
  if (constant && isLegal(value))
    value = rewriter.clone(*constant)->getResult(0);
  else if (constant && isNarrow(value.getType(), use) &&
           !isOver64(value.getType()))
    value =
        buildInt(rewriter, loc, getCarrierType(value), *getIntConstant(value));
  else if (!isLegal(value) || !live.contains(value))
    value = buildOp(rewriter, loc, "dxil.undef", rewriter.getI32Type(), {});
  rewriter.modifyOpInPlace(use, [&] { use->setOperand(0, value); });
}

static bool dropDeadArguments(Block &block, const DenseSet<Value> &live,
                              RewriterBase &rewriter) {
  llvm::BitVector dead(block.getNumArguments());
  for (BlockArgument argument : block.getArguments())
    dead[argument.getArgNumber()] = !live.contains(argument);
  if (dead.none())
    return false;
  for (BlockOperand &edge : block.getUses())
    changeEdge(edge, rewriter, [&](SuccessorOperands operands) {
      SmallVector<Value> kept;
      for (auto [index, value] :
           llvm::enumerate(operands.getForwardedOperands()))
        if (!dead[index])
          kept.push_back(value);
      operands.getMutableForwardedOperands().assign(kept);
    });
  for (unsigned index : dead.set_bits())
    block.getArgument(index).dropAllUses();
  block.eraseArguments(dead);
  return true;
}

static bool dropDeadCode(Region &body, RewriterBase &rewriter) {
  DenseSet<Value> live = findLiveValues(body);
  SmallVector<Operation *> dead, debugUses;
  for (Operation &op : body.getOps()) {
    if (isDebugUse(&op))
      debugUses.push_back(&op);
    else if (op.getNumResults() != 0 && !live.contains(op.getResult(0)))
      dead.push_back(&op);
  }
  for (Operation *use : debugUses)
    release(use, live, rewriter);
  bool changed = !dead.empty();
  for (Block &block : body)
    changed |= dropDeadArguments(block, live, rewriter);
  eraseTogether(dead, rewriter);
  return changed;
}

static StepResult dropDead(ModuleOp module, RewriterBase &rewriter) {
  bool changed = false;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    if (!function.isExternal())
      changed |= dropDeadCode(function.getBody(), rewriter);
  changed |=
      eraseUnusedSymbols(module, rewriter, llvm::IsaPred<LLVM::GlobalOp>);
  return changedIf(changed);
}

constexpr Step dxil::kDropDeadValues{"DropDeadValues", dropDead,
                                     "a value or global that only dead code or "
                                     "debug information uses => nothing"};

static StepResult dropWatchedValues(ModuleOp module, RewriterBase &rewriter) {
  return containsOp<LLVM::DbgValueOp, LLVM::DbgDeclareOp>(module)
             ? dropDead(module, rewriter)
             : StepResult::Unchanged;
}

constexpr Step dxil::kDropWatchedValues{
    "DropWatchedValues", dropWatchedValues,
    "with debug information: DropDeadValues again, for what rules have left"};

static StepResult dropWatchedLoads(ModuleOp module, RewriterBase &rewriter) {
  bool changed = false;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    Region &body = function.getBody();
    if (body.getOps<LLVM::DbgValueOp>().empty())
      continue;
    DenseSet<Value> live = findLiveValues(body);
    for (auto load : llvm::to_vector(body.getOps<LLVM::LoadOp>())) {
      if (live.contains(load))
        continue;
      rewriter.setInsertionPoint(load);
      rewriter.replaceOpWithNewOp<LLVM::PoisonOp>(load, load.getType());
      changed = true;
    }
  }
  return changedIf(changed);
}

constexpr Step dxil::kDropWatchedLoads{
    "DropWatchedLoads", dropWatchedLoads,
    "a load that only debug information needs => poison"};
