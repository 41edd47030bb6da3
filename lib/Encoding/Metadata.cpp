#include "lib/Encoding/Metadata.h"

#include "lib/Encoding/EntryRecord.h"
#include "lib/Encoding/ResourceRecord.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

class MetadataBuilder : Builder {
public:
  MetadataBuilder(ModuleOp module, const ResourceTable &resources,
                  const ShaderFlags &flags,
                  const Reflection *reflection = nullptr)
      : Builder(module), module(module), resources(resources), flags(flags),
        reflection(reflection), target(resources.getTarget()) {
    if (reflection)
      target.validatorMinor = Target::kNewestValidatorMinor;
  }

  SmallVector<NamedAttribute> build();

private:
  using List = SmallVector<Attribute>;

  Attribute word(uint32_t value) { return getI32IntegerAttr(value); }
  Attribute null() { return getUnitAttr(); }
  Attribute tuple(ArrayRef<Attribute> parts) { return getArrayAttr(parts); }
  Attribute tupleOrNull(ArrayRef<Attribute> parts) {
    return parts.empty() ? null() : tuple(parts);
  }

  Attribute describeResources();
  Attribute describeEntries(Attribute resourceLists);
  Attribute describePayloads();

  /// That of a shader that has one.
  SmallVector<int32_t> viewIdState;
  ModuleOp module;
  const ResourceTable &resources;
  const ShaderFlags &flags;
  const Reflection *reflection;
  Target target;
};

} // namespace

Attribute MetadataBuilder::describeResources() {
  if (module.getOps<ResourceOp>().empty())
    return null();
  List classes;
  for (ResourceClass resourceClass : kResourceClasses) {
    List records;
    for (ResourceOp resource : resources.get(resourceClass))
      records.push_back(encodeResource(resource, resources, flags, reflection));
    classes.push_back(tupleOrNull(records));
  }
  return tuple(classes);
}

/// A shader has one record. A library has one for what belongs to the module,
/// and then one for each entry.
Attribute MetadataBuilder::describeEntries(Attribute resourceLists) {
  List records;
  List properties;
  if (uint64_t bits = flags.getModuleFlags())
    properties = {word(kFlagsTag), getI64IntegerAttr(bits)};
  if (Attribute space = module->getAttr(kAutoSpaceAttrName))
    properties.append({word(kAutoSpaceTag), tuple(space)});
  auto addRecord = [&](Attribute function, StringRef name,
                       Attribute signatures) {
    records.push_back(tuple({function, getStringAttr(name), signatures,
                             resourceLists, tupleOrNull(properties)}));
    resourceLists = null();
    properties.clear();
  };
  if (target.isLibrary())
    addRecord(null(), "", null());
  for (EntryOp entry : module.getOps<EntryOp>()) {
    if (target.isLibrary() && entry.getEarlyDepthStencil())
      properties = {word(kFlagsTag), getI64IntegerAttr(kEarlyDepthStencilFlag)};
    encodeProperties(entry, target, properties);
    SignatureUse use(entry, /*withViewIdState=*/!reflection);
    addRecord(entry.getFunctionAttr(), entry.getShownName(),
              encodeSignatures(entry, use, target));
    if (!target.isLibrary())
      viewIdState.assign(use.getViewIdState());
  }
  return tuple(records);
}

Attribute MetadataBuilder::describePayloads() {
  List fields = {word(0)};
  for (PayloadOp payload : module.getOps<PayloadOp>()) {
    List access;
    for (int32_t stages : payload.getAccess())
      access.push_back(getI32ArrayAttr({0, stages}));
    fields.append({payload.getTypeAttr(), tuple(access)});
  }
  return tuple(fields);
}

SmallVector<NamedAttribute> MetadataBuilder::build() {
  Attribute model = tuple(
      {getStringAttr(target.getStageName()), word(6), word(target.minor)});
  // Version 0.0 is never validated, and has the newest forms.
  Attribute validator = reflection
                            ? tuple({word(0), word(0)})
                            : tuple({word(1), word(target.validatorMinor)});
  SmallVector<NamedAttribute> named = {
      {"dx.version", tuple({tuple({word(1), word(target.minor)})})},
      {"dx.valver", tuple({validator})},
      {"dx.shaderModel", tuple({model})}};
  Attribute resourceLists = describeResources();
  if (resourceLists != null())
    named.emplace_back("dx.resources", tuple({resourceLists}));
  if (Attribute list = reflection ? reflection->getAnnotations() : nullptr)
    named.emplace_back("dx.typeAnnotations", tuple({list}));
  named.emplace_back("dx.entryPoints", describeEntries(resourceLists));
  if (!viewIdState.empty())
    named.emplace_back("dx.viewIdState",
                       tuple({tuple({getDenseI32ArrayAttr(viewIdState)})}));
  if (!module.getOps<PayloadOp>().empty())
    named.emplace_back("dx.dxrPayloadAnnotations", tuple({describePayloads()}));
  return named;
}

SmallVector<NamedAttribute>
dxil::getNamedMetadata(ModuleOp module, const ResourceTable &resources,
                       const ShaderFlags &flags) {
  return MetadataBuilder(module, resources, flags).build();
}

SmallVector<NamedAttribute>
dxil::getReflectionMetadata(ModuleOp module, const ResourceTable &resources,
                            const ShaderFlags &flags) {
  Reflection reflection(module, resources);
  return MetadataBuilder(module, resources, flags, &reflection).build();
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
  SmallVector<Attribute, 3> hints;
  for (NamedAttribute attribute : op->getRawDictionaryAttrs()) {
    StringRef name = attribute.getName();
    Attribute value = attribute.getValue();
    // An instruction is precise by not being `fast`.
    if (name == kPreciseAttrName && !isa<InstructionInterface>(op))
      attachments.push_back({"dx.precise", builder.getI32ArrayAttr({1})});
    if (name == kNonUniformAttrName)
      attachments.push_back(getNonUniformAttachment(op->getContext()));
    if (name == kForceCaseAttrName)
      hints.push_back(builder.getI32IntegerAttr(kForceCaseHint));
    if (name == kBranchHintAttrName)
      hints.push_back(value);
    if (name == kUnrollAttrName)
      attachments.push_back({"llvm.loop",
                             builder.getArrayAttr({describeUnrolling(
                                 cast<IntegerAttr>(value), builder)}),
                             /*refersToItself=*/true});
  }
  if (!hints.empty()) {
    StringRef kind = "dx.controlflow.hints";
    hints.insert(hints.begin(), builder.getStringAttr(kind));
    attachments.push_back(
        {kind, builder.getArrayAttr(hints), /*refersToItself=*/true});
  }
  return attachments;
}

Attachment dxil::getNonUniformAttachment(MLIRContext *context) {
  return {"dx.nonuniform", Builder(context).getI32ArrayAttr({1})};
}
