#include "lib/Analysis/Members.h"

#include "lib/Analysis/ResourceTable.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr uint64_t kRowBytes = 16;
constexpr uint64_t kMostRows = 4096;

static ArrayRef<int32_t> getExtents(MemberAttr member) {
  return member.getExtents() ? member.getExtents().asArrayRef()
                             : ArrayRef<int32_t>();
}

StringRef dxil::getSourceName(StringRef name) {
  for (StringRef rest = name.rtrim("0123456789");
       rest != name && rest.consume_back("."); rest = name.rtrim("0123456789"))
    name = rest;
  name.consume_front("hostlayout.");
  if (!name.consume_front("struct."))
    name.consume_front("class.");
  return name.empty() ? "anon" : name;
}

Type dxil::getStorageType(MemberAttr member,
                          function_ref<Type(MemberAttr)> getStruct) {
  Type type = member.getType()
                  ? getScalarType(*member.getType(), member.getContext())
                  : getStruct(member);
  uint32_t lanes = member.getColumns();
  uint32_t vectors = member.getRows();
  if (vectors > 0 && !member.getRowMajor())
    std::swap(lanes, vectors);
  if (lanes > 0)
    type = VectorType::get(lanes, type);
  if (vectors > 1)
    type = ArrayType::get(vectors, type);
  for (int32_t extent : llvm::reverse(getExtents(member)))
    type = ArrayType::get(extent, type);
  return type;
}

uint64_t dxil::getSizeInRows(MemberAttr member, bool isMinPrecision) {
  uint64_t size = 0;
  // Any type will do for a struct, whose size is known by then.
  Type type = getStorageType(member, [&](MemberAttr record) {
    for (auto field : record.getMembers().getAsRange<MemberAttr>())
      size = std::max(size,
                      field.getOffset() + getSizeInRows(field, isMinPrecision));
    return IntegerType::get(member.getContext(), 32);
  });
  uint64_t count = 1;
  for (; isa<ArrayType>(type); type = getMemberType(type, 0))
    count = llvm::SaturatingMultiply(count, cast<ArrayType>(type).getSize());
  if (member.getType())
    size = getAllocSize(type, isMinPrecision);
  return count == 0 ? 0 : (count - 1) * llvm::alignTo(size, kRowBytes) + size;
}

namespace {

struct Field {
  Type type;
  uint64_t offset;
};

struct Array {
  Type element;
  uint64_t count;
  uint64_t stride;
};

/// The parameters of a MemberAttr that follow from a type.
struct Shape {
  std::optional<ComponentType> type;
  uint32_t columns = 0;
  SmallVector<int32_t> extents;
  StringAttr structName;
  ArrayAttr members;
};

class Describer : public Builder {
public:
  Describer(ResourceOp resource, Layout &layout)
      : Builder(resource), layout(layout),
        isInRows(resource.getKind() == ResourceKind::CBuffer),
        has16BitTypes(getTarget(resource).native16BitTypes) {}

  /// Null if reflection has no such type, or would lay it out otherwise.
  MemberAttr describe(const Twine &name, Field field);
  ArrayAttr describeAll(ArrayRef<Field> fields,
                        const DenseMap<uint64_t, StringRef> &names =
                            DenseMap<uint64_t, StringRef>());
  /// Those that are neither padding nor empty.
  SmallVector<Field> getFields(Type type);

private:
  MemberAttr make(const Twine &name, uint64_t offset, const Shape &shape);
  uint64_t getSize(Type type);
  std::optional<ComponentType> getComponent(Type scalar) const;
  std::optional<Array> getArray(Type type);
  std::optional<Shape> getShape(Type type);
  std::optional<Shape> getShape(const Array &array);
  std::optional<Shape> getShape(StringRef name, ArrayRef<Field> fields);
  bool isLaidOutAs(MemberAttr member, Type type);

  Layout &layout;
  const bool isInRows;
  const bool has16BitTypes;
  /// The type of each struct of a structured buffer that has been described.
  DenseMap<Attribute, Type> structs;
};

} // namespace

static LLVM::LLVMTargetExtType getExtension(Type type, StringRef name) {
  auto extension = dyn_cast<LLVM::LLVMTargetExtType>(type);
  return extension && extension.getExtTypeName() == name ? extension : nullptr;
}

/// The struct of an older clang's `dx.Layout`, whose numbers are its size and
/// the offsets of its fields.
static LLVM::LLVMStructType getPlacedStruct(Type type) {
  LLVM::LLVMTargetExtType placed = getExtension(type, "dx.Layout");
  auto record = placed && placed.getTypeParams().size() == 1
                    ? dyn_cast<LLVM::LLVMStructType>(placed.getTypeParams()[0])
                    : nullptr;
  return record && placed.getIntParams().size() == record.getBody().size() + 1
             ? record
             : nullptr;
}

uint64_t Describer::getSize(Type type) {
  if (getPlacedStruct(type))
    return cast<LLVM::LLVMTargetExtType>(type).getIntParams().front();
  return layout.toLLVM(type)->isSized() ? layout.allocSize(type) : 0;
}

SmallVector<Field> Describer::getFields(Type type) {
  SmallVector<Field> fields;
  if (LLVM::LLVMStructType placed = getPlacedStruct(type))
    for (auto [field, offset] : llvm::zip(
             placed.getBody(),
             cast<LLVM::LLVMTargetExtType>(type).getIntParams().drop_front()))
      fields.push_back({field, offset});
  else if (auto record = dyn_cast<LLVM::LLVMStructType>(type);
           record && getSize(type) > 0)
    for (auto [index, field] : llvm::enumerate(record.getBody()))
      fields.push_back({field, layout.offsetOf(type, index)});
  llvm::erase_if(fields, [&](Field field) {
    return getExtension(field.type, "dx.Padding") || getSize(field.type) == 0;
  });
  return fields;
}

std::optional<ComponentType> Describer::getComponent(Type scalar) const {
  using enum ComponentType;
  if (scalar.isF32() || scalar.isInteger(32))
    return scalar.isF32() ? F32 : I32;
  if (scalar.isF64() || scalar.isInteger(64))
    return scalar.isF64() ? F64 : I64;
  if (has16BitTypes && (scalar.isF16() || scalar.isInteger(16)))
    return scalar.isF16() ? F16 : I16;
  return std::nullopt;
}

/// Clang pads each element of a constant buffer's array but the last:
/// `<{ [n x <{ T, padding }>], T }>`.
std::optional<Array> Describer::getArray(Type type) {
  auto getLiteralFields = [&](Type type) {
    auto record = dyn_cast<LLVM::LLVMStructType>(type);
    return record && !record.isIdentified() ? record.getBody()
                                            : ArrayRef<Type>();
  };
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type)) {
    Type element = array.getElementType();
    ArrayRef<Type> pair = getLiteralFields(element);
    bool isPadded =
        isInRows && pair.size() == 2 && getExtension(pair[1], "dx.Padding");
    return Array{isPadded ? pair[0] : element, array.getNumElements(),
                 getSize(element)};
  }
  ArrayRef<Type> pair = getLiteralFields(type);
  if (pair.size() != 2 || !isa<LLVM::LLVMArrayType>(pair[0]))
    return std::nullopt;
  Array array = *getArray(pair[0]);
  if (array.element != pair[1] || array.stride == getSize(pair[1]))
    return std::nullopt;
  ++array.count;
  return array;
}

std::optional<Shape> Describer::getShape(StringRef name,
                                         ArrayRef<Field> fields) {
  ArrayAttr members = describeAll(fields);
  // In a structured buffer, a field's place follows from those before it.
  if (members.empty() || (!isInRows && members.size() < fields.size()))
    return std::nullopt;
  return Shape{.structName = getStringAttr(name), .members = members};
}

std::optional<Shape> Describer::getShape(const Array &array) {
  if (array.stride == 0 || array.count > kMostRows * kRowBytes / array.stride)
    return std::nullopt;
  std::optional<Shape> shape = getShape(array.element);
  if (!shape)
    return std::nullopt;
  MemberAttr element = make("", 0, *shape);
  if (!isInRows && !isLaidOutAs(element, array.element))
    return std::nullopt;
  if (!isInRows || array.count == 1 ||
      array.stride ==
          llvm::alignTo(getSizeInRows(element, !has16BitTypes), kRowBytes)) {
    shape->extents.insert(shape->extents.begin(), array.count);
    return shape;
  }
  // Reflection knows no other stride, but a struct's fields may lie anywhere.
  SmallVector<Attribute> elements;
  for (uint64_t index : llvm::seq(array.count))
    elements.push_back(make("$" + Twine(index), index * array.stride, *shape));
  return Shape{.structName = getStringAttr("array"),
               .members = getArrayAttr(elements)};
}

std::optional<Shape> Describer::getShape(Type type) {
  constexpr int64_t kMostLanes = 1024;
  if (std::optional<Array> array = getArray(type))
    return getShape(*array);
  auto record = dyn_cast<LLVM::LLVMStructType>(type);
  if (!record)
    record = getPlacedStruct(type);
  if (record)
    return getShape(
        getSourceName(record.isIdentified() ? record.getName() : ""),
        getFields(type));
  auto vector = dyn_cast<VectorType>(type);
  std::optional<ComponentType> component =
      getComponent(vector ? vector.getElementType() : type);
  if (!component ||
      (vector && (vector.isScalable() || vector.getNumElements() > kMostLanes)))
    return std::nullopt;
  return Shape{component,
               vector ? static_cast<uint32_t>(vector.getNumElements()) : 0};
}

MemberAttr Describer::make(const Twine &name, uint64_t offset,
                           const Shape &shape) {
  return MemberAttr::get(
      context, name.str(), offset, shape.type, /*rows=*/0, shape.columns,
      /*rowMajor=*/false,
      shape.extents.empty() ? nullptr : getDenseI32ArrayAttr(shape.extents),
      shape.structName, shape.members);
}

/// Whether DXIL's data layout gives `member` the size of `type`, and its fields
/// their offsets. Those of its fields have been checked.
bool Describer::isLaidOutAs(MemberAttr member, Type type) {
  bool fits = true;
  Type storage = getStorageType(member, [&](MemberAttr record) {
    Type &known = structs[record.getMembers()];
    if (known)
      return known;
    auto fields = llvm::to_vector(record.getMembers().getAsRange<MemberAttr>());
    auto made = StructType::get(
        context, "", llvm::map_to_vector(fields, [&](MemberAttr field) {
          return getStorageType(field, [&](MemberAttr inner) {
            return structs.lookup(inner.getMembers());
          });
        }));
    for (auto [index, field] : llvm::enumerate(fields))
      fits &= field.getOffset() == getFieldOffset(made, index);
    return fits ? known = made : made;
  });
  return fits && getAllocSize(storage) == getSize(type);
}

MemberAttr Describer::describe(const Twine &name, Field field) {
  std::optional<Shape> shape = getShape(field.type);
  if (!shape)
    return nullptr;
  MemberAttr member = make(name, field.offset, *shape);
  return isInRows || isLaidOutAs(member, field.type) ? member : nullptr;
}

ArrayAttr Describer::describeAll(ArrayRef<Field> fields,
                                 const DenseMap<uint64_t, StringRef> &names) {
  SmallVector<Attribute> members;
  for (auto [index, field] : llvm::enumerate(fields)) {
    StringRef name = names.lookup(field.offset);
    if (MemberAttr member = describe(
            name.empty() ? "$" + std::to_string(index) : name.str(), field))
      members.push_back(member);
  }
  return getArrayAttr(members);
}

ArrayAttr dxil::describeMembers(ResourceOp resource, Type contents,
                                DictionaryAttr variables, Layout &layout) {
  if (resource.getSize() > kMostRows * kRowBytes)
    return nullptr;
  Describer describer(resource, layout);
  bool isStructured = resource.getKind() == ResourceKind::StructuredBuffer;
  // A ConstantBuffer<T> has one variable, with its own name.
  if (isStructured || !variables || resource.getCount() != 1) {
    StringRef name =
        resource.getShownName().empty() ? "$0" : resource.getShownName();
    MemberAttr whole = describer.describe(
        isStructured ? StringRef(kElementName) : name, {contents, 0});
    return whole ? describer.getArrayAttr(whole) : nullptr;
  }
  DenseMap<uint64_t, StringRef> names;
  for (NamedAttribute variable : variables)
    if (auto offset = dyn_cast<IntegerAttr>(variable.getValue()))
      names[offset.getValue().getLimitedValue(UINT32_MAX)] = variable.getName();
  ArrayAttr members =
      describer.describeAll(describer.getFields(contents), names);
  return members.empty() ? nullptr : members;
}
