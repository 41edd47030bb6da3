// Adds to the needs of each function's ops those of its callees and its entry,
// and those of the module's declarations.

#include "lib/Analysis/ShaderFlags.h"

#include "lib/Analysis/FlagBits.h"

using namespace mlir;
using namespace mlir::dxil;

uint64_t ShaderFlags::toFeatures(uint64_t flags) {
  uint64_t features = flags & flag::kOfFunctions;
  StringRef precision;
  if (flags & flag::kLowPrecisionPresent)
    precision = flags & flag::kNativeLowPrecisionMode ? "NativeLowPrecision"
                                                      : "MinimumPrecision";
#define SHADER_FEATURE_FLAG(FeatureBit, ModuleBit, Name, Text)                 \
  if ((flags & flag::k##Name) || precision == #Name)                           \
    features |= 1ULL << (FeatureBit);
#include "llvm/BinaryFormat/DXContainerConstants.def"
  return features;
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

/// Whether the target's stage could not always have UAVs.
static bool hasUAVsByOption(const Target &target) {
  using llvm::Triple;
  if (target.validatorMinor < 8)
    return target.stage != Triple::Compute && target.stage != Triple::Pixel;
  return llvm::is_contained(
      {Triple::Vertex, Triple::Hull, Triple::Domain, Triple::Geometry},
      target.stage);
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
  if (slots > 0 && hasUAVsByOption(target))
    flags |= flag::kUAVsAtEveryStage;
  return flags;
}

/// The flags that do not follow from the code.
static uint64_t getStatedFlags(ModuleOp module) {
  uint64_t flags = 0;
  for (auto [name, bit] :
       {std::pair(kUnoptimizedAttrName, flag::kDisableOptimizations),
        {kStrictMathAttrName, flag::kDisableMathRefactoring},
        {kAllBoundAttrName, flag::kAllResourcesBound}})
    flags |= module->hasAttr(name) ? bit : 0;
  return flags;
}

/// Validators 1.5 to 1.7 charge each function for what the subobjects need.
static uint64_t getSubobjectFlags(ModuleOp module, unsigned validator) {
  constexpr int32_t kAllowsAdditions = 4;
  if (validator < 5 || validator >= 8)
    return 0;
  for (SubobjectOp subobject : module.getOps<SubobjectOp>())
    if (subobject.getKind() == SubobjectKind::PipelineConfig1 ||
        (subobject.getKind() == SubobjectKind::StateObjectConfig &&
         (subobject.getNumbersAttr()[0] & kAllowsAdditions)))
      return flag::kRaytracing_Tier_1_1;
  return 0;
}

/// Whether choosing a viewport or a layer here needs a feature. It was once
/// only a geometry shader that could write one, for a pixel shader to read.
static bool isLayerByOption(ShaderKind stage, SignatureKind kind,
                            unsigned validator) {
  bool tessellates = stage == ShaderKind::Hull || stage == ShaderKind::Domain;
  if (kind == SignatureKind::Outputs)
    return tessellates || stage == ShaderKind::Vertex;
  return stage == ShaderKind::Geometry || (tessellates && validator >= 4);
}

static uint64_t getSignatureFlags(EntryOp entry, unsigned validator) {
  uint64_t flags = 0;
  for (SignatureKind kind : {SignatureKind::Inputs, SignatureKind::Outputs})
    for (ElementAttr element : entry.getSignature(kind))
      switch (element.getSystem()) {
      case SystemValue::ViewportArrayIndex:
      case SystemValue::RenderTargetArrayIndex:
        if (isLayerByOption(entry.getStage(), kind, validator))
          flags |= flag::kViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer;
        break;
      case SystemValue::ShadingRate:
        flags |= flag::kShadingRate;
        break;
      case SystemValue::Barycentrics:
        flags |= validator >= 6 ? flag::kBarycentrics : 0;
        break;
      case SystemValue::StencilRef:
        flags |= flag::kStencilRef;
        break;
      default:
        break;
      }
  return flags;
}

static unsigned getLowestMinor(uint64_t flags, unsigned validator) {
  constexpr std::pair<uint64_t, unsigned> kFirstModels[] = {
      {flag::kSampleCmpWithGradientOrBias | flag::kExtendedCommandInfo, 8},
      {flag::kAdvancedTextureOps | flag::kWriteableMSAATextures, 7},
      {flag::kAtomicInt64OnGroupShared | flag::kResourceDescriptorHeapIndexing |
           flag::kSamplerDescriptorHeapIndexing,
       6},
      {flag::kRaytracing_Tier_1_1 | flag::kSamplerFeedback, 5},
      {flag::kShadingRate, 4}};
  for (auto [features, minor] : kFirstModels)
    if (validator >= 8 && (flags & features))
      return minor;
  if ((flags & flag::kLowPrecisionPresent) &&
      (flags & flag::kNativeLowPrecisionMode))
    return 2;
  return flags & (flag::kViewID | flag::kBarycentrics) ? 1 : 0;
}

static void narrowToEntry(FunctionNeeds &needs, EntryOp entry,
                          const Target &target) {
  ShaderKind stage = entry.getStage();
  bool makesMeshes =
      stage == ShaderKind::Mesh || stage == ShaderKind::Amplification;
  bool derives = needs.flags & flag::kUsesDerivatives;
  needs.stages &= 1U << static_cast<unsigned>(stage);
  needs.flags |= getSignatureFlags(entry, target.validatorMinor);
  if (makesMeshes && derives &&
      (target.validatorMinor >= 8 || !target.isLibrary()))
    needs.flags |= flag::kDerivativesInMeshAndAmpShaders;
  if (target.validatorMinor < 8)
    return;

  unsigned first = stage == ShaderKind::Node            ? 8
                   : makesMeshes                        ? 5
                   : stage >= ShaderKind::RayGeneration ? 3
                                                        : 0;
  needs.minor = std::max(needs.minor, first);
  if (derives && (makesMeshes || stage == ShaderKind::Compute))
    needs.minor = std::max(needs.minor, 6U);
  if (std::optional<ArrayRef<int32_t>> sizes = entry.getWaveSize()) {
    bool isRange = sizes->size() > 1 && (*sizes)[1] != 0;
    needs.minor = std::max(needs.minor, isRange ? 8U : 6U);
  }
}

ShaderFlags::ShaderFlags(ModuleOp module, const ResourceTable &resources)
    : resources(resources), target(resources.getTarget()) {
  unsigned validator = target.validatorMinor;
  for (FuncOp function : module.getOps<FuncOp>())
    if (!function.isExternal())
      functions.try_emplace(function, collect(function));
  if (validator >= 8)
    inheritFromCallees();

  moduleFlags = getDeclarationFlags() | getStatedFlags(module);
  for (EntryOp entry : module.getOps<EntryOp>()) {
    narrowToEntry(functions[resources.getSymbols().lookup(entry.getFunction())],
                  entry, target);
    if (entry.getEarlyDepthStencil() && !target.isLibrary())
      moduleFlags |= flag::kForceEarlyDepthStencil;
  }

  // Validator 1.5 brought mesh shaders, and 1.8 nodes.
  StageMask known = validator < 5   ? 0x1FFF
                    : validator < 8 ? 0x7FFF
                                    : kAllStages;
  uint64_t ofSubobjects = getSubobjectFlags(module, validator);
  for (auto &[function, needs] : functions) {
    needs.flags |= ofSubobjects;
    if (validator < 8)
      needs.flags &= ~flag::kOfFunctions;
    needs.stages &= known;
    needs.minor = std::max(needs.minor, getLowestMinor(needs.flags, validator));
    moduleFlags |= needs.flags & ~flag::kOfFunctions;
  }

  if (module->hasAttr(kMayAliasAttrName) &&
      (moduleFlags & flag::kResMayNotAlias)) {
    moduleFlags &= ~flag::kResMayNotAlias;
    // Without any flag, the validator assumes that resources do not alias.
    if (moduleFlags == 0)
      moduleFlags = flag::kDisableMathRefactoring;
  }
}
