// PSV0. LLVM's writer stops at version 3, and orders and shares its strings
// otherwise than the validator does.

#include "dialect/DXIL/SystemValues.h"
#include "lib/Analysis/FlagBits.h"
#include "lib/Analysis/ViewIdState.h"
#include "lib/Container/Parts.h"
#include "llvm/BinaryFormat/DXContainer.h"

using namespace mlir;
using namespace mlir::dxil;
namespace psv = llvm::dxbc::PSV;
using Words = SmallVector<uint32_t, 16>;

static unsigned getVersion(const Target &target) {
  // The first validator of each version after 0.
  return llvm::count_if(std::array{1U, 6U, 8U, 10U}, [&](unsigned first) {
    return target.validatorMinor >= first;
  });
}

template <typename... Numbers>
static uint32_t packBytes(Numbers... numbers) {
  std::array<uint8_t, 4> bytes = {static_cast<uint8_t>(numbers)...};
  return llvm::support::endian::read32le(bytes.data());
}

template <typename T>
static uint32_t toWord(std::optional<T> number) {
  return number ? static_cast<uint32_t>(*number) : 0;
}

//===- The stage ----------------------------------------------------------===//

static bool hasElement(EntryOp entry, SignatureKind kind,
                       function_ref<bool(ElementAttr)> isWanted) {
  return llvm::any_of(entry.getSignature(kind), isWanted);
}

static bool isPosition(ElementAttr element) {
  return element.getSystem() == SystemValue::Position;
}

static bool isDepth(ElementAttr element) {
  return llvm::is_contained({SystemValue::Depth, SystemValue::DepthLessEqual,
                             SystemValue::DepthGreaterEqual},
                            element.getSystem());
}

static std::array<uint32_t, 4> describeStage(EntryOp entry,
                                             uint32_t groupSharedBytes) {
  using enum SignatureKind;
  uint32_t hasPosition = hasElement(entry, Outputs, isPosition);
  switch (entry.getStage()) {
  case ShaderKind::Vertex:
    return {hasPosition};
  case ShaderKind::Hull:
    return {toWord(entry.getInputControlPoints()),
            toWord(entry.getOutputControlPoints()), toWord(entry.getDomain()),
            toWord(entry.getTessellatorOutput())};
  case ShaderKind::Domain:
    return {toWord(entry.getInputControlPoints()), hasPosition,
            toWord(entry.getDomain())};
  case ShaderKind::Geometry:
    return {toWord(entry.getInputPrimitive()),
            toWord(entry.getOutputTopology()),
            std::max(toWord(entry.getStreams()), 1U), hasPosition};
  case ShaderKind::Pixel:
    return {packBytes(hasElement(entry, Outputs, isDepth),
                      hasElement(entry, Inputs, signature::differsBySample))};
  case ShaderKind::Mesh:
    return {groupSharedBytes, 0, toWord(entry.getPayloadSize()),
            toWord(entry.getMaxVertices()) | toWord(entry.getMaxPrimitives())
                                                 << 16};
  case ShaderKind::Amplification:
    return {toWord(entry.getPayloadSize())};
  default:
    return {};
  }
}

/// The first struct, of which each version has more.
static Words describeShader(EntryOp entry, const Target &target,
                            bool usesViewID, uint32_t name) {
  using enum SignatureKind;
  constexpr size_t kWordsInVersion[] = {6, 9, 12, 13, 14};
  auto rows = [&](SignatureKind kind, unsigned stream = 0) {
    return llvm::divideCeil(countScalars(entry, kind, stream), 4U);
  };
  auto count = [&](SignatureKind kind) {
    return entry.getSignature(kind).size();
  };
  uint32_t groupSharedBytes = 0;
  if (entry.hasGroups())
    for (GlobalOp global : entry->getBlock()->getOps<GlobalOp>())
      groupSharedBytes += getGroupSharedBytes(global, target);

  Words words;
  llvm::append_range(words, describeStage(entry, groupSharedBytes));
  auto [least, most] = getWaveRange(entry).value_or(std::pair(0, UINT32_MAX));
  uint32_t ofStage =
      entry.getStage() == ShaderKind::Geometry
          ? toWord(entry.getMaxVertices())
          : packBytes(rows(Extras), toWord(entry.getMeshTopology()));
  words.append(
      {least, most,
       packBytes(target.getStageNumber(), usesViewID) | ofStage << 16,
       packBytes(count(Inputs), count(Outputs), count(Extras), rows(Inputs)),
       packBytes(rows(Outputs, 0), rows(Outputs, 1), rows(Outputs, 2),
                 rows(Outputs, 3))});
  if (std::optional<ArrayRef<int32_t>> threads = entry.getThreads())
    llvm::append_range(words, *threads);
  else
    words.append(3, 0);
  words.append({name, groupSharedBytes});
  words.truncate(kWordsInVersion[getVersion(target)]);
  return words;
}

//===- Resources ----------------------------------------------------------===//

static psv::ResourceType getType(ResourceOp resource) {
  using enum psv::ResourceType;
  bool isUAV = resource.isUAV();
  switch (resource.getKind()) {
  case ResourceKind::Sampler:
    return Sampler;
  case ResourceKind::CBuffer:
    return CBV;
  case ResourceKind::RawBuffer:
  case ResourceKind::AccelerationStructure:
    return isUAV ? UAVRaw : SRVRaw;
  case ResourceKind::StructuredBuffer:
    if (resource.getCounter())
      return UAVStructuredWithCounter;
    return isUAV ? UAVStructured : SRVStructured;
  default:
    return isUAV ? UAVTyped : SRVTyped;
  }
}

static void writeBindings(const ResourceTable &resources,
                          const ShaderFlags &flags, raw_ostream &stream) {
  bool hasKinds = getVersion(resources.getTarget()) >= 2;
  SmallVector<ResourceOp> all = resources.getInContainerOrder();
  writeWords(stream, all.size());
  if (!all.empty())
    writeWords(stream, hasKinds ? sizeof(psv::v2::ResourceBindInfo)
                                : sizeof(psv::v0::ResourceBindInfo));
  for (ResourceOp resource : all) {
    writeWords(stream,
               {llvm::to_underlying(getType(resource)), resource.getSpace(),
                resource.getLowerBound(), resource.getUpperBound()});
    if (hasKinds)
      writeWords(stream, {llvm::to_underlying(resource.getKind()),
                          flags.hasWideAtomics(resource)});
  }
}

//===- Signatures ---------------------------------------------------------===//

namespace {
/// The elements of all signatures, and the tables that they point into.
struct Elements {
  uint32_t addString(StringRef string);
  uint32_t addIndices(ArrayRef<int32_t> wanted);
  void add(ElementAttr element, uint8_t indexed, const Target &target);
  void write(raw_ostream &stream);

  std::string strings = std::string(1, '\0');
  Words indices;
  Words records;
};
} // namespace

uint32_t Elements::addString(StringRef string) {
  uint32_t offset = strings.size();
  strings.append(string).push_back('\0');
  return offset;
}

uint32_t Elements::addIndices(ArrayRef<int32_t> wanted) {
  Words run(wanted.begin(), wanted.end());
  uint32_t offset =
      std::search(indices.begin(), indices.end(), run.begin(), run.end()) -
      indices.begin();
  if (offset == indices.size())
    indices.append(run);
  return offset;
}

void Elements::add(ElementAttr element, uint8_t indexed, const Target &target) {
  constexpr uint32_t kIsPacked = 0x40;
  bool isPacked = element.isPacked();
  bool hasName =
      element.getSystem() == SystemValue::None && !element.getName().empty();
  uint32_t place = isPacked ? kIsPacked | element.getColumn() << 4 : 0;
  records.append({hasName ? addString(element.getName()) : 0,
                  addIndices(element.getIndices()),
                  packBytes(element.getRows(), isPacked ? element.getRow() : 0,
                            element.getColumns() | place, element.getSystem()),
                  packBytes(encodeComponentType(element.getType(), target),
                            element.getInterpolation(),
                            indexed | element.getStream() << 4)});
}

void Elements::write(raw_ostream &stream) {
  strings.resize(llvm::alignTo(strings.size(), 4));
  writeWords(stream, strings.size());
  stream << strings;
  writeWords(stream, indices.size());
  writeWords(stream, indices);
  if (!records.empty())
    writeWords(stream, sizeof(psv::v0::SignatureElement));
  writeWords(stream, records);
}

/// As the metadata has them, but sorted by kind, and for whole rows of inputs.
static void writeDependencies(EntryOp entry, bool usesViewID,
                              raw_ostream &stream) {
  SmallVector<Dependencies> tables = getDependencies(entry, usesViewID);
  for (const Dependencies &table : tables)
    writeWords(stream, table.onViewID);
  for (Dependencies &table : tables) {
    table.onInputs.resize(llvm::alignTo(table.inputs, 4) *
                          table.getMaskWords());
    writeWords(stream, table.onInputs);
  }
}

void dxil::writePipelineState(EntryOp entry, const ResourceTable &resources,
                              const ShaderFlags &flags, const SignatureUse &use,
                              raw_ostream &stream) {
  const Target &target = resources.getTarget();
  unsigned version = getVersion(target);
  bool usesViewID = flags.getModuleFlags() & flag::kViewID;
  Elements elements;
  for (SignatureKind kind : kSignatureKinds)
    for (auto [id, element] : llvm::enumerate(entry.getSignature(kind)))
      elements.add(element, use.get(kind, id).indexed, target);
  // The validator refuses a string that the version has no use for.
  uint32_t name = version >= 3 ? elements.addString(entry.getShownName()) : 0;

  Words shader = describeShader(entry, target, usesViewID, name);
  writeWords(stream, shader.size_in_bytes());
  writeWords(stream, shader);
  writeBindings(resources, flags, stream);
  if (version == 0)
    return;
  elements.write(stream);
  writeDependencies(entry, usesViewID, stream);
}
