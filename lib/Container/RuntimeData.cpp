// What RDAT says of a library's resources, functions and subobjects.

#include "lib/Container/Parts.h"
#include "lib/Container/RuntimeTables.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::rdat;

namespace {

class RuntimeDataWriter : public Tables {
public:
  RuntimeDataWriter(ModuleOp module, const ResourceTable &resources,
                    const ShaderFlags &flags);

private:
  void addResource(ResourceOp resource);
  uint32_t countGroupSharedBytes(FuncOp function) const;
  void addFunction(FuncOp function, EntryOp entry);
  void addSubobject(SubobjectOp subobject);

  const ResourceTable &resources;
  const ShaderFlags &flags;
  /// For a resource its row, and for a function of another library its name.
  DenseMap<Operation *, uint32_t> references;
};

} // namespace

void RuntimeDataWriter::addResource(ResourceOp resource) {
  uint32_t properties =
      resource.getGloballyCoherent() | resource.getCounter() << 1 |
      resource.getRasterizerOrdered() << 2 |
      flags.hasWideAtomics(resource) << 4 | resource.getReorderCoherent() << 5;
  references[resource] = addRecord(
      Resources,
      {static_cast<uint32_t>(resource.getResourceClass()),
       static_cast<uint32_t>(resource.getKind()), resources.getID(resource),
       resource.getSpace(), resource.getLowerBound(), resource.getUpperBound(),
       addString(resource.getShownName()), resource.isUAV() ? properties : 0});
}

/// Of the variables that a function or its callees name.
uint32_t RuntimeDataWriter::countGroupSharedBytes(FuncOp function) const {
  uint32_t bytes = 0;
  llvm::SetVector<Operation *> reached;
  reached.insert(function);
  for (size_t next = 0; next < reached.size(); ++next) {
    if (auto global = dyn_cast<GlobalOp>(reached[next]))
      bytes += getGroupSharedBytes(global, resources.getTarget());
    if (auto callee = dyn_cast<FuncOp>(reached[next]);
        callee && !callee.isExternal())
      reached.insert_range(flags.getNeeds(callee).symbols);
  }
  return bytes;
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
  // A mesh's payload is not listed here.
  bool hasRay = entry && !entry.hasGroups();
  uint64_t features = ShaderFlags::toFeatures(needs.flags);
  Words row = {addString(function.getName()),
               addString(demangle(function.getName())),
               used.empty() ? kNone : addArray(used),
               dependencies.empty() ? kNone : addArray(dependencies),
               stage,
               hasRay ? entry.getPayloadSize().value_or(0) : 0,
               hasRay ? entry.getAttributeSize().value_or(0) : 0,
               llvm::Lo_32(features),
               llvm::Hi_32(features),
               needs.stages,
               encodeProgramVersion(stage, needs.minor)};
  if (target.validatorMinor >= 8) {
    auto lanes = entry ? getWaveRange(entry) : std::nullopt;
    bool isNode = entry && entry.getStage() == ShaderKind::Node;
    uint32_t startsProgram = isNode && entry.getIsProgramEntry();
    row.append(
        {(lanes ? lanes->first | lanes->second << 8 : 0) | startsProgram << 16,
         isNode ? addNode(*this, entry, countGroupSharedBytes(function))
                : kNone});
  }
  addRecord(Functions, row);
}

void RuntimeDataWriter::addSubobject(SubobjectOp subobject) {
  Words row = {llvm::to_underlying(subobject.getKind()),
               addString(subobject.getObjectName())};
  if (std::optional<ArrayRef<int32_t>> numbers = subobject.getNumbers())
    llvm::append_range(row, *numbers);
  if (DenseI8ArrayAttr bytes = subobject.getRootSignatureAttr())
    row.append(
        {addBytes(bytes.getRawData()), static_cast<uint32_t>(bytes.size())});
  Words names;
  if (ArrayAttr list = subobject.getNamesAttr())
    for (StringRef name : list.getAsValueRange<StringAttr>())
      names.push_back(addString(name));
  if (subobject.getKind() == SubobjectKind::Association)
    row.append({names.front(), addArray(Words(llvm::drop_begin(names)))});
  else
    row.append(names);
  row.resize(kSubobjectWords);
  addRecord(Subobjects, row);
}

RuntimeDataWriter::RuntimeDataWriter(ModuleOp module,
                                     const ResourceTable &resources,
                                     const ShaderFlags &flags)
    : resources(resources), flags(flags) {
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
  for (SubobjectOp subobject : module.getOps<SubobjectOp>())
    addSubobject(subobject);
}

void dxil::writeRuntimeData(ModuleOp module, const ResourceTable &resources,
                            const ShaderFlags &flags, raw_ostream &stream) {
  RuntimeDataWriter(module, resources, flags).write(stream);
}
