#include "lib/Container/Bitcode/Tables.h"

#include "dialect/DXIL/Keywords.h"
#include "mlir/IR/Builders.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::bitcode;
using namespace llvm::bitc;

//===- Types --------------------------------------------------------------===//

void TypeTable::addStruct(StringRef name, ArrayRef<Type> fields) {
  SmallVector<Field> body = {/*packed=*/0};
  for (Type field : fields)
    body.push_back(get(field));
  if (name.empty())
    return records.add(TYPE_CODE_STRUCT_ANON, body);
  records.add(TYPE_CODE_STRUCT_NAME);
  records.appendText(name);
  records.add(TYPE_CODE_STRUCT_NAMED, body);
}

void TypeTable::addRecord(Type type) {
  if (!type)
    return records.add(TYPE_CODE_VOID);
  if (isa<NoneType>(type))
    return records.add(TYPE_CODE_METADATA);
  if (auto integer = dyn_cast<IntegerType>(type))
    return records.add(TYPE_CODE_INTEGER, {integer.getWidth()});
  if (isa<FloatType>(type))
    return records.add(type.isF16()   ? TYPE_CODE_HALF
                       : type.isF32() ? TYPE_CODE_FLOAT
                                      : TYPE_CODE_DOUBLE);
  if (auto vector = dyn_cast<VectorType>(type))
    return records.add(TYPE_CODE_VECTOR,
                       {vector.getNumElements(), get(vector.getElementType())});
  if (auto array = dyn_cast<ArrayType>(type))
    return records.add(TYPE_CODE_ARRAY,
                       {array.getSize(), get(array.getElementType())});
  if (auto pointer = dyn_cast<PointerType>(type))
    return records.add(TYPE_CODE_POINTER,
                       {get(pointer.getPointee()), pointer.getAddressSpace()});
  if (auto named = dyn_cast<StructType>(type))
    return addStruct(named.getStructName(), named.getFields());
  if (isOpaque(type))
    return addStruct(getOpaqueName(type),
                     PointerType::get(IntegerType::get(type.getContext(), 8)));

  auto function = cast<FunctionType>(type);
  Type result = function.getNumResults() == 0 ? Type() : function.getResult(0);
  SmallVector<Field> signature = {/*variadic=*/0, get(result)};
  for (Type parameter : function.getInputs())
    signature.push_back(get(parameter));
  records.add(TYPE_CODE_FUNCTION, signature);
}

unsigned TypeTable::get(Type type) {
  if (auto known = ids.find(type); known != ids.end())
    return known->second;
  addRecord(type);
  return ids.try_emplace(type, ids.size()).first->second;
}

void TypeTable::emit(llvm::BitstreamWriter &stream) const {
  stream.EnterSubblock(TYPE_BLOCK_ID_NEW, kAbbreviationWidth);
  stream.EmitRecord(TYPE_CODE_NUMENTRY, std::array{ids.size()});
  records.emit(stream, {});
  stream.ExitBlock();
}

//===- Constants ----------------------------------------------------------===//

ValueId ConstantTable::begin(Type type, unsigned code, ArrayRef<Field> fields) {
  if (std::exchange(currentType, type) != type)
    records.add(CST_CODE_SETTYPE, {types.get(type)});
  records.add(code, fields);
  return {ValueId::Constant, count++};
}

ValueId ConstantTable::addElements(Type type, DenseElementsAttr elements) {
  Type scalar = elements.getElementType();
  if (llvm::all_of(elements.getRawData(), [](char byte) { return byte == 0; }))
    return begin(type, CST_CODE_NULL);

  SmallVector<Field> fields;
  if (elements.getType().getRank() == 2) {
    auto vector = cast<VectorType>(cast<ArrayType>(type).getElementType());
    auto lanes = llvm::to_vector(elements.getValues<Attribute>());
    for (ArrayRef<Attribute> rest = lanes; !rest.empty();
         rest = rest.drop_front(vector.getNumElements()))
      fields.emplace_back(
          get(DenseElementsAttr::get(vector,
                                     rest.take_front(vector.getNumElements()))),
          Field::Absolute);
    return begin(type, CST_CODE_AGGREGATE, fields);
  }
  // LLVM 3.7 has no packed form for these two.
  if (scalar.isInteger(1) || scalar.isF16()) {
    for (Attribute element : elements.getValues<Attribute>())
      fields.emplace_back(get(scalar, element), Field::Absolute);
    return begin(type, CST_CODE_AGGREGATE, fields);
  }
  Type bits =
      IntegerType::get(type.getContext(), scalar.getIntOrFloatBitWidth());
  for (const APInt &element : elements.bitcast(bits).getValues<APInt>())
    fields.emplace_back(element.getZExtValue());
  return begin(type, CST_CODE_DATA, fields);
}

ValueId ConstantTable::add(Type type, Attribute value) {
  if (!value || isa<UnitAttr>(value))
    return begin(type, CST_CODE_UNDEF);
  if (isa<LLVM::ZeroAttr>(value))
    return begin(type, CST_CODE_NULL);
  if (auto integer = dyn_cast<IntegerAttr>(value)) {
    int64_t number = integer.getValue().getSExtValue();
    return number == 0 ? begin(type, CST_CODE_NULL)
                       : begin(type, CST_CODE_INTEGER, {encodeSigned(number)});
  }
  if (auto real = dyn_cast<FloatAttr>(value))
    return begin(type, CST_CODE_FLOAT,
                 {real.getValue().bitcastToAPInt().getZExtValue()});
  if (auto elements = dyn_cast<DenseElementsAttr>(value))
    return addElements(type, elements);

  SmallVector<Field> fields;
  if (auto bytes = dyn_cast<DenseI8ArrayAttr>(value)) {
    for (int8_t byte : bytes.asArrayRef())
      fields.emplace_back(static_cast<uint8_t>(byte));
    return begin(type, CST_CODE_DATA, fields);
  }
  if (auto words = dyn_cast<DenseI32ArrayAttr>(value)) {
    for (int32_t word : words.asArrayRef())
      fields.emplace_back(static_cast<uint32_t>(word));
    return begin(type, CST_CODE_DATA, fields);
  }
  return getAggregate(
      type, llvm::map_to_vector(
                llvm::enumerate(cast<ArrayAttr>(value)), [&](auto part) {
                  return get(getMemberType(type, part.index()), part.value());
                }));
}

ValueId ConstantTable::getAggregate(Type type, ArrayRef<ValueId> parts) {
  if (parts.empty())
    return begin(type, CST_CODE_NULL);
  return begin(type, CST_CODE_AGGREGATE,
               llvm::map_to_vector(parts, [](ValueId part) {
                 return Field(part, Field::Absolute);
               }));
}

ValueId ConstantTable::get(Type type, Attribute value) {
  if (auto known = ids.find({type, value}); known != ids.end())
    return known->second;
  ValueId id = add(type, value);
  ids[{type, value}] = id;
  return id;
}

ValueId ConstantTable::getCast(ValueId variable, Type from, Type to) {
  return begin(PointerType::get(to), CST_CODE_CE_CAST,
               {CAST_BITCAST,
                types.get(PointerType::get(from)),
                {variable, Field::Absolute}});
}

ValueId ConstantTable::getElementAddress(ValueId variable, PointerType type,
                                         TypedAttr index) {
  auto [entry, isNew] = elementAddresses.try_emplace({variable.index, index});
  if (!isNew)
    return entry->second;
  auto array = cast<ArrayType>(type.getPointee());
  unsigned word = types.get(index.getType());
  return entry->second = begin(
             PointerType::get(array.getElementType(), type.getAddressSpace()),
             CST_CODE_CE_GEP_OLD,
             {types.get(array),
              types.get(type),
              {variable, Field::Absolute},
              word,
              {get(IntegerAttr::get(index.getType(), 0)), Field::Absolute},
              word,
              {get(index), Field::Absolute}});
}

//===- Attributes ---------------------------------------------------------===//

namespace {
enum AttributeForm : uint8_t { Flag = 0, Number = 1, Key = 3, KeyAndValue = 4 };
} // namespace

static void encodeKeyword(StringRef keyword, SmallVectorImpl<uint64_t> &group) {
  if (keyword == kFastCall)
    return;
  if (std::optional<unsigned> kind = getFunctionAttributeKind(keyword))
    return group.append({Flag, *kind});
  group.push_back(keyword.contains('=') ? KeyAndValue : Key);
  for (uint8_t letter : keyword.bytes())
    group.push_back(letter == '=' ? 0 : letter);
  group.push_back(0);
}

/// The type that today's `byval` and `sret` carry is the pointer's own.
static SmallVector<uint64_t> encodeParameter(unsigned slot,
                                             Attribute attributes) {
  SmallVector<uint64_t> group = {slot};
  for (NamedAttribute attribute : cast<DictionaryAttr>(attributes)) {
    unsigned kind = *getParameterAttributeKind(attribute.getName());
    if (auto number = dyn_cast<IntegerAttr>(attribute.getValue()))
      group.append({Number, kind, number.getValue().getLimitedValue()});
    else
      group.append({Flag, kind});
  }
  return group;
}

/// A group is a slot and its attributes.
void AttributeTable::addGroup(const Numbers &group, Numbers &list) {
  if (group.size() == 1)
    return;
  auto [entry, isNew] = groupIds.try_emplace(group, groupIds.size() + 1);
  list.push_back(entry->second);
  if (!isNew)
    return;
  groups.add(PARAMATTR_GRP_CODE_ENTRY, {entry->second});
  for (uint64_t number : group)
    groups.append(number);
}

unsigned AttributeTable::get(ArrayRef<StringRef> keywords, ArrayAttr results,
                             ArrayAttr parameters) {
  constexpr uint64_t kFunctionSlot = 0xFFFFFFFF;
  Numbers list;
  if (results && !results.empty())
    addGroup(encodeParameter(0, results[0]), list);
  if (parameters)
    for (auto [index, attributes] : llvm::enumerate(parameters))
      addGroup(encodeParameter(index + 1, attributes), list);
  Numbers group = {kFunctionSlot};
  for (StringRef keyword : keywords)
    if (!keyword.empty())
      encodeKeyword(keyword, group);
  addGroup(group, list);
  if (list.empty())
    return 0;

  auto [entry, isNew] = listIds.try_emplace(list, listIds.size() + 1);
  if (isNew)
    lists.add(PARAMATTR_CODE_ENTRY,
              SmallVector<Field>(list.begin(), list.end()));
  return entry->second;
}

void AttributeTable::emit(llvm::BitstreamWriter &stream) const {
  groups.emitBlock(stream, PARAMATTR_GROUP_BLOCK_ID, {});
  lists.emitBlock(stream, PARAMATTR_BLOCK_ID, {});
}
