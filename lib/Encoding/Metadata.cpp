#include "lib/Encoding/Metadata.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

enum ResourceTag : uint8_t { ElementType = 0, Stride = 1, WideAtomics = 3 };

enum EntryTag : uint8_t {
  Flags = 0,
  Threads = 4,
  Stage = 8,
  WaveSize = 11,
  RootSignature = 12,
  WaveSizeRange = 23,
};

class MetadataBuilder : Builder {
public:
  MetadataBuilder(ModuleOp module, const ResourceTable &resources,
                  const ShaderFlags &flags)
      : Builder(module), module(module), resources(resources), flags(flags),
        target(resources.getTarget()) {}

  SmallVector<NamedAttribute> build();

private:
  using List = SmallVector<Attribute>;

  Attribute word(uint32_t value) { return getI32IntegerAttr(value); }
  Attribute null() { return getUnitAttr(); }
  Attribute tuple(ArrayRef<Attribute> parts) { return getArrayAttr(parts); }
  Attribute tupleOrNull(ArrayRef<Attribute> parts) {
    return parts.empty() ? null() : tuple(parts);
  }

  Attribute describeElement(ResourceOp resource);
  Attribute describe(ResourceOp resource);
  Attribute describeResources();
  void addProperties(EntryOp entry, List &properties);
  Attribute describeEntries(Attribute resourceLists);

  ModuleOp module;
  const ResourceTable &resources;
  const ShaderFlags &flags;
  const Target &target;
};

} // namespace

Attribute MetadataBuilder::describeElement(ResourceOp resource) {
  List tags;
  if (resource.isTyped())
    tags = {word(ElementType), resource.getComponentTypeAttr()};
  else if (resource.getKind() == ResourceKind::StructuredBuffer)
    tags = {word(Stride), word(resource.getSize())};
  if (flags.hasWideAtomics(resource))
    tags.append({word(WideAtomics), word(1)});
  return tupleOrNull(tags);
}

Attribute MetadataBuilder::describe(ResourceOp resource) {
  Attribute variable = FlatSymbolRefAttr::get(resource.getSymNameAttr());
  if (!target.isLibrary())
    variable = TypeAttr::get(
        PointerType::get(ResourceTable::getDeclaredType(resource)));
  List fields = {
      word(resources.getID(resource)),        variable,
      getStringAttr(resource.getShownName()), resource.getSpaceAttr(),
      resource.getLowerBoundAttr(),           resource.getCountAttr()};
  switch (resource.getResourceClass()) {
  case ResourceClass::SRV:
    fields.append({resource.getKindAttr(), word(resource.getSamples())});
    break;
  case ResourceClass::UAV:
    fields.append({resource.getKindAttr(),
                   getBoolAttr(resource.getGloballyCoherent()),
                   getBoolAttr(resource.getCounter()),
                   getBoolAttr(resource.getRasterizerOrdered())});
    break;
  case ResourceClass::CBuffer:
    fields.push_back(word(resource.getSize()));
    break;
  case ResourceClass::Sampler:
    fields.push_back(word(resource.getComparison()));
    break;
  }
  fields.push_back(describeElement(resource));
  return tuple(fields);
}

Attribute MetadataBuilder::describeResources() {
  if (module.getOps<ResourceOp>().empty())
    return null();
  List classes;
  for (ResourceClass resourceClass :
       {ResourceClass::SRV, ResourceClass::UAV, ResourceClass::CBuffer,
        ResourceClass::Sampler}) {
    List records;
    for (ResourceOp resource : resources.get(resourceClass))
      records.push_back(describe(resource));
    classes.push_back(tupleOrNull(records));
  }
  return tuple(classes);
}

void MetadataBuilder::addProperties(EntryOp entry, List &properties) {
  if (target.isLibrary())
    properties.append({word(Stage), entry.getStageAttr()});
  if (std::optional<ArrayRef<int32_t>> threads = entry.getThreads())
    properties.append({word(Threads), getI32ArrayAttr(*threads)});
  if (std::optional<ArrayRef<int32_t>> given = entry.getWaveSize()) {
    bool hasRanges = target.minor >= 8;
    SmallVector<int32_t> sizes(*given);
    sizes.resize(hasRanges ? 3 : 1);
    properties.append(
        {word(hasRanges ? WaveSizeRange : WaveSize), getI32ArrayAttr(sizes)});
  }
  // A library has no RTS0 part, and old validators do not know this tag.
  if (entry.getRootSignature() && target.isLibrary() &&
      target.validatorMinor >= 7)
    properties.append(
        {word(RootSignature), tuple({entry.getRootSignatureAttr()})});
}

/// A shader has one record. A library has one for what belongs to the module,
/// and then one for each entry.
Attribute MetadataBuilder::describeEntries(Attribute resourceLists) {
  List records;
  List properties;
  if (uint64_t bits = flags.getModuleFlags())
    properties = {word(Flags), getI64IntegerAttr(bits)};
  auto addRecord = [&](Attribute function, StringRef name) {
    records.push_back(tuple({function, getStringAttr(name), null(),
                             resourceLists, tupleOrNull(properties)}));
    resourceLists = null();
    properties.clear();
  };
  if (target.isLibrary())
    addRecord(null(), "");
  for (EntryOp entry : module.getOps<EntryOp>()) {
    addProperties(entry, properties);
    addRecord(entry.getFunctionAttr(), entry.getFunction());
  }
  return tuple(records);
}

SmallVector<NamedAttribute> MetadataBuilder::build() {
  Attribute model = tuple(
      {getStringAttr(target.getStageName()), word(6), word(target.minor)});
  SmallVector<NamedAttribute> named = {
      {"dx.version", tuple({tuple({word(1), word(target.minor)})})},
      {"dx.valver", tuple({tuple({word(1), word(target.validatorMinor)})})},
      {"dx.shaderModel", tuple({model})}};
  Attribute resourceLists = describeResources();
  if (resourceLists != null())
    named.emplace_back("dx.resources", tuple({resourceLists}));
  named.emplace_back("dx.entryPoints", describeEntries(resourceLists));
  return named;
}

SmallVector<NamedAttribute>
dxil::getNamedMetadata(ModuleOp module, const ResourceTable &resources,
                       const ShaderFlags &flags) {
  return MetadataBuilder(module, resources, flags).build();
}

static ArrayAttr describeUnrolling(IntegerAttr count, Builder &builder) {
  switch (count.getInt()) {
  case 0:
    return builder.getStrArrayAttr({"llvm.loop.unroll.full"});
  case 1:
    return builder.getStrArrayAttr({"llvm.loop.unroll.disable"});
  default:
    return builder.getArrayAttr(
        {builder.getStringAttr("llvm.loop.unroll.count"), count});
  }
}

SmallVector<Attachment, 2> dxil::getAttachments(Operation *op) {
  Builder builder(op->getContext());
  SmallVector<Attachment, 2> attachments;
  for (NamedAttribute attribute : op->getRawDictionaryAttrs()) {
    StringRef name = attribute.getName();
    Attribute value = attribute.getValue();
    // An instruction is precise by not being `fast`.
    if (name == kPreciseAttrName && !isa<InstructionInterface>(op))
      attachments.push_back({"dx.precise", builder.getI32ArrayAttr({1})});
    if (name == kBranchHintAttrName) {
      StringRef kind = "dx.controlflow.hints";
      attachments.push_back(
          {kind, builder.getArrayAttr({builder.getStringAttr(kind), value}),
           /*refersToItself=*/true});
    }
    if (name == kUnrollAttrName)
      attachments.push_back({"llvm.loop",
                             builder.getArrayAttr({describeUnrolling(
                                 cast<IntegerAttr>(value), builder)}),
                             /*refersToItself=*/true});
  }
  return attachments;
}

Attachment dxil::getNonUniformAttachment(MLIRContext *context) {
  return {"dx.nonuniform", Builder(context).getI32ArrayAttr({1})};
}
