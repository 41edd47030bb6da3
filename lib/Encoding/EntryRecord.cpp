#include "lib/Encoding/EntryRecord.h"

#include "dialect/DXIL/Stages.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

using List = SmallVector<Attribute>;

constexpr StringLiteral kSignatureNames[] = {"inputs", "outputs", "extras"};

static Attribute tupleOrNull(Builder &builder, ArrayRef<Attribute> parts) {
  return parts.empty() ? Attribute(builder.getUnitAttr())
                       : builder.getArrayAttr(parts);
}

/// Appends a tag with a word, unless that is what its absence means.
static void addWord(Builder &builder, List &list, uint32_t tag, uint32_t word,
                    uint32_t absent = 0) {
  if (word != absent)
    list.append(
        {builder.getI32IntegerAttr(tag), builder.getI32IntegerAttr(word)});
}

//===- Signatures ---------------------------------------------------------===//

namespace {
enum ElementTag : uint8_t { Stream = 0, IndexedMask = 2, UsedMask = 3 };
} // namespace

static Attribute encodeElement(ElementAttr element, uint32_t id,
                               SignatureUse::Masks masks,
                               const Target &target) {
  Builder builder(element.getContext());
  auto byte = [&](auto value) {
    return builder.getI8IntegerAttr(static_cast<int8_t>(value));
  };
  List tags;
  addWord(builder, tags, Stream, element.getStream());
  addWord(builder, tags, IndexedMask, masks.indexed);
  if (target.validatorMinor >= 5)
    addWord(builder, tags, UsedMask, masks.used);
  return builder.getArrayAttr(
      {builder.getI32IntegerAttr(id), builder.getStringAttr(element.getName()),
       byte(element.getType()), byte(element.getSystem()),
       builder.getI32ArrayAttr(element.getIndices()),
       byte(element.getInterpolation()),
       builder.getI32IntegerAttr(element.getRows()), byte(element.getColumns()),
       builder.getI32IntegerAttr(element.getRow()), byte(element.getColumn()),
       tupleOrNull(builder, tags)});
}

static Attribute decodeElement(const Tuple &record, size_t id,
                               MLIRContext *context) {
  uint32_t stream = 0;
  Tuple tags = record.tuple(10);
  for (auto [tag, value] : tags.tags()) {
    if (tag == Stream)
      stream = tags.word(value);
    else
      tags.expect(tag == IndexedMask || tag == UsedMask);
  }
  SmallVector<int32_t> indices = record.tuple(4).words();
  record.expect(record.word(0) == id && record.word(6) == indices.size());
  return ElementAttr::get(
      context, record.text(1), DenseI32ArrayAttr::get(context, indices),
      record.choice<ComponentType, uint32_t>(2, symbolizeComponentType),
      record.word(7), static_cast<int32_t>(record.word(8)),
      static_cast<int8_t>(record.word(9)),
      record.choice<SystemValue, uint8_t>(3, symbolizeSystemValue),
      record.choice<Interpolation, uint8_t>(5, symbolizeInterpolation), stream);
}

Attribute dxil::encodeSignatures(EntryOp entry, const SignatureUse &use,
                                 const Target &target) {
  Builder builder(entry);
  List signatures;
  for (SignatureKind kind : kSignatureKinds) {
    List elements;
    for (auto [id, element] : llvm::enumerate(entry.getSignature(kind)))
      elements.push_back(encodeElement(element, id, use.get(kind, id), target));
    signatures.push_back(tupleOrNull(builder, elements));
  }
  if (llvm::all_of(signatures, llvm::IsaPred<UnitAttr>))
    signatures.clear();
  return tupleOrNull(builder, signatures);
}

//===- Nodes --------------------------------------------------------------===//

namespace {
enum PortTag : uint8_t {
  PortTarget,
  PortFlags,
  PortRecord,
  MaxRecords,
  MaxRecordsSharedWith,
  ArraySize,
  AllowsSparseNodes,
};
enum RecordTag : uint8_t { RecordSize, RecordGrid, RecordAlignment };
} // namespace

static Attribute encodeNodeId(NodeIdAttr id) {
  Builder builder(id.getContext());
  return builder.getArrayAttr({builder.getStringAttr(id.getName()),
                               builder.getI32IntegerAttr(id.getIndex())});
}

static NodeIdAttr decodeNodeId(const Tuple &record, MLIRContext *context) {
  return NodeIdAttr::get(context, record.text(0), record.word(1));
}

static Attribute encodePort(NodePortAttr port) {
  constexpr uint32_t kIsOutput = 2;
  constexpr uint32_t kNever = ~0U;
  Builder builder(port.getContext());
  auto tag = [&](uint32_t number) { return builder.getI32IntegerAttr(number); };
  List tags{tag(PortFlags), tag(port.getFlags())};
  if (port.getRecordSize()) {
    List record{tag(RecordSize), tag(port.getRecordSize())};
    if (DenseI32ArrayAttr grid = port.getGrid())
      record.append({tag(RecordGrid), builder.getI32ArrayAttr(grid)});
    addWord(builder, record, RecordAlignment, port.getRecordAlignment());
    tags.append({tag(PortRecord), builder.getArrayAttr(record)});
  }
  addWord(builder, tags, MaxRecords, port.getMaxRecords(),
          port.getFlags() & kIsOutput ? kNever : 0);
  addWord(builder, tags, ArraySize, port.getArraySize());
  addWord(builder, tags, MaxRecordsSharedWith, port.getMaxRecordsSharedWith(),
          kNever);
  if (port.getAllowsSparseNodes())
    tags.append({tag(AllowsSparseNodes), builder.getBoolAttr(true)});
  if (port.getTarget())
    tags.append({tag(PortTarget), encodeNodeId(port.getTarget())});
  return builder.getArrayAttr(tags);
}

static Attribute decodePort(const Tuple &tags, MLIRContext *context) {
  std::array<uint32_t, AllowsSparseNodes + 1> words{};
  std::array<uint32_t, RecordAlignment + 1> recordWords{};
  words[MaxRecordsSharedWith] = -1;
  NodeIdAttr target;
  DenseI32ArrayAttr grid;
  for (auto [tag, value] : tags.tags()) {
    tags.expect(tag < words.size());
    if (tag == PortTarget) {
      target = decodeNodeId(tags.tuple(value), context);
    } else if (tag == PortRecord) {
      Tuple record = tags.tuple(value);
      for (auto [field, index] : record.tags()) {
        record.expect(field < recordWords.size());
        if (field == RecordGrid)
          grid = DenseI32ArrayAttr::get(context, record.tuple(index).words());
        else if (field < recordWords.size())
          recordWords[field] = record.word(index);
      }
    } else if (tag < words.size()) {
      words[tag] = tags.word(value);
    }
  }
  return NodePortAttr::get(context, words[PortFlags], recordWords[RecordSize],
                           recordWords[RecordAlignment], grid,
                           words[MaxRecords],
                           static_cast<int32_t>(words[MaxRecordsSharedWith]),
                           words[ArraySize], words[AllowsSparseNodes], target);
}

//===- Properties ---------------------------------------------------------===//

namespace {

/// How an attribute of `dxil.entry` is spelled in metadata.
enum class Form : uint8_t {
  Word,
  Float,
  Function,
  Switch,
  Words,
  NodeId,
  Ports
};

struct Field {
  StringLiteral name;
  Form form = Form::Word;
};

/// One field stands by itself, and several make a tuple.
struct Property {
  uint32_t tag;
  StageMask stages;
  SmallVector<Field, 7> fields;
};

enum OwnTag : uint8_t {
  Stage = 8,
  WaveSize = 11,
  RootSignature = 12,
  WaveSizeRange = 23,
};

} // namespace

static ArrayRef<Property> listProperties() {
  using enum ShaderKind;
  constexpr Field kThreads = {"threads", Form::Words};
  static const Property kProperties[] = {
      {13, kIn<Node>, {{"launch"}}},
      {14, kIn<Node>, {{"isProgramEntry", Form::Switch}}},
      {15, kIn<Node>, {{"nodeId", Form::NodeId}}},
      {16, kIn<Node>, {{"rootTableIndex"}}},
      {17, kIn<Node>, {{"sharesInputOf", Form::NodeId}}},
      {18, kIn<Node>, {{"dispatchGrid", Form::Words}}},
      {22, kIn<Node>, {{"maxDispatchGrid", Form::Words}}},
      {19, kIn<Node>, {{"maxRecursionDepth"}}},
      {20, kIn<Node>, {{"nodeInputs", Form::Ports}}},
      {21, kIn<Node>, {{"nodeOutputs", Form::Ports}}},
      {4, kIn<Compute, Node>, {kThreads}},
      {1,
       kIn<Geometry>,
       {{"inputPrimitive"},
        {"maxVertices"},
        {"streams"},
        {"outputTopology"},
        {"instances"}}},
      {2, kIn<Domain>, {{"domain"}, {"inputControlPoints"}}},
      {3,
       kIn<Hull>,
       {{"patchConstantFunction", Form::Function},
        {"inputControlPoints"},
        {"outputControlPoints"},
        {"domain"},
        {"partitioning"},
        {"tessellatorOutput"},
        {"maxTessFactor", Form::Float}}},
      {6, kIn<AnyHit, ClosestHit, Miss, Callable>, {{"payloadSize"}}},
      {7, kIn<AnyHit, ClosestHit>, {{"attributeSize"}}},
      {9,
       kIn<Mesh>,
       {kThreads,
        {"maxVertices"},
        {"maxPrimitives"},
        {"meshTopology"},
        {"payloadSize"}}},
      {10, kIn<Amplification>, {kThreads, {"payloadSize"}}},
  };
  return kProperties;
}

static Attribute encodeField(Attribute value, Form form) {
  Builder builder(value.getContext());
  switch (form) {
  case Form::Switch:
    return builder.getBoolAttr(true);
  case Form::Words:
    return builder.getI32ArrayAttr(cast<DenseI32ArrayAttr>(value));
  case Form::NodeId:
    return encodeNodeId(cast<NodeIdAttr>(value));
  case Form::Ports:
    return builder.getArrayAttr(llvm::map_to_vector(
        cast<ArrayAttr>(value).getAsRange<NodePortAttr>(), encodePort));
  default:
    return value;
  }
}

/// Null for a switch that is off.
static Attribute decodeField(const Tuple &fields, size_t index, Form form,
                             Builder &builder) {
  MLIRContext *context = builder.getContext();
  switch (form) {
  case Form::Word:
    return builder.getI32IntegerAttr(fields.word(index));
  case Form::Float:
    return fields.get<FloatAttr>(index);
  case Form::Function:
    return fields.get<FlatSymbolRefAttr>(index);
  case Form::Switch:
    return fields.word(index) ? builder.getUnitAttr() : nullptr;
  case Form::Words:
    return builder.getDenseI32ArrayAttr(fields.tuple(index).words());
  case Form::NodeId:
    return decodeNodeId(fields.tuple(index), context);
  case Form::Ports:
    Tuple ports = fields.tuple(index);
    return builder.getArrayAttr(
        llvm::map_to_vector(llvm::seq(ports.size()), [&](size_t port) {
          return decodePort(ports.tuple(port), context);
        }));
  }
  llvm_unreachable("each form has a case");
}

void dxil::encodeProperties(EntryOp entry, const Target &target,
                            SmallVectorImpl<Attribute> &properties) {
  Builder builder(entry);
  auto add = [&](uint32_t tag, Attribute value) {
    properties.append({builder.getI32IntegerAttr(tag), value});
  };
  if (target.isLibrary())
    add(Stage, entry.getStageAttr());
  for (const Property &property : listProperties()) {
    if (!(property.stages >> static_cast<unsigned>(entry.getStage()) & 1))
      continue;
    List values;
    bool isStated = false;
    // A field that a tuple lacks, such as a mesh's topology, is 0.
    for (auto [name, form] : property.fields) {
      Attribute value = entry->getAttr(name);
      isStated |= value != nullptr;
      values.push_back(value ? encodeField(value, form)
                             : builder.getI32IntegerAttr(0));
    }
    if (isStated)
      add(property.tag, property.fields.size() == 1
                            ? values.front()
                            : builder.getArrayAttr(values));
  }
  if (std::optional<ArrayRef<int32_t>> given = entry.getWaveSize()) {
    bool hasRanges = target.minor >= 8;
    SmallVector<int32_t> sizes(*given);
    sizes.resize(hasRanges ? 3 : 1);
    add(hasRanges ? WaveSizeRange : WaveSize, builder.getI32ArrayAttr(sizes));
  }
  // A library has no RTS0 part, and old validators do not know this tag.
  if (entry.getRootSignature() && target.isLibrary() &&
      target.validatorMinor >= 7)
    add(RootSignature, builder.getArrayAttr({entry.getRootSignatureAttr()}));
}

static void decodeProperty(const Tuple &tags, uint32_t tag, size_t value,
                           Builder &builder, NamedAttrList &attributes) {
  auto set = [&](StringRef name, Attribute attribute) {
    if (attribute)
      attributes.set(name, attribute);
  };
  switch (tag) {
  case kFlagsTag:
    if (tags.number(value) & kEarlyDepthStencilFlag)
      set("earlyDepthStencil", builder.getUnitAttr());
    return;
  case kAutoSpaceTag:
    return;
  case Stage:
    return set("stage", builder.getI32IntegerAttr(tags.word(value)));
  case RootSignature:
    return set("rootSignature", tags.tuple(value).get<DenseI8ArrayAttr>(0));
  case WaveSize:
  case WaveSizeRange: {
    SmallVector<int32_t> sizes = tags.tuple(value).words();
    if (sizes.size() == 3 && sizes[1] == 0 && sizes[2] == 0)
      sizes.resize(1);
    return set("waveSize", builder.getDenseI32ArrayAttr(sizes));
  }
  default:
    break;
  }
  const Property *property = llvm::find_if(
      listProperties(), [&](const Property &row) { return row.tag == tag; });
  if (property == listProperties().end())
    return tags.expect(false);
  bool isTuple = property->fields.size() != 1;
  for (auto [index, field] : llvm::enumerate(property->fields))
    set(field.name, decodeField(isTuple ? tags.tuple(value) : tags,
                                isTuple ? index : value, field.form, builder));
}

NamedAttrList dxil::decodeEntry(const Tuple &record, const Target &target,
                                MLIRContext *context) {
  Builder builder(context);
  NamedAttrList attributes;
  auto function = record.get<FlatSymbolRefAttr>(0);
  if (!function)
    return attributes;
  attributes.set("function", function);
  attributes.set("stage", builder.getI32IntegerAttr(target.getStageNumber()));
  if (record.text(1) != function.getValue())
    attributes.set("sourceName", builder.getStringAttr(record.text(1)));
  Tuple signatures = record.tuple(2);
  for (auto [index, name] : llvm::enumerate(kSignatureNames)) {
    if (signatures.size() == 0 || signatures.tuple(index).size() == 0)
      continue;
    Tuple elements = signatures.tuple(index);
    attributes.set(name, builder.getArrayAttr(llvm::map_to_vector(
                             llvm::seq(elements.size()), [&](size_t id) {
                               return decodeElement(elements.tuple(id), id,
                                                    context);
                             })));
  }
  Tuple tags = record.tuple(4);
  for (auto [tag, value] : tags.tags())
    decodeProperty(tags, tag, value, builder, attributes);
  return attributes;
}
