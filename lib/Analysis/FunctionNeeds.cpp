// What the ops of one function need.

#include "dialect/DXIL/Barriers.h"
#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/StageOperations.h"
#include "lib/Analysis/FlagBits.h"
#include "lib/Analysis/ShaderFlags.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

//===- Types --------------------------------------------------------------===//

/// The validator overlooks the lanes of a vector.
static uint64_t getTypeFlags(Type type) {
  if (auto pointer = dyn_cast<PointerType>(type))
    return pointer.getAddressSpace() == kGroupSharedAddressSpace
               ? flag::kRequiresGroup
               : 0;
  if (isScalarOf(type, KindI16 | KindF16))
    return flag::kLowPrecisionPresent;
  if (type.isInteger(64))
    return flag::kInt64Ops;
  return type.isF64() ? flag::kDoubles : 0;
}

static uint64_t getInstructionFlags(Operation *op) {
  if (isa<CallOp, ExtractElementOp, InsertElementOp>(op) ||
      !isa<InstructionInterface, OperationInterface>(op))
    return 0;
  uint64_t flags = 0;
  for (Type type : op->getOperandTypes())
    flags |= getTypeFlags(type);
  // Of several results, only those in use are extracted.
  for (Value result : op->getResults())
    if (op->getNumResults() == 1 || !result.use_empty())
      flags |= getTypeFlags(result.getType());
  if ((flags & flag::kDoubles) &&
      isa<FDivOp, UIToFPOp, SIToFPOp, FPToUIOp, FPToSIOp, FmaOp>(op))
    flags |= flag::kDX11_1_DoubleExtensions;
  if ((flags & flag::kInt64Ops) && isa<AtomicRMWOp, CmpXchgOp>(op))
    flags |= flag::kAtomicInt64OnGroupShared;
  return flags;
}

//===- Resources ----------------------------------------------------------===//

static bool isUndef(Value value) { return value.getDefiningOp<UndefOp>(); }

static void collectTextureUse(Operation *op, const Target &target,
                              uint64_t &flags) {
  bool isLoad = isa<TextureLoadOp>(op);
  bool isNewComparison = isa<SampleCmpBiasOp, SampleCmpGradOp>(op);
  bool clamps = isNewComparison ||
                isa<SampleOp, SampleBiasOp, SampleGradOp, SampleCmpOp>(op);
  if (!isLoad && !clamps && !isa<SampleLevelOp, SampleCmpLevelZeroOp>(op))
    return;
  for (Value offset : op->getOperands().slice(isLoad ? 5 : 6, 3))
    if (!isUndef(offset) && !offset.getDefiningOp<ConstantOp>())
      flags |= flag::kAdvancedTextureOps;
  if (!clamps)
    return;
  Value clamp = op->getOperands().back();
  if (target.validatorMinor >= 8 && !isUndef(clamp) &&
      !matchPattern(clamp, m_AnyZeroFloat()))
    flags |= flag::kTiledResources;
  // The validator lets the last op with a clamp decide.
  flags &= ~flag::kSampleCmpWithGradientOrBias;
  flags |= isNewComparison ? flag::kSampleCmpWithGradientOrBias : 0;
}

/// Whether a handle is made straight from its resource. The validator loses
/// track at a library's array.
static bool isTraceable(Value handle, const SymbolTable &symbols) {
  Operation *maker = handle.getDefiningOp();
  if (isa_and_nonnull<CreateHandleOp, CreateHandleFromBindingOp>(maker))
    return true;
  if (isa_and_nonnull<CreateHandleForLibOp>(maker))
    return getResourceOf(handle, symbols).getCount() == 1;
  if (!isa_and_nonnull<CreateHandleFromValueOp>(maker))
    return false;
  auto load = maker->getOperand(0).getDefiningOp<LoadOp>();
  return load && load->getOperand(0).getDefiningOp<AddressOfOp>() &&
         getResourceOf(handle, symbols);
}

static bool isAnnotated(Value handle) {
  return isa_and_nonnull<AnnotateHandleOp, DescribeHandleOp>(
      handle.getDefiningOp());
}

void ShaderFlags::collectResourceUse(OperationInterface op,
                                     FunctionNeeds &needs) {
  bool makesHandle =
      isa<CreateHandleOp, CreateHandleForLibOp, CreateHandleFromValueOp,
          AnnotateHandleOp, DescribeHandleOp>(op);
  bool isWideAtomic = isa<AtomicBinOpOp, AtomicCompareExchangeOp>(op) &&
                      op.getOverload().isInteger(64);
  if (!makesHandle && !isWideAtomic && !isa<BufferLoadOp, TextureLoadOp>(op))
    return;
  const SymbolTable &symbols = resources.getSymbols();
  Value handle = makesHandle ? op->getResult(0) : op->getOperand(0);
  ResourceOp resource = getResourceOf(handle, symbols);
  if (isa<CreateHandleForLibOp>(op))
    needs.symbols.insert(resource);
  if (isWideAtomic) {
    if (resource)
      wideAtomicResources.insert(resource);
    needs.minor = std::max(needs.minor, 6U);
    if (!isAnnotated(handle) ||
        !isTraceable(handle.getDefiningOp()->getOperand(0), symbols))
      needs.flags |= flag::kAtomicInt64OnHeapResource;
  }

  if (!isAnnotated(handle) && !isTraceable(handle, symbols))
    return;
  ResourcePropertiesAttr properties = getPropertiesOf(handle, symbols);
  if (!properties || !properties.getUav())
    return;
  ResourceKind kind = properties.getKind();
  bool isTyped = kind <= ResourceKind::TypedBuffer;
  if (isWideAtomic) {
    needs.flags |= isTyped ? flag::kAtomicInt64OnTypedResource : 0;
  } else if (makesHandle) {
    needs.flags |= target.minor >= 7 ? flag::kResMayNotAlias : 0;
    if (target.validatorMinor >= 8 && (kind == ResourceKind::Texture2DMS ||
                                       kind == ResourceKind::Texture2DMSArray))
      needs.flags |= flag::kWriteableMSAATextures;
  } else if (target.validatorMinor == 0 ||
             (isTyped && properties.getComponents() > 1)) {
    needs.flags |= flag::kTypedUAVLoadAdditionalFormats;
  }
}

//===- Barriers -----------------------------------------------------------===//

static void collectBarrier(Operation *op, const Target &target,
                           FunctionNeeds &needs) {
  constexpr StageMask kGroupsAndLibraries = 0xE060;
  constexpr StageMask kNodesAndLibraries = 0x8040;
  constexpr StageMask kRayGenerationAndLibraries = 0x00C0;
  BarrierNeeds barrier = getBarrierNeeds(op);
  needs.minor = std::max(needs.minor, barrier.minor);
  needs.flags |= barrier.group ? flag::kRequiresGroup : 0;
  if (barrier.reordering)
    needs.stages &= kRayGenerationAndLibraries;
  else if (barrier.node)
    needs.stages &= kNodesAndLibraries;
  else if (barrier.group && target.validatorMinor >= 5)
    needs.stages &= kGroupsAndLibraries;
}

//===- Operations ---------------------------------------------------------===//

static bool writesFeedback(Operation *op) {
  return isa<WriteSamplerFeedbackOp, WriteSamplerFeedbackBiasOp,
             WriteSamplerFeedbackLevelOp, WriteSamplerFeedbackGradOp>(op);
}

/// The flags that an operation needs whatever its operands are.
static uint64_t getOperationFlags(Operation *op, unsigned validator) {
  if (isa<CheckAccessFullyMappedOp>(op))
    return flag::kTiledResources;
  if (isa<MsadOp>(op))
    return flag::kDX11_1_ShaderExtensions;
  if (isa<InnerCoverageOp>(op))
    return flag::kInnerCoverage;
  if (isa<ViewIDOp>(op))
    return flag::kViewID;
  if (isa<AttributeAtVertexOp>(op))
    return validator >= 6 ? flag::kBarycentrics : 0;
  if (isa<StartVertexLocationOp, StartInstanceLocationOp>(op))
    return flag::kExtendedCommandInfo;
  if (isa<AllocateRayQueryOp, AllocateRayQuery2Op, GeometryIndexOp>(op))
    return flag::kRaytracing_Tier_1_1;
  if (isa<SampleCmpLevelOp, TextureGatherRawOp>(op))
    return flag::kAdvancedTextureOps;
  if (isa<TextureStoreSampleOp>(op))
    return flag::kAdvancedTextureOps | flag::kWriteableMSAATextures;
  if (writesFeedback(op))
    return validator >= 9 ? flag::kSamplerFeedback : 0;
  if (auto heap = dyn_cast<CreateHandleFromHeapOp>(op))
    return heap.getSampler() ? flag::kSamplerDescriptorHeapIndexing
                             : flag::kResourceDescriptorHeapIndexing;
  return 0;
}

void ShaderFlags::collectOperation(OperationInterface op,
                                   FunctionNeeds &needs) {
  constexpr StageMask kComputeMeshAndAmplification = 0x6020;
  const OperationRecord &record = op.getRecord();
  unsigned validator = target.validatorMinor;

  bool staysAsItIs =
      validator == 6 && isa<AnnotateHandleOp, DescribeHandleOp>(op);
  needs.minor =
      std::max(needs.minor, staysAsItIs ? record.minor : record.linkedMinor);
  if (record.lanes == OperationRecord::Lanes::Wave)
    needs.flags |= flag::kWaveOps;
  // Old validators allow the quad operations in every stage.
  if (record.lanes != OperationRecord::Lanes::Wave || validator >= 5)
    needs.stages &= record.stages;
  if (record.lanes == OperationRecord::Lanes::Derivative &&
      !writesFeedback(op)) {
    needs.flags |= flag::kUsesDerivatives;
    needs.stages &= validator < 8 ? ~kComputeMeshAndAmplification : kAllStages;
  }
  needs.flags |= getOperationFlags(op, validator);
  collectBarrier(op, target, needs);
  collectTextureUse(op, target, needs.flags);
  collectResourceUse(op, needs);
}

FunctionNeeds ShaderFlags::collect(FuncOp function) {
  const SymbolTable &symbols = resources.getSymbols();
  FunctionNeeds needs;
  needs.flags = target.native16BitTypes ? flag::kNativeLowPrecisionMode : 0;
  for (Operation &op : function.getBody().getOps()) {
    needs.flags |= getInstructionFlags(&op);
    if (auto operation = dyn_cast<OperationInterface>(op))
      collectOperation(operation, needs);
    else if (auto call = dyn_cast<CallOp>(op))
      needs.symbols.insert(symbols.lookup(call.getCalleeAttr().getAttr()));
    else if (auto address = dyn_cast<AddressOfOp>(op);
             address && !op.use_empty())
      needs.symbols.insert(symbols.lookup(address.getGlobalAttr().getAttr()));
  }
  if (target.validatorMinor >= 8)
    return needs;
  // Older validators look at the resources that are declared, not used.
  for (ResourceOp uav : resources.get(ResourceClass::UAV)) {
    needs.flags |= target.minor >= 7 ? flag::kResMayNotAlias : 0;
    needs.flags |= uav.isMultisampled() ? flag::kWriteableMSAATextures : 0;
  }
  return needs;
}
