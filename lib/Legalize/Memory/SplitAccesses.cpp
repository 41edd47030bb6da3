#include "lib/Legalize/ControlFlow.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Legalize/Memory/Support.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// One load or store of a vector or an aggregate.
struct Split {
  MemoryAccess access;
  Layout &layout;
  RewriterBase &rewriter;
  Location loc = access.op->getLoc();

  /// What goes to memory in one piece, or null if `type` goes part by part.
  /// Lanes that are not whole bytes have no address, so they go together.
  Type getPiece(Type type) {
    auto vector = dyn_cast<VectorType>(type);
    if (vector && layout.bitSize(vector.getElementType()) % 8 != 0)
      return rewriter.getIntegerType(layout.bitSize(type));
    return getNumParts(type) ? Type() : type;
  }

  Value at(uint64_t offset) {
    return buildBytePointer(rewriter, loc, access.pointer->get(),
                            static_cast<int32_t>(offset));
  }

  Value load(Type type, uint64_t offset) {
    if (Type piece = getPiece(type)) {
      Value value = LLVM::LoadOp::create(
          rewriter, loc, piece, at(offset),
          llvm::MinAlign(access.alignment, offset), access.isOrdered());
      return buildCast(rewriter, loc, "llvm.bitcast", value, type);
    }
    SmallVector<Value> parts;
    for (uint64_t i : llvm::seq(*getNumParts(type)))
      parts.push_back(
          load(getPartType(type, i), offset + layout.offsetOf(type, i)));
    return buildWhole(rewriter, loc, type, parts);
  }

  void store(Value value, uint64_t offset) {
    Type type = value.getType();
    if (Type piece = getPiece(type)) {
      value = buildCast(rewriter, loc, "llvm.bitcast", value, piece);
      LLVM::StoreOp::create(rewriter, loc, value, at(offset),
                            llvm::MinAlign(access.alignment, offset),
                            access.isOrdered());
      return;
    }
    for (auto [i, part] : llvm::enumerate(buildParts(rewriter, loc, value)))
      store(part, offset + layout.offsetOf(type, i));
  }
};

} // namespace

static bool isSplittable(Operation *op) {
  std::optional<MemoryAccess> access = MemoryAccess::of(op);
  return access && !access->isAtomicUpdate() && getNumParts(access->type) &&
         !isScalableVector(access->type);
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  SmallVector<Operation *> ops = collectBackwards(module, isSplittable);
  if (ops.empty())
    return StepResult::Unchanged;
  Layout layout(module);
  AddressAnalysis addresses(layout);
  llvm::erase_if(ops, [&](Operation *op) {
    return isResourceRoot(
        addresses.get(MemoryAccess::of(op)->pointer->get()).root);
  });
  for (Operation *op : llvm::reverse(ops)) {
    Split split{*MemoryAccess::of(op), layout, rewriter};
    rewriter.setInsertionPoint(op);
    if (auto store = dyn_cast<LLVM::StoreOp>(op)) {
      split.store(store.getValue(), 0);
      rewriter.eraseOp(op);
    } else {
      rewriter.replaceOp(op, split.load(split.access.type, 0));
    }
  }
  return changedIf(!ops.empty());
}

constexpr Step dxil::splitAccesses{
    "SplitAccesses", run,
    "a load or store of a vector or an aggregate => one for each scalar"};
