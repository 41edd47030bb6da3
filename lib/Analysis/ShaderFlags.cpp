#include "lib/Analysis/ShaderFlags.h"

#include "dialect/DXIL/Operations.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
namespace flag {
// A feature without a bit of its own, -1, gets one that nothing sets.
#define SHADER_FEATURE_FLAG(FeatureBit, ModuleBit, Name, Text)                 \
  [[maybe_unused]] constexpr uint64_t k##Name = 1ULL << ((ModuleBit) & 63);
#define DXIL_MODULE_FLAG(ModuleBit, Name, Text)                                \
  [[maybe_unused]] constexpr uint64_t k##Name = 1ULL << (ModuleBit);
#include "llvm/BinaryFormat/DXContainerConstants.def"

// Only a library's functions have these, at their bits among the features.
constexpr uint64_t kUsesDerivatives = 1ULL << 40;
constexpr uint64_t kRequiresGroup = 1ULL << 41;
constexpr uint64_t kOfFunctions = kUsesDerivatives | kRequiresGroup;
} // namespace flag
} // namespace

uint64_t ShaderFlags::toFeatures(uint64_t flags) {
  if (flags & flag::kLowPrecisionPresent)
    flags |= flag::kNativeLowPrecision;
  uint64_t features = flags & flag::kOfFunctions;
  // The dialect has no minimum precision, which shares that spare bit.
#define SHADER_FEATURE_FLAG(FeatureBit, ModuleBit, Name, Text)                 \
  if (StringRef(#Name) != "MinimumPrecision" && (flags & flag::k##Name))       \
    features |= 1ULL << (FeatureBit);
#include "llvm/BinaryFormat/DXContainerConstants.def"
  return features;
}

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

static bool isUndef(Value value) { return value.getDefiningOp<UndefOp>(); }

static uint64_t getTextureFlags(Operation *op, const Target &target) {
  if (isa<TextureStoreSampleOp>(op))
    return flag::kAdvancedTextureOps | flag::kWriteableMSAATextures;
  bool isLoad = isa<TextureLoadOp>(op);
  bool clamps = isa<SampleOp, SampleBiasOp, SampleGradOp, SampleCmpOp>(op);
  if (!isLoad && !clamps && !isa<SampleLevelOp, SampleCmpLevelZeroOp>(op))
    return 0;
  uint64_t flags = 0;
  for (Value offset : op->getOperands().slice(isLoad ? 5 : 6, 3))
    if (!isUndef(offset) && !offset.getDefiningOp<ConstantOp>())
      flags |= flag::kAdvancedTextureOps;
  Value clamp = op->getOperands().back();
  if (clamps && target.validatorMinor >= 8 && !isUndef(clamp) &&
      !matchPattern(clamp, m_AnyZeroFloat()))
    flags |= flag::kTiledResources;
  return flags;
}

void ShaderFlags::collectResourceUse(OperationInterface op,
                                     FunctionNeeds &needs) {
  bool makesHandle =
      op->getNumResults() == 1 && isa<HandleType>(op->getResult(0).getType());
  bool isAtomic = isa<AtomicBinOpOp, AtomicCompareExchangeOp>(op);
  if (!makesHandle && !isAtomic && !isa<BufferLoadOp, TextureLoadOp>(op))
    return;
  Value handle = makesHandle ? op->getResult(0) : op->getOperand(0);
  ResourceOp resource = getResourceOf(handle, resources.getSymbols());
  if (!resource)
    return;
  needs.symbols.insert(resource);
  if (!resource.isUAV())
    return;

  // The validator loses track of a resource at a library's array.
  bool isLibraryArray = target.isLibrary() && resource.getCount() != 1;
  if (isAtomic && op.getOverload().isInteger(64)) {
    wideAtomicResources.insert(resource);
    needs.minor = std::max(needs.minor, 6U);
    needs.flags |= resource.isTyped() ? flag::kAtomicInt64OnTypedResource : 0;
    needs.flags |= isLibraryArray ? flag::kAtomicInt64OnHeapResource : 0;
  }
  if (isAtomic || (isLibraryArray && target.minor < 6))
    return;
  if (makesHandle) {
    needs.flags |= target.minor >= 7 ? flag::kResMayNotAlias : 0;
    needs.flags |= resource.isMultisampled() ? flag::kWriteableMSAATextures : 0;
  } else if (target.validatorMinor == 0 ||
             (resource.isTyped() && resource.getComponents() > 1)) {
    needs.flags |= flag::kTypedUAVLoadAdditionalFormats;
  }
}

void ShaderFlags::collectOperation(OperationInterface op,
                                   FunctionNeeds &needs) {
  constexpr StageMask kGroupsAndLibraries = 0xE060;
  constexpr StageMask kComputeMeshAndAmplification = 0x6020;
  constexpr uint32_t kDeviceFenceOnly = 2;
  const OperationRecord &record = op.getRecord();
  unsigned validator = target.validatorMinor;

  needs.minor =
      std::max(needs.minor, validator == 6 && isa<AnnotateHandleOp>(op)
                                ? record.minor
                                : record.linkedMinor);
  if (record.lanes == OperationRecord::Lanes::Wave)
    needs.flags |= flag::kWaveOps;
  // Old validators allow the quad operations in every stage.
  if (record.lanes != OperationRecord::Lanes::Wave || validator >= 5)
    needs.stages &= record.stages;
  if (record.lanes == OperationRecord::Lanes::Derivative) {
    needs.flags |= flag::kUsesDerivatives;
    needs.stages &= validator < 8 ? ~kComputeMeshAndAmplification : kAllStages;
  }
  auto barrier = dyn_cast<BarrierOp>(*op);
  if (barrier && barrier.getMode() != kDeviceFenceOnly) {
    needs.flags |= flag::kRequiresGroup;
    needs.stages &= validator >= 5 ? kGroupsAndLibraries : kAllStages;
  }
  if (isa<CheckAccessFullyMappedOp>(op))
    needs.flags |= flag::kTiledResources;
  if (isa<MsadOp>(op))
    needs.flags |= flag::kDX11_1_ShaderExtensions;
  needs.flags |= getTextureFlags(op, target);
  collectResourceUse(op, needs);
}

FunctionNeeds ShaderFlags::collect(FuncOp function) {
  FunctionNeeds needs;
  needs.flags = target.native16BitTypes ? flag::kNativeLowPrecisionMode : 0;
  for (Operation &op : function.getBody().getOps()) {
    needs.flags |= getInstructionFlags(&op);
    if (auto operation = dyn_cast<OperationInterface>(op))
      collectOperation(operation, needs);
    else if (auto call = dyn_cast<CallOp>(op))
      needs.symbols.insert(
          resources.getSymbols().lookup(call.getCalleeAttr().getAttr()));
  }
  if (target.validatorMinor >= 8)
    return needs;
  // Older validators look at the resources that are declared, not used.
  needs.flags &= ~flag::kOfFunctions;
  for (ResourceOp uav : resources.get(ResourceClass::UAV)) {
    needs.flags |= target.minor >= 7 ? flag::kResMayNotAlias : 0;
    needs.flags |= uav.isMultisampled() ? flag::kWriteableMSAATextures : 0;
  }
  return needs;
}

void ShaderFlags::inheritFromCallees() {
  for (bool changed = true; changed;) {
    changed = false;
    for (auto &[function, needs] : functions)
      for (Operation *symbol : needs.symbols) {
        auto callee = functions.find(symbol);
        if (callee == functions.end())
          continue;
        std::tuple before(needs.flags, needs.minor, needs.stages);
        needs.flags |= callee->second.flags;
        needs.minor = std::max(needs.minor, callee->second.minor);
        needs.stages &= callee->second.stages;
        changed |= before != std::tie(needs.flags, needs.minor, needs.stages);
      }
  }
}

uint64_t ShaderFlags::getDeclarationFlags() const {
  constexpr uint64_t kFewSlots = 8;
  uint64_t flags = 0;
  uint64_t slots = 0;
  for (ResourceOp resource : resources.getInContainerOrder()) {
    if (resource.getKind() == ResourceKind::RawBuffer ||
        resource.getKind() == ResourceKind::StructuredBuffer)
      flags |= flag::kEnableRawAndStructuredBuffers;
    if (!resource.isUAV())
      continue;
    slots += target.validatorMinor < 6 ? 1 : resource.getCount();
    flags |= resource.getRasterizerOrdered() ? flag::kROVs : 0;
  }
  if (slots > kFewSlots)
    flags |= flag::kMax64UAVs;
  if (slots > 0 && (target.stage == llvm::Triple::Vertex ||
                    (target.isLibrary() && target.validatorMinor < 8)))
    flags |= flag::kUAVsAtEveryStage;
  return flags;
}

static unsigned getLowestMinor(uint64_t flags, const Target &target) {
  if (target.validatorMinor >= 8) {
    if (flags & (flag::kAdvancedTextureOps | flag::kWriteableMSAATextures))
      return 7;
    if (flags & flag::kAtomicInt64OnGroupShared)
      return 6;
  }
  return flags & flag::kLowPrecisionPresent ? 2 : 0;
}

static void narrowToEntry(FunctionNeeds &needs, EntryOp entry,
                          const Target &target) {
  needs.stages &= 1U << static_cast<unsigned>(entry.getStage());
  if (target.validatorMinor < 8)
    return;
  if (entry.getStage() == ShaderKind::Compute &&
      (needs.flags & flag::kUsesDerivatives))
    needs.minor = std::max(needs.minor, 6U);
  if (std::optional<ArrayRef<int32_t>> sizes = entry.getWaveSize())
    needs.minor = std::max(needs.minor, sizes->size() == 1 ? 6U : 8U);
}

ShaderFlags::ShaderFlags(ModuleOp module, const ResourceTable &resources)
    : resources(resources), target(resources.getTarget()) {
  for (FuncOp function : module.getOps<FuncOp>())
    if (!function.isExternal())
      functions.try_emplace(function, collect(function));
  if (target.validatorMinor >= 8)
    inheritFromCallees();

  // Validator 1.5 brought mesh shaders, and 1.8 nodes.
  StageMask known = target.validatorMinor < 5   ? 0x1FFF
                    : target.validatorMinor < 8 ? 0x7FFF
                                                : kAllStages;
  moduleFlags = getDeclarationFlags();
  for (auto &[function, needs] : functions) {
    needs.stages &= known;
    needs.minor = std::max(needs.minor, getLowestMinor(needs.flags, target));
    moduleFlags |= needs.flags & ~flag::kOfFunctions;
  }
  for (EntryOp entry : module.getOps<EntryOp>())
    narrowToEntry(functions[resources.getSymbols().lookup(entry.getFunction())],
                  entry, target);

  if (module->hasAttr(kMayAliasAttrName) &&
      (moduleFlags & flag::kResMayNotAlias)) {
    moduleFlags &= ~flag::kResMayNotAlias;
    // Without any flag, the validator assumes that resources do not alias.
    if (moduleFlags == 0)
      moduleFlags = flag::kDisableMathRefactoring;
  }
}
