// Reads a tuple of metadata, as Metadata.h spells it, that may be malformed.

#ifndef DXIL_LIB_ENCODING_TUPLE_H
#define DXIL_LIB_ENCODING_TUPLE_H

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mlir::dxil {

/// A field that is missing or of another kind reads as empty, and sets the flag
/// that all the tuples of one tree share. Null is an empty tuple.
class Tuple {
public:
  Tuple(Attribute tree, bool &isMalformed) : isMalformed(&isMalformed) {
    if (auto array = dyn_cast_if_present<ArrayAttr>(tree))
      fields = array.getValue();
    else
      expect(isa_and_nonnull<UnitAttr>(tree));
  }

  size_t size() const { return fields.size(); }
  void expect(bool holds) const { *isMalformed |= !holds; }

  template <typename Kind = Attribute>
  Kind get(size_t index) const {
    Kind field = index < size() ? dyn_cast<Kind>(fields[index]) : nullptr;
    expect(field != nullptr);
    return field;
  }
  Tuple tuple(size_t index) const { return {get(index), *isMalformed}; }
  StringRef text(size_t index) const {
    auto field = get<StringAttr>(index);
    return field ? field.getValue() : "";
  }
  uint64_t number(size_t index) const {
    auto field = get<IntegerAttr>(index);
    return field ? field.getValue().getLimitedValue() : 0;
  }
  uint32_t word(size_t index) const {
    expect(llvm::isUInt<32>(number(index)));
    return number(index);
  }
  SmallVector<int32_t> words() const {
    return llvm::map_to_vector(llvm::seq(size()), [&](size_t index) {
      return static_cast<int32_t>(word(index));
    });
  }
  /// The case of an enumeration that `symbolize` gives for the field.
  template <typename Enum, typename Number>
  Enum choice(size_t index, std::optional<Enum> (*symbolize)(Number)) const {
    std::optional<Enum> found = symbolize(number(index));
    expect(found && std::in_range<Number>(number(index)));
    // A malformed field reads as the first case, since 0 may be none.
    for (Number first = 0; !found; ++first)
      found = symbolize(first);
    return *found;
  }
  /// For a list of tags and values: each tag, and the index of its value.
  SmallVector<std::pair<uint32_t, size_t>> tags() const {
    expect(size() % 2 == 0);
    return llvm::map_to_vector(llvm::seq(size() / 2), [&](size_t pair) {
      return std::pair(word(2 * pair), 2 * pair + 1);
    });
  }

private:
  ArrayRef<Attribute> fields;
  bool *isMalformed;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENCODING_TUPLE_H
