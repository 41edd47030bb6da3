// Runs MLIR's own conversions to the llvm dialect.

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
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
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

//===- Checks -------------------------------------------------------------===//

/// These have conversions that would be wrong here.
static LogicalResult checkMemory(ModuleOp module) {
  WalkResult result = module.walk([](Operation *op) -> WalkResult {
    if (isa<memref::AllocOp>(op) ||
        (isa<memref::AllocaOp>(op) && isWorkgroupMemory(op->getResult(0))))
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
  populateTargetPatterns(patterns);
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

/// MLIR's loop for an atomic update exchanges a float, which LLVM cannot.
static void exchangeBits(LLVM::AtomicCmpXchgOp op) {
  Type type = op.getVal().getType();
  if (!isa<FloatType>(type))
    return;
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  Type bits = builder.getIntegerType(type.getIntOrFloatBitWidth());
  Value outcome = LLVM::AtomicCmpXchgOp::create(
      builder, op.getPtr(), LLVM::BitcastOp::create(builder, bits, op.getCmp()),
      LLVM::BitcastOp::create(builder, bits, op.getVal()),
      op.getSuccessOrdering(), op.getFailureOrdering());
  Value result = LLVM::PoisonOp::create(builder, op.getType());
  for (auto [index, field] :
       llvm::enumerate(cast<LLVM::LLVMStructType>(op.getType()).getBody())) {
    auto position = static_cast<int64_t>(index);
    Value part = LLVM::ExtractValueOp::create(builder, outcome, position);
    result = LLVM::InsertValueOp::create(
        builder, result, builder.createOrFold<LLVM::BitcastOp>(field, part),
        position);
  }
  op.replaceAllUsesWith(result);
  op.erase();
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
  if (failed(checkMemory(module)) || failed(convertControlFlow(module)) ||
      failed(convertOps(module)))
    return failure();
  module.walk(exchangeBits);
  return checkConverted(module);
}
