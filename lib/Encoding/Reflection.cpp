#include "lib/Encoding/Reflection.h"

#include "lib/Analysis/Members.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
enum FieldTag : uint8_t {
  MatrixTag = 2,
  OffsetTag = 3,
  SemanticTag = 4,
  InterpolationTag = 5,
  NameTag = 6,
  ComponentTag = 7,
  PreciseTag = 8,
  UsedTag = 9,
  VectorSizeTag = 13,
};
enum Orientation : uint8_t { RowMajor = 1, ColumnMajor = 2 };
} // namespace

constexpr uint32_t kStructsTag = 0;
constexpr StringLiteral kStructPrefix = "struct.";
/// Tools leave this out of a name. It sets a second layout of a struct apart.
constexpr StringLiteral kVariantPrefix = "hostlayout.";

static bool isStructured(ResourceOp resource) {
  return resource.getKind() == ResourceKind::StructuredBuffer;
}

//===- Writing ------------------------------------------------------------===//

Attribute Reflection::annotate(MemberAttr field, bool isRead) const {
  Builder builder(context);
  SmallVector<Attribute> tags;
  auto word = [&](uint32_t value) { return builder.getI32IntegerAttr(value); };
  auto add = [&](FieldTag tag, Attribute value) {
    tags.append({word(tag), value});
  };
  add(NameTag, builder.getStringAttr(field.getName()));
  if (field.getRows() > 0)
    add(MatrixTag, builder.getArrayAttr(
                       {word(field.getRows()), word(field.getColumns()),
                        word(field.getRowMajor() ? RowMajor : ColumnMajor)}));
  add(OffsetTag, word(field.getOffset()));
  if (std::optional<ComponentType> type = field.getType())
    add(ComponentTag, word(llvm::to_underlying(*type)));
  if (isRead)
    add(UsedTag, builder.getBoolAttr(true));
  return builder.getArrayAttr(tags);
}

Type Reflection::addStruct(StringRef name, ArrayAttr members, IsRead isRead) {
  auto addNested = [&](MemberAttr record) {
    std::pair<Attribute, Attribute> key(record.getStructName(),
                                        record.getMembers());
    if (Type known = nestedStructs.lookup(key))
      return known;
    Type type =
        addStruct((kStructPrefix + record.getStructName().getValue()).str(),
                  record.getMembers(), nullptr);
    return nestedStructs[key] = type;
  };
  Builder builder(context);
  SmallVector<Type> types;
  SmallVector<Attribute> parts(1);
  uint64_t size = 0;
  for (auto field : members.getAsRange<MemberAttr>()) {
    types.push_back(getStorageType(field, addNested));
    parts.push_back(annotate(field, isRead && isRead(field)));
    size = std::max(size,
                    field.getOffset() + getSizeInRows(field, isMinPrecision));
  }
  parts.front() = builder.getI32IntegerAttr(size);
  Attribute annotation = builder.getArrayAttr(parts);
  auto tryName = [&](const Twine &unique) -> Type {
    Type type = StructType::get(context, unique.str(), types);
    if (structsByName.try_emplace(unique.str(), type).first->second != type)
      return nullptr;
    return annotations.insert({type, annotation}).first->second == annotation
               ? type
               : nullptr;
  };
  Type type = tryName(name);
  if (!type)
    type = tryName(kVariantPrefix + name);
  for (size_t number = annotations.size(); !type; ++number)
    type = tryName(name + "." + Twine(number));
  return type;
}

Reflection::Reflection(ModuleOp module, const ResourceTable &resources)
    : context(module.getContext()),
      isMinPrecision(!resources.getTarget().native16BitTypes) {
  std::optional<ConstantUse> use;
  for (ResourceOp resource : resources.getInContainerOrder()) {
    if (!resource.getMembersAttr())
      continue;
    if (isStructured(resource)) {
      Type type = addStruct(("class." + getReflectedName(resource)).str(),
                            resource.getMembersAttr(), nullptr);
      // Reflection takes the stride from this type.
      if (getAllocSize(type, isMinPrecision) == resource.getSize())
        structOfResource[resource] = type;
      continue;
    }
    if (!use)
      use.emplace(module, resources.getSymbols());
    StringRef name = getReflectedName(resource);
    structOfResource[resource] = addStruct(
        name.empty() ? "cbuffer" : name, resource.getMembersAttr(),
        [&](MemberAttr variable) {
          return use->mayRead(resource, variable.getOffset(),
                              getSizeInRows(variable, isMinPrecision));
        });
  }
}

Type Reflection::getDeclaredType(ResourceOp resource) const {
  Type type = structOfResource.lookup(resource);
  return type ? ResourceTable::getRangeOf(resource, type)
              : ResourceTable::getDeclaredType(resource);
}

Attribute Reflection::getAnnotations() const {
  if (annotations.empty())
    return nullptr;
  Builder builder(context);
  SmallVector<Attribute> list = {builder.getI32IntegerAttr(kStructsTag)};
  for (auto [type, annotation] : annotations)
    list.append({TypeAttr::get(type), annotation});
  return builder.getArrayAttr(list);
}

//===- Reading ------------------------------------------------------------===//

void dxil::decodeAnnotations(const Tuple &list, Annotations &annotations) {
  if (list.word(0) != kStructsTag)
    return;
  for (size_t index = 1; index + 1 < list.size(); index += 2)
    if (auto type = list.get<TypeAttr>(index))
      annotations[type.getValue()] = list.get(index + 1);
}

/// Null if the verifier would refuse it.
template <typename... Parameters>
static MemberAttr makeMember(MLIRContext *context, Parameters... parameters) {
  ScopedDiagnosticHandler silence(context, [](Diagnostic &) {});
  return MemberAttr::getChecked(
      [&] { return emitError(UnknownLoc::get(context)); }, context,
      parameters...);
}

namespace {

struct MemberDecoder {
  ArrayAttr decodeStruct(StructType type);
  MemberAttr decodeField(const Tuple &tags, Type type, uint64_t naturalOffset);

  ResourceOp resource;
  const Annotations &annotations;
  bool isMalformed = false;
};

} // namespace

MemberAttr MemberDecoder::decodeField(const Tuple &tags, Type type,
                                      uint64_t naturalOffset) {
  StringRef name;
  std::optional<ComponentType> component;
  uint32_t offset = 0, rows = 0, columns = 0;
  bool isRowMajor = false;
  for (auto [tag, value] : tags.tags()) {
    if (tag == NameTag) {
      name = tags.text(value);
    } else if (tag == OffsetTag) {
      offset = tags.word(value);
    } else if (tag == ComponentTag) {
      component =
          tags.choice<ComponentType, uint32_t>(value, symbolizeComponentType);
    } else if (tag == MatrixTag) {
      rows = tags.tuple(value).word(0);
      columns = tags.tuple(value).word(1);
      isRowMajor = tags.tuple(value).word(2) == RowMajor;
    } else if (tag == VectorSizeTag) {
      columns = tags.word(value);
    } else {
      // Reflection shows none of these of a buffer, or computes it.
      tags.expect(llvm::is_contained(
          {SemanticTag, InterpolationTag, PreciseTag, UsedTag}, tag));
    }
  }
  SmallVector<int32_t> extents;
  for (; isa<ArrayType>(type); type = getMemberType(type, 0))
    extents.push_back(static_cast<int32_t>(cast<ArrayType>(type).getSize()));
  auto vector = dyn_cast<VectorType>(type);
  auto record = dyn_cast<StructType>(type);
  if (vector && rows == 0)
    columns = vector.getNumElements();
  // The innermost arrays may be the matrix or the vector itself.
  for (uint64_t lanes = vector ? vector.getNumElements() : 1;
       !record && !extents.empty() &&
       lanes < uint64_t{std::max(rows, 1U)} * columns;)
    lanes *= extents.pop_back_val();

  Builder builder(resource);
  bool isStruct = record && rows == 0;
  MemberAttr member = makeMember(
      builder.getContext(), name,
      isStructured(resource) ? static_cast<uint32_t>(naturalOffset) : offset,
      isStruct ? std::nullopt : component, rows, columns, isRowMajor,
      extents.empty() ? DenseI32ArrayAttr()
                      : builder.getDenseI32ArrayAttr(extents),
      isStruct ? builder.getStringAttr(getSourceName(record.getStructName()))
               : StringAttr(),
      isStruct ? decodeStruct(record) : ArrayAttr());
  tags.expect(member != nullptr);
  return member;
}

ArrayAttr MemberDecoder::decodeStruct(StructType type) {
  // An empty struct has no annotation, or one with only its size.
  Tuple annotation(
      annotations.lookup_or(type, UnitAttr::get(type.getContext())),
      isMalformed);
  bool isMinPrecision = !getTarget(resource).native16BitTypes;
  SmallVector<Attribute> members;
  if (annotation.size() > 1)
    for (auto [index, field] : llvm::enumerate(type.getFields()))
      if (MemberAttr member =
              decodeField(annotation.tuple(index + 1), field,
                          isStructured(resource)
                              ? getFieldOffset(type, index, isMinPrecision)
                              : 0))
        members.push_back(member);
  return ArrayAttr::get(resource.getContext(), members);
}

FailureOr<ArrayAttr> dxil::decodeMembers(ResourceOp resource, Type declared,
                                         const Annotations &annotations) {
  while (isa_and_nonnull<ArrayType>(declared))
    declared = getMemberType(declared, 0);
  bool mayHaveMembers = isStructured(resource) ||
                        resource.getKind() == ResourceKind::CBuffer ||
                        resource.getKind() == ResourceKind::TBuffer;
  if (!mayHaveMembers || !isa_and_nonnull<StructType>(declared) ||
      !annotations.contains(declared))
    return ArrayAttr();
  MemberDecoder decoder{resource, annotations};
  ArrayAttr members = decoder.decodeStruct(cast<StructType>(declared));
  if (decoder.isMalformed)
    return failure();
  return isStructured(resource) && members.size() != 1 ? nullptr : members;
}

//===- Trees --------------------------------------------------------------===//

// A struct's members follow it in one flat list, so that the tree stays as
// shallow as the reader of metadata demands. Each says how many it has.

static void appendMembers(ArrayAttr members, SmallVectorImpl<Attribute> &list) {
  Builder builder(members.getContext());
  auto word = [&](uint32_t value) { return builder.getI32IntegerAttr(value); };
  for (auto member : members.getAsRange<MemberAttr>()) {
    DenseI32ArrayAttr extents = member.getExtents();
    list.push_back(builder.getArrayAttr(
        {builder.getStringAttr(member.getName()), word(member.getOffset()),
         member.getType()
             ? Attribute(word(llvm::to_underlying(*member.getType())))
             : member.getStructName(),
         word(member.getRows()), word(member.getColumns()),
         word(member.getRowMajor()),
         builder.getI32ArrayAttr(extents ? extents.asArrayRef()
                                         : ArrayRef<int32_t>()),
         word(member.getType() ? 0 : member.getMembers().size())}));
    if (!member.getType())
      appendMembers(member.getMembers(), list);
  }
}

Attribute dxil::encodeMemberTree(ArrayAttr members) {
  SmallVector<Attribute> list;
  appendMembers(members, list);
  return ArrayAttr::get(members.getContext(), list);
}

ArrayAttr dxil::decodeMemberTree(const Tuple &members, MLIRContext *context) {
  constexpr unsigned kMaxDepth = 256;
  Builder builder(context);
  // From the end, a struct finds its members on top of the stack.
  SmallVector<std::pair<Attribute, unsigned>> stack;
  for (size_t index : llvm::reverse(llvm::seq(members.size()))) {
    Tuple row = members.tuple(index);
    auto structName = dyn_cast_if_present<StringAttr>(row.get(2));
    row.expect(row.word(7) <= stack.size());
    SmallVector<Attribute> fields;
    unsigned depth = 0;
    while (fields.size() < row.word(7) && !stack.empty()) {
      depth = std::max(depth, stack.back().second + 1);
      fields.push_back(stack.pop_back_val().first);
    }
    SmallVector<int32_t> extents = row.tuple(6).words();
    MemberAttr member = makeMember(
        context, row.text(0), row.word(1),
        structName ? std::nullopt
                   : std::optional(row.choice<ComponentType, uint32_t>(
                         2, symbolizeComponentType)),
        row.word(3), row.word(4), row.word(5) != 0,
        extents.empty() ? DenseI32ArrayAttr()
                        : builder.getDenseI32ArrayAttr(extents),
        structName, structName ? builder.getArrayAttr(fields) : ArrayAttr());
    row.expect(member && depth < kMaxDepth);
    if (member && depth < kMaxDepth)
      stack.emplace_back(member, depth);
  }
  return builder.getArrayAttr(
      llvm::to_vector(llvm::reverse(llvm::make_first_range(stack))));
}
