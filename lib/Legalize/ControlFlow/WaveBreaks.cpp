// A wave operation just before a `break` sees only the lanes that leave in the
// same iteration. But in the control flow it lies after the loop, where all
// lanes have met again. As in DXC's output, a branch to the header that is
// never taken puts it back in the loop.

#include "dialect/DX/Intrinsics.h"
#include "lib/Legalize/ControlFlow/Steps.h"
#include "mlir/Analysis/CFGLoopInfo.h"
#include "mlir/IR/Dominance.h"

using namespace mlir;
using namespace mlir::dxil;

/// Drivers know DXC's name for the zero that no optimizer may see through.
constexpr StringLiteral kOpaqueZeroName = "dx.break.cond";

namespace {

struct Markers {
  SmallVector<dx::LoopIterationOp> iterations;
  SmallVector<dx::StillInIterationOp> breaks;
};

} // namespace

static FailureOr<Markers> findMarkers(Region &body) {
  Markers markers;
  for (Operation &op : body.getOps()) {
    if (auto iteration = dyn_cast<dx::LoopIterationOp>(op)) {
      if (!llvm::all_of(op.getUsers(), llvm::IsaPred<dx::StillInIterationOp>))
        return op.emitOpError("can only be used by dx.still.in.iteration");
      markers.iterations.push_back(iteration);
    } else if (auto marker = dyn_cast<dx::StillInIterationOp>(op)) {
      if (!marker.getIteration().getDefiningOp<dx::LoopIterationOp>())
        return op.emitOpError("needs the result of a dx.loop.iteration");
      markers.breaks.push_back(marker);
    }
  }
  return markers;
}

static LogicalResult defineOpaqueZero(ModuleOp module, Location loc,
                                      RewriterBase &rewriter) {
  Type word = rewriter.getI32Type();
  Type type = LLVM::LLVMArrayType::get(word, 1);
  Attribute zero = rewriter.getZeroAttr(RankedTensorType::get(1, word));
  if (Operation *symbol = module.lookupSymbol(kOpaqueZeroName)) {
    auto global = dyn_cast<LLVM::GlobalOp>(symbol);
    if (global && global.getConstant() && global.getType() == type &&
        global.getAddrSpace() == 0 && global.getValueOrNull() == zero)
      return success();
    return emitError(symbol->getLoc())
           << "the name '" << kOpaqueZeroName
           << "' is reserved for a constant [1 x i32] of zero";
  }
  rewriter.setInsertionPoint(*module.getOps<LLVM::LLVMFuncOp>().begin());
  LLVM::GlobalOp::create(rewriter, loc, type, /*isConstant=*/true,
                         LLVM::Linkage::Internal, kOpaqueZeroName, zero,
                         /*alignment=*/0, /*addrSpace=*/0, /*dsoLocal=*/true);
  return success();
}

static void addFalseBackEdge(Operation *marker, Block *header,
                             RewriterBase &rewriter) {
  Location loc = marker->getLoc();
  Block *block = marker->getBlock();
  Block *rest = rewriter.splitBlock(block, marker->getIterator());
  rewriter.setInsertionPointToEnd(block);
  Type word = rewriter.getI32Type();
  Value address = LLVM::AddressOfOp::create(
      rewriter, loc, rewriter.getType<LLVM::LLVMPointerType>(),
      kOpaqueZeroName);
  Value opaque = LLVM::LoadOp::create(rewriter, loc, word, address,
                                      /*alignment=*/4, /*isVolatile=*/true);
  Value zero = LLVM::ConstantOp::create(rewriter, loc, word, 0);
  Value always = LLVM::ICmpOp::create(rewriter, loc, LLVM::ICmpPredicate::eq,
                                      opaque, zero);
  SmallVector<Value> unused;
  for (Type type : header->getArgumentTypes())
    unused.push_back(LLVM::PoisonOp::create(rewriter, loc, type));
  LLVM::CondBrOp::create(rewriter, loc, always, rest, ValueRange(), header,
                         unused);
}

/// The markers that lie outside their loop, each with the header of that loop.
/// Normalization may have found that a loop never repeats, and removed it.
static SmallVector<std::pair<Operation *, Block *>>
findStrays(Region &body, const Markers &markers) {
  SmallVector<std::pair<Operation *, Block *>> strays;
  if (markers.breaks.empty() || body.hasOneBlock())
    return strays;
  DominanceInfo dominance;
  CFGLoopInfo loops(dominance.getDomTree(&body));
  for (dx::StillInIterationOp marker : markers.breaks) {
    CFGLoop *loop = loops.getLoopFor(marker.getIteration().getParentBlock());
    if (loop && !loop->contains(marker->getBlock()))
      strays.emplace_back(marker, loop->getHeader());
  }
  return strays;
}

StepResult dxil::keepWaveOperationsInLoops(ModuleOp module,
                                           RewriterBase &rewriter) {
  bool changed = false;
  bool hasOpaqueZero = false;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    FailureOr<Markers> markers = findMarkers(function.getBody());
    if (failed(markers))
      return StepResult::Failed;
    auto strays = findStrays(function.getBody(), *markers);
    if (!strays.empty() && !std::exchange(hasOpaqueZero, true) &&
        failed(defineOpaqueZero(module, function.getLoc(), rewriter)))
      return StepResult::Failed;
    // The last goes first: splitting a block moves all that follows.
    for (auto [marker, header] : llvm::reverse(strays))
      addFalseBackEdge(marker, header, rewriter);
    for (Operation *marker : markers->breaks)
      rewriter.eraseOp(marker);
    for (Operation *marker : markers->iterations)
      rewriter.eraseOp(marker);
    changed |= !markers->iterations.empty();
  }
  return changedIf(changed);
}
