// The module's tables of types, constants and attributes. Each entry is made,
// after those that it refers to, when it is first asked for.

#ifndef DXIL_LIB_CONTAINER_BITCODE_TABLES_H
#define DXIL_LIB_CONTAINER_BITCODE_TABLES_H

#include "dialect/DXIL/Dialect.h"
#include "lib/Container/Bitcode/Records.h"

#include <map>

namespace mlir::dxil::bitcode {

class TypeTable {
public:
  /// A null type is void, and `NoneType` is `metadata`.
  unsigned get(Type type);
  void emit(llvm::BitstreamWriter &stream) const;

private:
  void addStruct(StringRef name, ArrayRef<Type> fields);
  void addRecord(Type type);

  DenseMap<Type, unsigned> ids;
  Records records;
};

/// All constants belong to the module, even those that one function uses.
class ConstantTable {
public:
  explicit ConstantTable(TypeTable &types) : types(types) {}

  /// `value` is spelled as that of a global, or is an array of bytes or words.
  /// Null is undef.
  ValueId get(Type type, Attribute value);
  ValueId get(TypedAttr value) { return get(value.getType(), value); }
  ValueId getAggregate(Type type, ArrayRef<ValueId> parts);
  /// `variable`, which holds a `from`, as a pointer to a `to`.
  ValueId getCast(ValueId variable, Type from, Type to);
  /// The address of an element of `variable`, which points to an array.
  ValueId getElementAddress(ValueId variable, PointerType type,
                            TypedAttr index);

  uint32_t size() const { return count; }
  const Records &getRecords() const { return records; }

private:
  ValueId begin(Type type, unsigned code, ArrayRef<Field> fields = {});
  ValueId addElements(Type type, DenseElementsAttr elements);
  ValueId add(Type type, Attribute value);

  TypeTable &types;
  DenseMap<std::pair<Type, Attribute>, ValueId> ids;
  DenseMap<std::pair<uint32_t, Attribute>, ValueId> elementAddresses;
  Records records;
  Type currentType;
  uint32_t count = 0;
};

class AttributeTable {
public:
  /// The number by which a function's record names these attributes.
  unsigned get(ArrayRef<StringRef> keywords, ArrayAttr results = {},
               ArrayAttr parameters = {});
  void emit(llvm::BitstreamWriter &stream) const;

private:
  using Numbers = SmallVector<uint64_t>;

  void addGroup(const Numbers &group, Numbers &list);

  std::map<Numbers, unsigned> groupIds;
  std::map<Numbers, unsigned> listIds;
  Records groups;
  Records lists;
};

} // namespace mlir::dxil::bitcode

#endif // DXIL_LIB_CONTAINER_BITCODE_TABLES_H
