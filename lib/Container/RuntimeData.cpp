// The validator makes its own RDAT part and compares bytes. So strings and
// arrays must be entered in its order, and shared where it shares them.

#include "lib/Container/Parts.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;

namespace {

using Words = SmallVector<uint32_t>;
constexpr uint32_t kNone = ~0U;

enum PartType : uint8_t {
  StringBuffer = 1,
  IndexArrays = 2,
  ResourceRecords = 3,
  FunctionRecords = 4,
};

class RuntimeDataWriter {
public:
  RuntimeDataWriter(ModuleOp module, const ResourceTable &resources,
                    const ShaderFlags &flags);

  void write(raw_ostream &stream);

private:
  uint32_t addString(StringRef string);
  uint32_t addArray(const Words &elements);
  void addResource(ResourceOp resource);
  void addFunction(FuncOp function, EntryOp entry);

  const ResourceTable &resources;
  const ShaderFlags &flags;
  /// For a resource its row, and for a function of another library its name.
  DenseMap<Operation *, uint32_t> references;

  std::string strings;
  llvm::StringMap<uint32_t> stringOffsets;
  Words arrays;
  std::map<Words, uint32_t> arrayOffsets;
  SmallVector<Words> resourceRows;
  SmallVector<Words> functionRows;
};

} // namespace

uint32_t RuntimeDataWriter::addString(StringRef string) {
  auto [entry, isNew] = stringOffsets.try_emplace(string, strings.size());
  if (isNew)
    strings.append(string).push_back('\0');
  return entry->second;
}

uint32_t RuntimeDataWriter::addArray(const Words &elements) {
  if (elements.empty())
    return kNone;
  auto [entry, isNew] = arrayOffsets.try_emplace(elements, arrays.size());
  if (isNew) {
    arrays.push_back(elements.size());
    arrays.append(elements);
  }
  return entry->second;
}

void RuntimeDataWriter::addResource(ResourceOp resource) {
  uint32_t properties = resource.getGloballyCoherent() |
                        resource.getCounter() << 1 |
                        resource.getRasterizerOrdered() << 2 |
                        flags.hasWideAtomics(resource) << 4;
  references[resource] = resourceRows.size();
  resourceRows.push_back(
      {static_cast<uint32_t>(resource.getResourceClass()),
       static_cast<uint32_t>(resource.getKind()), resources.getID(resource),
       resource.getSpace(), resource.getLowerBound(), resource.getUpperBound(),
       addString(resource.getShownName()), resource.isUAV() ? properties : 0});
}

/// The validator knows only Microsoft's mangling, `\01?name@...`.
static StringRef demangle(StringRef name) {
  return name.consume_front("\01?") ? name.split('@').first : name;
}

void RuntimeDataWriter::addFunction(FuncOp function, EntryOp entry) {
  const FunctionNeeds &needs = flags.getNeeds(function);
  SmallVector<Operation *> symbols(needs.symbols.getArrayRef());
  llvm::sort(symbols, std::mem_fn(&Operation::isBeforeInBlock));
  Words used;
  Words dependencies;
  for (Operation *symbol : symbols)
    if (auto found = references.find(symbol); found != references.end())
      (isa<ResourceOp>(symbol) ? used : dependencies).push_back(found->second);
  llvm::sort(used);

  const Target &target = resources.getTarget();
  unsigned stage =
      entry ? static_cast<unsigned>(entry.getStage()) : target.getStageNumber();
  uint64_t features = ShaderFlags::toFeatures(needs.flags);
  Words row = {addString(function.getName()),
               addString(demangle(function.getName())),
               addArray(used),
               addArray(dependencies),
               stage,
               /*payloadBytes=*/0,
               /*attributeBytes=*/0,
               llvm::Lo_32(features),
               llvm::Hi_32(features),
               needs.stages,
               encodeProgramVersion(stage, needs.minor)};
  if (target.validatorMinor >= 8) {
    auto lanes = entry ? getWaveRange(entry) : std::nullopt;
    row.append({lanes ? lanes->first | lanes->second << 8 : 0,
                /*stageInformation=*/kNone});
  }
  functionRows.push_back(std::move(row));
}

RuntimeDataWriter::RuntimeDataWriter(ModuleOp module,
                                     const ResourceTable &resources,
                                     const ShaderFlags &flags)
    : resources(resources), flags(flags) {
  addString("");
  for (ResourceOp resource : resources.getInContainerOrder())
    addResource(resource);
  for (FuncOp function : module.getOps<FuncOp>())
    if (function.isExternal())
      references[function] = addString(function.getName());
  llvm::StringMap<EntryOp> entries;
  for (EntryOp entry : module.getOps<EntryOp>())
    entries[entry.getFunction()] = entry;
  for (FuncOp function : module.getOps<FuncOp>())
    if (!function.isExternal())
      addFunction(function, entries.lookup(function.getName()));
}

void RuntimeDataWriter::write(raw_ostream &stream) {
  constexpr uint32_t kVersion = 0x10;
  SmallVector<std::pair<PartType, std::string>> parts;
  strings.resize(llvm::alignTo(strings.size(), 4));
  parts.emplace_back(StringBuffer, strings);
  auto addTable = [&](PartType type, ArrayRef<Words> rows) {
    if (rows.empty())
      return;
    llvm::raw_string_ostream table(parts.emplace_back(type, "").second);
    writeWords(table, {static_cast<uint32_t>(rows.size()),
                       static_cast<uint32_t>(rows.front().size_in_bytes())});
    for (const Words &row : rows)
      writeWords(table, row);
  };
  addTable(ResourceRecords, resourceRows);
  addTable(FunctionRecords, functionRows);
  if (!arrays.empty()) {
    llvm::raw_string_ostream part(parts.emplace_back(IndexArrays, "").second);
    writeWords(part, arrays);
  }

  auto count = static_cast<uint32_t>(parts.size());
  writeWords(stream, {kVersion, count});
  uint32_t offset = 4 * (2 + count);
  for (auto &[type, bytes] : parts)
    writeWords(stream, std::exchange(offset, offset + 8 + bytes.size()));
  for (auto &[type, bytes] : parts) {
    writeWords(stream, {type, static_cast<uint32_t>(bytes.size())});
    stream << bytes;
  }
}

void dxil::writeRuntimeData(ModuleOp module, const ResourceTable &resources,
                            const ShaderFlags &flags, raw_ostream &stream) {
  RuntimeDataWriter(module, resources, flags).write(stream);
}
