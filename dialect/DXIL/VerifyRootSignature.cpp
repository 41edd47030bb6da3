// Checks that an entry's root signature is sound and binds what the entry uses.

#include "dialect/DXIL/Verifier.h"
#include "llvm/BinaryFormat/DXContainer.h"
#include "llvm/Frontend/HLSL/RootSignatureValidations.h"
#include "llvm/Support/DataExtractor.h"

using namespace mlir;
using namespace mlir::dxil;
namespace dxbc = llvm::dxbc;
namespace rootsig = llvm::hlsl::rootsig;
using llvm::dxbc::RootParameterType;
using llvm::dxbc::ShaderVisibility;

namespace {

/// Registers that the root signature binds.
struct Binding {
  ResourceClass resourceClass;
  ShaderVisibility visibility;
  uint32_t space;
  uint32_t first;
  uint32_t last;
  /// Bound by its address, so that it can have neither a format nor a counter.
  bool isRootDescriptor = false;
};

/// LLVM's reader of this part trusts the offsets in it, so this one does not
/// build on it.
class RootSignature {
public:
  explicit RootSignature(ArrayRef<int8_t> bytes)
      : data(StringRef(reinterpret_cast<const char *>(bytes.data()),
                       bytes.size()),
             /*IsLittleEndian=*/true, /*AddressSize=*/4) {
    read();
  }

  /// The first thing that is wrong with it, if any.
  StringRef fault;
  uint32_t flags = 0;
  SmallVector<Binding> bindings;

private:
  void expect(bool holds, StringRef complaint) {
    if (!holds && fault.empty())
      fault = complaint;
  }
  uint32_t word(uint64_t start, uint64_t index);
  void read();
  void readParameter(uint64_t header);
  void readTable(uint64_t table, ShaderVisibility visibility);
  void readSampler(uint64_t sampler);
  void bind(Binding binding);

  llvm::DataExtractor data;
  uint32_t version = 0;
};

} // namespace

uint32_t RootSignature::word(uint64_t start, uint64_t index) {
  uint64_t offset = start + 4 * index;
  expect(data.isValidOffsetForDataOfSize(offset, 4), "is cut short");
  return data.getU32(&offset);
}

static bool isVisibleTo(ShaderVisibility given, ShaderVisibility wanted) {
  return given == ShaderVisibility::All || given == wanted;
}

void RootSignature::bind(Binding binding) {
  constexpr uint32_t kFirstReservedSpace = 0xFFFFFFF0;
  expect(binding.visibility <= ShaderVisibility::Mesh,
         "has an unknown visibility");
  expect(binding.space < kFirstReservedSpace, "uses a reserved space");
  for (const Binding &other : bindings)
    expect(other.resourceClass != binding.resourceClass ||
               other.space != binding.space || other.last < binding.first ||
               other.first > binding.last ||
               !(isVisibleTo(other.visibility, binding.visibility) ||
                 isVisibleTo(binding.visibility, other.visibility)),
           "binds a register twice");
  bindings.push_back(binding);
}

void RootSignature::readTable(uint64_t table, ShaderVisibility visibility) {
  constexpr uint32_t kAppended = ~0U;
  uint64_t words = version == 1 ? 5 : 6;
  uint32_t samplers = 0;
  bool followsUnbounded = false;
  uint32_t count = word(table, 0);
  for (uint32_t index = 0; index < count && fault.empty(); ++index) {
    uint64_t range = word(table, 1) + 4 * words * index;
    uint32_t type = word(range, 0);
    uint32_t size = word(range, 1);
    uint32_t first = word(range, 2);
    bool isUnbounded = size == ResourceOp::kUnbounded;
    uint32_t last = isUnbounded ? size : first + size - 1;
    expect(type <= getMaxEnumValForResourceClass() && size > 0 && last >= first,
           "has an invalid range");
    expect(!followsUnbounded || word(range, words - 1) != kAppended,
           "appends a range to an unbounded one");
    followsUnbounded = isUnbounded;
    expect(version == 1 ||
               (dxbc::isValidDescriptorRangeFlags(word(range, 4)) &&
                rootsig::verifyDescriptorRangeFlag(
                    version, static_cast<llvm::dxil::ResourceClass>(type),
                    static_cast<dxbc::DescriptorRangeFlags>(word(range, 4)))),
           "has a range with invalid flags");
    auto resourceClass = static_cast<ResourceClass>(type);
    samplers += resourceClass == ResourceClass::Sampler;
    bind({resourceClass, visibility, word(range, 3), first, last});
  }
  expect(samplers == 0 || samplers == count,
         "mixes samplers and other resources in a table");
}

void RootSignature::readParameter(uint64_t header) {
  auto type = static_cast<RootParameterType>(word(header, 0));
  auto visibility = static_cast<ShaderVisibility>(word(header, 1));
  uint64_t payload = word(header, 2);
  expect(type <= RootParameterType::UAV, "has an unknown kind of parameter");
  if (type == RootParameterType::DescriptorTable)
    return readTable(payload, visibility);
  ResourceClass resourceClass = ResourceClass::CBuffer;
  if (type == RootParameterType::SRV || type == RootParameterType::UAV)
    resourceClass = type == RootParameterType::SRV ? ResourceClass::SRV
                                                   : ResourceClass::UAV;
  if (version > 1 && type != RootParameterType::Constants32Bit)
    expect(dxbc::isValidRootDesciptorFlags(word(payload, 2)) &&
               rootsig::verifyRootDescriptorFlag(
                   version,
                   static_cast<dxbc::RootDescriptorFlags>(word(payload, 2))),
           "has a descriptor with invalid flags");
  uint32_t place = word(payload, 0);
  bind({resourceClass, visibility, word(payload, 1), place, place,
        /*isRootDescriptor=*/true});
}

void RootSignature::readSampler(uint64_t sampler) {
  auto real = [&](uint64_t index) {
    return llvm::bit_cast<float>(word(sampler, index));
  };
  expect(dxbc::isValidSamplerFilter(word(sampler, 0)) &&
             dxbc::isValidAddress(word(sampler, 1)) &&
             dxbc::isValidAddress(word(sampler, 2)) &&
             dxbc::isValidAddress(word(sampler, 3)) &&
             rootsig::verifyMipLODBias(real(4)) &&
             rootsig::verifyMaxAnisotropy(word(sampler, 5)) &&
             dxbc::isValidComparisonFunc(word(sampler, 6)) &&
             rootsig::verifyLOD(real(8)) && rootsig::verifyLOD(real(9)),
         "has an invalid static sampler");
  uint32_t place = word(sampler, 10);
  bind({ResourceClass::Sampler,
        static_cast<ShaderVisibility>(word(sampler, 12)), word(sampler, 11),
        place, place});
}

void RootSignature::read() {
  constexpr uint64_t kParameterBytes = 12;
  constexpr uint64_t kSamplerBytes = 52;
  version = word(0, 0);
  flags = word(0, 5);
  expect(version == 1 || version == 2, "is neither of version 1.0 nor 1.1");
  expect(rootsig::verifyRootFlag(flags), "has unknown flags");
  for (uint32_t index = 0; index < word(0, 1) && fault.empty(); ++index)
    readParameter(word(0, 2) + kParameterBytes * index);
  for (uint32_t index = 0; index < word(0, 3) && fault.empty(); ++index)
    readSampler(word(0, 4) + kSamplerBytes * index);
}

/// What a stage sees, and the flag that hides everything from it.
static std::pair<ShaderVisibility, llvm::dxbc::RootFlags>
getAccessOf(ShaderKind stage) {
  using enum llvm::dxbc::RootFlags;
  switch (stage) {
  case ShaderKind::Vertex:
    return {ShaderVisibility::Vertex, DenyVertexShaderRootAccess};
  case ShaderKind::Hull:
    return {ShaderVisibility::Hull, DenyHullShaderRootAccess};
  case ShaderKind::Domain:
    return {ShaderVisibility::Domain, DenyDomainShaderRootAccess};
  case ShaderKind::Geometry:
    return {ShaderVisibility::Geometry, DenyGeometryShaderRootAccess};
  case ShaderKind::Pixel:
    return {ShaderVisibility::Pixel, DenyPixelShaderRootAccess};
  case ShaderKind::Amplification:
    return {ShaderVisibility::Amplification, DenyAmplificationShaderRootAccess};
  case ShaderKind::Mesh:
    return {ShaderVisibility::Mesh, DenyMeshShaderRootAccess};
  default:
    return {ShaderVisibility::All, None};
  }
}

LogicalResult verifier::verifyRootSignature(EntryOp entry,
                                            ArrayRef<ResourceOp> used) {
  auto fail = [&](const Twine &complaint) {
    return emitError(entry.getLoc())
           << "the root signature of '" << entry.getFunction() << "' "
           << complaint << " [Container.RootSignatureIncompatible]";
  };
  RootSignature signature(*entry.getRootSignature());
  if (!signature.fault.empty())
    return fail(signature.fault);

  auto [visibility, denial] = getAccessOf(entry.getStage());
  for (ResourceOp resource : used) {
    uint32_t last = resource.getCount() == ResourceOp::kUnbounded
                        ? resource.getLowerBound()
                        : resource.getUpperBound();
    const Binding *binding = llvm::find_if(signature.bindings, [&](Binding b) {
      return b.resourceClass == resource.getResourceClass() &&
             isVisibleTo(b.visibility, visibility) &&
             b.space == resource.getSpace() &&
             b.first <= resource.getLowerBound() && last <= b.last;
    });
    StringRef name = getAnyName(resource);
    if (binding == signature.bindings.end() ||
        (signature.flags & static_cast<uint32_t>(denial)))
      return fail("does not bind '" + name + "'");
    if (binding->isRootDescriptor &&
        (resource.isTyped() || resource.getCounter()))
      return fail("must bind '" + name + "' in a table");
  }
  return success();
}
