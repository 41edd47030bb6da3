#include "lib/Container/Bitcode/Records.h"

#include "llvm/Bitstream/BitstreamWriter.h"

using namespace llvm;
using namespace mlir::dxil;
using namespace mlir::dxil::bitcode;

uint64_t bitcode::encodeSigned(int64_t number) {
  auto bits = static_cast<uint64_t>(number);
  return number >= 0 ? bits << 1 : (-bits << 1) | 1;
}

uint64_t bitcode::encodeAlignment(std::optional<uint64_t> bytes) {
  return bytes ? Log2_64(*bytes) + 1 : 0;
}

void Records::add(unsigned code, ArrayRef<Field> first, uint32_t local) {
  heads.push_back({code, local, fields.size()});
  append_range(fields, first);
}

void Records::appendText(StringRef text) { append_range(fields, text.bytes()); }

static uint64_t resolve(Field field, uint64_t instruction,
                        const Numbering &numbering) {
  uint64_t value = numbering.get(field.group, field.number);
  switch (field.form) {
  case Field::Literal:
    return field.number;
  case Field::Absolute:
    return value;
  case Field::Optional:
    return value + 1;
  case Field::Relative:
    // That to metadata may be negative, and wraps.
    return static_cast<uint32_t>(instruction - value);
  case Field::SignedRelative:
    return encodeSigned(instruction - value);
  }
  llvm_unreachable("each form has a case");
}

void Records::emit(BitstreamWriter &stream, const Numbering &numbering) const {
  SmallVector<uint64_t, 64> numbers;
  for (auto [index, head] : enumerate(heads)) {
    size_t end =
        index + 1 < heads.size() ? heads[index + 1].firstField : fields.size();
    uint64_t instruction = numbering.get(ValueId::Local, head.local);
    numbers.clear();
    for (size_t position = head.firstField; position < end; ++position)
      numbers.push_back(resolve(fields[position], instruction, numbering));
    stream.EmitRecord(head.code, numbers);
  }
}

void Records::emitBlock(BitstreamWriter &stream, unsigned block,
                        const Numbering &numbering) const {
  if (heads.empty())
    return;
  stream.EnterSubblock(block, kAbbreviationWidth);
  emit(stream, numbering);
  stream.ExitBlock();
}
