// MLIR's own conversions to the llvm dialect, and the few gpu ops that they
// leave to a target.

#include "dialect/DXIL/Dialect.h"
#include "lib/Translate/Kernel/GpuModule.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/FuncToLLVM/ConvertFuncToLLVM.h"
#include "mlir/Conversion/GPUToLLVMSPV/GPUToLLVMSPVPass.h"
#include "mlir/Conversion/IndexToLLVM/IndexToLLVM.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/Pattern.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/MemRefToLLVM/MemRefToLLVM.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/UBToLLVM/UBToLLVM.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVM.h"
#include "mlir/Conversion/VectorToSCF/VectorToSCF.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Transforms/Transforms.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;
using namespace mlir::dxil;

template <typename... Dialects>
struct DialectList {
  static void add(DialectRegistry &registry) { registry.insert<Dialects...>(); }
  static void load(MLIRContext *context) {
    context->loadDialect<Dialects...>();
  }
};

using GpuDialects =
    DialectList<affine::AffineDialect, arith::ArithDialect,
                cf::ControlFlowDialect, func::FuncDialect, gpu::GPUDialect,
                index::IndexDialect, math::MathDialect, memref::MemRefDialect,
                scf::SCFDialect, ub::UBDialect, vector::VectorDialect>;

void dxil::registerGpuDialects(DialectRegistry &registry) {
  GpuDialects::add(registry);
}

//===- The gpu ops that become OpenCL's builtins --------------------------===//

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

static bool isShared(Value memory) {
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
  if (!isShared(op) || !op.getType().hasStaticShape())
    return failure();
  for (Operation *user : llvm::make_early_inc_range(op->getUsers()))
    if (isa<memref::DeallocOp>(user))
      rewriter.eraseOp(user);
  rewriter.replaceOp(op, buildVariable(rewriter, op, "workgroup", op.getType(),
                                       rewriter.getUnitAttr()));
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

//===- Checks -------------------------------------------------------------===//

/// These have conversions that would be wrong here.
static LogicalResult checkMemory(ModuleOp module) {
  WalkResult result = module.walk([](Operation *op) -> WalkResult {
    if (isa<memref::AllocOp>(op) ||
        (isa<memref::AllocaOp>(op) && isShared(op->getResult(0))))
      return op->emitOpError("needs a heap, which DXIL lacks; only workgroup "
                             "memory of a static size can be allocated");
    if (isa<memref::ExtractAlignedPointerAsIndexOp>(op))
      return op->emitOpError("cannot fit an address in an index of 32 bits");
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

static void warnOfWideShuffles(ModuleOp module, unsigned waveSize) {
  constexpr unsigned kSmallestWave = 4;
  module.walk([&](gpu::ShuffleOp op) {
    std::optional<int64_t> width = getConstantIntValue(op.getWidth());
    if (!width || *width <= std::max(waveSize, kSmallestWave))
      return WalkResult::advance();
    emitWarning(op.getLoc())
        << "this works on " << *width
        << " lanes, but the device's waves may be smaller; --wave-size="
        << *width << " asks for that size";
    return WalkResult::interrupt();
  });
}

//===- The conversion -----------------------------------------------------===//

/// Leaves ops that have a conversion.
static void simplifyOps(ModuleOp module) {
  RewritePatternSet patterns(module.getContext());
  patterns.add(lowerShuffle).add(lowerBroadcast).add(lowerDynamicMemory);
  patterns.add(lowerWaveReduction).add(lowerGroupReduction).add(lowerAssertion);
  patterns.add(lowerSharedAllocation<memref::AllocOp>).add(lowerCopy);
  patterns.add(lowerSharedAllocation<memref::AllocaOp>);
  affine::populateAffineExpandIndexOpsPatterns(patterns);
  populateAffineToVectorConversionPatterns(patterns);
  arith::populateCeilFloorDivExpandOpsPatterns(patterns);
  math::populateExpansionPatterns(patterns,
                                  {"asinh", "acosh", "atanh", "clampf"});
  populateMathPolynomialApproximationPatterns(patterns, [](StringRef name) {
    return llvm::is_contained({"math.cbrt", "math.erf", "math.erfc"}, name);
  });
  memref::populateExpandStridedMetadataPatterns(patterns);

  using namespace vector;
  populateVectorToVectorCanonicalizationPatterns(patterns);
  populateVectorBitCastLoweringPatterns(patterns);
  populateVectorBroadcastLoweringPatterns(patterns);
  populateVectorContractLoweringPatterns(patterns, VectorContractLowering::Dot);
  populateVectorGatherLoweringPatterns(patterns);
  populateVectorInsertExtractStridedSliceTransforms(patterns);
  populateVectorInterleaveLoweringPatterns(patterns);
  populateVectorMaskMaterializationPatterns(patterns,
                                            /*force32BitVectorIndices=*/true);
  populateVectorMaskLoweringPatternsForSideEffectingOps(patterns);
  populateVectorMaskOpLoweringPatterns(patterns);
  populateVectorMultiReductionLoweringPatterns(
      patterns, VectorMultiReductionLowering::InnerReduction);
  populateVectorRankReducingFMAPattern(patterns);
  populateVectorScanLoweringPatterns(patterns);
  populateVectorShapeCastLoweringPatterns(patterns);
  populateVectorStepLoweringPatterns(patterns);
  populateVectorTransferLoweringPatterns(patterns, /*maxTransferRank=*/1);
  populateVectorTransferPermutationMapLoweringPatterns(patterns);
  populateVectorTransposeLoweringPatterns(patterns,
                                          VectorTransposeLowering::EltWise);
  populateVectorToSCFConversionPatterns(
      patterns, VectorTransferToSCFOptions().enableFullUnroll());
  populateVectorFromElementsUnrollPatterns(patterns);
  populateVectorToElementsUnrollPatterns(patterns);

  // Merging blocks would move shuffles across control flow.
  GreedyRewriteConfig config;
  config.setRegionSimplificationLevel(GreedySimplifyRegionLevel::Disabled);
  (void)applyPatternsGreedily(module, std::move(patterns), config);
}

static LogicalResult convertControlFlow(ModuleOp module) {
  RewritePatternSet patterns(module.getContext());
  populateAffineToStdConversionPatterns(patterns);
  populateSCFToControlFlowConversionPatterns(patterns);
  ConversionTarget target(*module.getContext());
  target.addIllegalDialect<affine::AffineDialect>();
  target
      .addIllegalOp<scf::ExecuteRegionOp, scf::ForallOp, scf::ForOp, scf::IfOp,
                    scf::IndexSwitchOp, scf::ParallelOp, scf::WhileOp>();
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  return applyPartialConversion(module, target, std::move(patterns));
}

static LogicalResult convertOps(ModuleOp module) {
  MLIRContext *context = module.getContext();
  LowerToLLVMOptions options(context);
  options.overrideIndexBitwidth(32);
  LLVMTypeConverter types(context, options);
  populateGpuMemorySpaceAttributeConversions(types);
  RewritePatternSet patterns(context);
  arith::populateArithToLLVMConversionPatterns(types, patterns);
  cf::populateControlFlowToLLVMConversionPatterns(types, patterns);
  index::populateIndexToLLVMConversionPatterns(types, patterns);
  ub::populateUBToLLVMConversionPatterns(types, patterns);
  populateFinalizeMemRefToLLVMConversionPatterns(types, patterns);
  populateFuncToLLVMConversionPatterns(types, patterns);
  populateGpuToLLVMSPVConversionPatterns(types, patterns);
  populateMathToLLVMConversionPatterns(types, patterns);
  populateVectorToLLVMConversionPatterns(types, patterns,
                                         /*reassociateFPReductions=*/false,
                                         /*force32BitVectorIndices=*/true);
  return applyPartialConversion(module, LLVMConversionTarget(*context),
                                std::move(patterns));
}

static LogicalResult checkConverted(ModuleOp module) {
  SmallVector<UnrealizedConversionCastOp> casts;
  module.walk([&](UnrealizedConversionCastOp cast) { casts.push_back(cast); });
  reconcileUnrealizedCasts(casts);
  WalkResult result = module.getBodyRegion().walk<WalkOrder::PreOrder>(
      [](Operation *op) -> WalkResult {
        if (isa<gpu::PrintfOp, vector::PrintOp>(op))
          return emitError(op->getLoc(),
                           "DXIL has no printf; write the values to a buffer");
        if (isa<UnrealizedConversionCastOp>(op) ||
            llvm::is_contained({"llvm", "dx"},
                               op->getName().getDialectNamespace()))
          return WalkResult::advance();
        return op->emitOpError(
            "has no conversion to the llvm dialect in this form");
      });
  return failure(result.wasInterrupted());
}

LogicalResult dxil::convertToLLVMDialect(ModuleOp module, unsigned waveSize) {
  GpuDialects::load(module.getContext());
  warnOfWideShuffles(module, waveSize);
  simplifyOps(module);
  return failure(failed(checkMemory(module)) ||
                 failed(convertControlFlow(module)) ||
                 failed(convertOps(module)) || failed(checkConverted(module)));
}
