// The ops that MLIR's conversions leave to a target, or lower for a processor.

#include "dialect/DXIL/Dialect.h"
#include "lib/Translate/Kernel/GpuModule.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::dxil;

//===- Calls of builtins --------------------------------------------------===//

static func::CallOp call(PatternRewriter &rewriter, Operation *op,
                         StringRef symbol, ValueRange operands,
                         TypeRange results) {
  auto module = op->getParentOfType<ModuleOp>();
  if (!module.lookupSymbol(symbol)) {
    OpBuilder::InsertionGuard guard(rewriter);
    rewriter.setInsertionPointToStart(module.getBody());
    auto callee = func::FuncOp::create(
        rewriter, op->getLoc(), symbol,
        rewriter.getFunctionType(operands.getTypes(), results));
    callee.setPrivate();
    callee->setAttr("convergent", rewriter.getUnitAttr());
  }
  return func::CallOp::create(rewriter, op->getLoc(), symbol, results,
                              operands);
}

/// The mangled name tells the sign of an integer, and keeps overloads apart.
static Value callBuiltin(PatternRewriter &rewriter, Operation *op,
                         StringRef name, ValueRange operands,
                         bool isSigned = false) {
  Type type = operands.front().getType();
  std::string symbol;
  llvm::raw_string_ostream(symbol)
      << "_Z" << name.size() << name << (isSigned ? "i." : "j.") << type;
  return call(rewriter, op, symbol, operands, type).getResult(0);
}

static LogicalResult lowerShuffle(gpu::ShuffleOp op,
                                  PatternRewriter &rewriter) {
  if (!op.getValue().getType().isIntOrFloat())
    return failure();
  Location loc = op.getLoc();
  Value lane = arith::IndexCastOp::create(
      rewriter, loc, rewriter.getI32Type(),
      gpu::LaneIdOp::create(rewriter, loc, /*upper_bound=*/nullptr));
  Value source = op.getOffset();
  if (op.getMode() == gpu::ShuffleMode::XOR)
    source = arith::XOrIOp::create(rewriter, loc, lane, source);
  else if (op.getMode() == gpu::ShuffleMode::UP)
    source = arith::SubIOp::create(rewriter, loc, lane, source);
  else if (op.getMode() == gpu::ShuffleMode::DOWN)
    source = arith::AddIOp::create(rewriter, loc, lane, source);
  Value isValid = arith::CmpIOp::create(
      rewriter, loc, arith::CmpIPredicate::ult, source, op.getWidth());
  source = arith::SelectOp::create(rewriter, loc, isValid, source, lane);
  rewriter.replaceOp(op, {callBuiltin(rewriter, op, "sub_group_shuffle",
                                      {op.getValue(), source}),
                          isValid});
  return success();
}

static LogicalResult lowerBroadcast(gpu::SubgroupBroadcastOp op,
                                    PatternRewriter &rewriter) {
  if (!op.getType().isIntOrIndexOrFloat())
    return failure();
  rewriter.replaceOp(op, callBuiltin(rewriter, op,
                                     op.getLane() ? "sub_group_broadcast"
                                                  : "sub_group_broadcast_first",
                                     op->getOperands()));
  return success();
}

/// No builtin passes a NaN on, as `minimumf` does.
static LogicalResult reduce(Operation *op, gpu::AllReduceOperation kind,
                            StringRef prefix, PatternRewriter &rewriter) {
  StringRef name = stringifyEnum(kind);
  if (name.ends_with("imumf") || !op->getResult(0).getType().isIntOrFloat())
    return failure();
  // Such as "minsi" and "maxnumf".
  rewriter.replaceOp(op, callBuiltin(rewriter, op,
                                     (prefix + name.take_front(3)).str(),
                                     op->getOperand(0), name.ends_with("si")));
  return success();
}

static LogicalResult lowerWaveReduction(gpu::SubgroupReduceOp op,
                                        PatternRewriter &rewriter) {
  return op.getClusterSize()
             ? failure()
             : reduce(op, op.getOp(), "sub_group_reduce_", rewriter);
}

static LogicalResult lowerGroupReduction(gpu::AllReduceOp op,
                                         PatternRewriter &rewriter) {
  return op.getOp() && op.getOp() != gpu::AllReduceOperation::MUL
             ? reduce(op, *op.getOp(), "work_group_reduce_", rewriter)
             : failure();
}

/// A failed assertion ends its thread, as in CUDA.
static LogicalResult lowerAssertion(cf::AssertOp op,
                                    PatternRewriter &rewriter) {
  auto branch = scf::IfOp::create(rewriter, op.getLoc(), op.getArg(),
                                  /*withElseRegion=*/true);
  rewriter.setInsertionPointToStart(branch.elseBlock());
  call(rewriter, op, "__assertfail", {}, {});
  rewriter.eraseOp(op);
  return success();
}

/// MLIR approximates these only for `f32`. A math library has C's names.
template <typename MathOp>
static LogicalResult callForDouble(MathOp op, PatternRewriter &rewriter) {
  if (!op.getType().isF64())
    return failure();
  rewriter.replaceOp(op, call(rewriter, op, op->getName().stripDialect(),
                              op.getOperand(), op.getType()));
  return success();
}

//===- Memory -------------------------------------------------------------===//

static Value buildVariable(PatternRewriter &rewriter, Operation *op,
                           StringRef name, MemRefType type, Attribute value) {
  OpBuilder detached(op->getContext());
  StringAttr unique =
      SymbolTable(op->getParentOfType<ModuleOp>())
          .insert(memref::GlobalOp::create(
              detached, op->getLoc(), name, /*sym_visibility=*/nullptr, type,
              value, /*constant=*/false, /*alignment=*/nullptr));
  return memref::GetGlobalOp::create(rewriter, op->getLoc(), type,
                                     unique.getValue());
}

/// As CUDA's `extern __shared__`, it is a variable that nothing defines.
static LogicalResult lowerDynamicMemory(gpu::DynamicSharedMemoryOp op,
                                        PatternRewriter &rewriter) {
  MemRefType empty = MemRefType::Builder(op.getType()).setShape({0});
  rewriter.replaceOpWithNewOp<memref::CastOp>(
      op, op.getType(),
      buildVariable(rewriter, op, "dynamic_shared_memory", empty, nullptr));
  return success();
}

bool dxil::isWorkgroupMemory(Value memory) {
  auto type = dyn_cast<MemRefType>(memory.getType());
  auto number =
      dyn_cast_or_null<IntegerAttr>(type ? type.getMemorySpace() : nullptr);
  return type &&
         (gpu::GPUDialect::hasWorkgroupMemoryAddressSpace(type) ||
          (number && number.getValue() == dxil::kGroupSharedAddressSpace));
}

/// All the threads of a group get the same workgroup memory from one op.
template <typename Allocation>
static LogicalResult lowerSharedAllocation(Allocation op,
                                           PatternRewriter &rewriter) {
  if (!isWorkgroupMemory(op) || !op.getType().hasStaticShape())
    return failure();
  for (Operation *user : llvm::make_early_inc_range(op->getUsers()))
    if (isa<memref::DeallocOp>(user))
      rewriter.eraseOp(user);
  rewriter.replaceOp(op, buildVariable(rewriter, op, "workgroup", op.getType(),
                                       rewriter.getUnitAttr()));
  return success();
}

/// LLVM has no atomic product, so it takes a loop.
static LogicalResult lowerAtomicProduct(memref::AtomicRMWOp op,
                                        PatternRewriter &rewriter) {
  if (op.getKind() != arith::AtomicRMWKind::muli &&
      op.getKind() != arith::AtomicRMWKind::mulf)
    return failure();
  Location loc = op.getLoc();
  auto loop = memref::GenericAtomicRMWOp::create(rewriter, loc, op.getMemref(),
                                                 op.getIndices());
  rewriter.setInsertionPointToEnd(loop.getBody());
  memref::AtomicYieldOp::create(
      rewriter, loc,
      arith::getReductionOp(op.getKind(), rewriter, loc, loop.getCurrentValue(),
                            op.getValue()));
  rewriter.replaceOp(op, loop);
  return success();
}

/// MLIR's conversion would call its run-time library for a strided copy.
static LogicalResult lowerCopy(memref::CopyOp op, PatternRewriter &rewriter) {
  auto type = dyn_cast<MemRefType>(op.getSource().getType());
  if (!type || !isa<MemRefType>(op.getTarget().getType()))
    return failure();
  Location loc = op.getLoc();
  auto repeat = [&](int64_t number) {
    return SmallVector<Value>(
        type.getRank(), arith::ConstantIndexOp::create(rewriter, loc, number));
  };
  SmallVector<Value> sizes;
  for (int64_t axis : llvm::seq(type.getRank()))
    sizes.push_back(memref::DimOp::create(rewriter, loc, op.getSource(), axis));
  scf::buildLoopNest(
      rewriter, loc, repeat(0), sizes, repeat(1),
      [&](OpBuilder &builder, Location, ValueRange place) {
        Value element =
            memref::LoadOp::create(builder, loc, op.getSource(), place);
        memref::StoreOp::create(builder, loc, element, op.getTarget(), place);
      });
  rewriter.eraseOp(op);
  return success();
}

void dxil::populateTargetPatterns(RewritePatternSet &patterns) {
  patterns.add(lowerShuffle).add(lowerBroadcast).add(lowerDynamicMemory);
  patterns.add(lowerWaveReduction).add(lowerGroupReduction).add(lowerAssertion);
  patterns.add(lowerSharedAllocation<memref::AllocOp>).add(lowerCopy);
  patterns.add(lowerSharedAllocation<memref::AllocaOp>);
  patterns.add(lowerAtomicProduct).add(callForDouble<math::CbrtOp>);
  patterns.add(callForDouble<math::ErfOp>).add(callForDouble<math::ErfcOp>);
}
