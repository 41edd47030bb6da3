#include "lib/Container/Parts.h"

#include "llvm/MC/DXContainerPSVInfo.h"

using namespace mlir;
using namespace mlir::dxil;
namespace psv = llvm::dxbc::PSV;

static unsigned getVersion(const Target &target) {
  // The first validator of each version after 0.
  return llvm::count_if(std::array{1U, 6U, 8U, 10U}, [&](unsigned first) {
    return target.validatorMinor >= first;
  });
}

static psv::ResourceType getType(ResourceOp resource) {
  using enum psv::ResourceType;
  bool isUAV = resource.isUAV();
  switch (resource.getKind()) {
  case ResourceKind::Sampler:
    return Sampler;
  case ResourceKind::CBuffer:
    return CBV;
  case ResourceKind::RawBuffer:
    return isUAV ? UAVRaw : SRVRaw;
  case ResourceKind::StructuredBuffer:
    if (resource.getCounter())
      return UAVStructuredWithCounter;
    return isUAV ? UAVStructured : SRVStructured;
  default:
    return isUAV ? UAVTyped : SRVTyped;
  }
}

static uint32_t getGroupSharedBytes(ModuleOp module) {
  uint32_t bytes = 0;
  for (GlobalOp global : module.getOps<GlobalOp>())
    if (global.isGroupShared())
      bytes += getAllocSize(global.getType().getPointee());
  return bytes;
}

void dxil::writePipelineState(EntryOp entry, const ResourceTable &resources,
                              const ShaderFlags &flags, raw_ostream &stream) {
  const Target &target = resources.getTarget();
  unsigned version = getVersion(target);
  llvm::mcdxbc::PSVRuntimeInfo state;
  psv::v3::RuntimeInfo &info = state.BaseData;
  info.ShaderStage = target.getStageNumber();
  std::tie(info.MinimumWaveLaneCount, info.MaximumWaveLaneCount) =
      getWaveRange(entry).value_or(std::pair(0, UINT32_MAX));
  if (std::optional<ArrayRef<int32_t>> threads = entry.getThreads()) {
    info.NumThreadsX = (*threads)[0];
    info.NumThreadsY = (*threads)[1];
    info.NumThreadsZ = (*threads)[2];
  }
  // The validator refuses a string that the version has no use for.
  if (version >= 3)
    state.EntryName = entry.getFunction();
  for (ResourceOp resource : resources.getInContainerOrder()) {
    psv::v2::ResourceBindInfo &binding = state.Resources.emplace_back();
    binding.Type = getType(resource);
    binding.Space = resource.getSpace();
    binding.LowerBound = resource.getLowerBound();
    binding.UpperBound = resource.getUpperBound();
    binding.Kind = static_cast<psv::ResourceKind>(resource.getKind());
    binding.Flags.Flags = flags.hasWideAtomics(resource);
  }
  state.finalize(target.stage);
  if (version <= 3)
    return state.write(stream, version);

  // LLVM writes up to version 3, to whose first struct version 4 adds a word.
  SmallString<256> older;
  llvm::raw_svector_ostream olderStream(older);
  state.write(olderStream, 3);
  StringRef afterSize = older.substr(sizeof(uint32_t));
  writeWords(stream, sizeof(info) + sizeof(uint32_t));
  stream << afterSize.take_front(sizeof(info));
  writeWords(stream,
             entry.getStage() == ShaderKind::Compute
                 ? getGroupSharedBytes(entry->getParentOfType<ModuleOp>())
                 : 0);
  stream << afterSize.drop_front(sizeof(info));
}
