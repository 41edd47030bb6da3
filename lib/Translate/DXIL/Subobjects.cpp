// Reads the subobjects, which are all that RDAT has and the bitcode has not.

#include "lib/Container/RuntimeTables.h"
#include "lib/Translate/DXIL/ModuleReader.h"
#include "llvm/Support/Endian.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::rdat;

namespace {

/// What lies outside the part reads as empty or 0, and sets `isCorrupt`.
class SubobjectReader {
public:
  SubobjectReader(StringRef part, ModuleOp module)
      : part(part), module(module),
        builder(OpBuilder::atBlockEnd(module.getBody())) {}

  LogicalResult run();

private:
  StringRef slice(StringRef bytes, uint64_t start, uint64_t size);
  uint32_t getWord(StringRef bytes, uint64_t index);
  void spend(uint64_t bytes);
  StringAttr getString(uint32_t offset);
  ArrayAttr getAssociated(uint32_t subobject, uint32_t exports);
  void read(StringRef record);

  StringRef part;
  ModuleOp module;
  OpBuilder builder;
  std::array<StringRef, Subobjects + 1> sections;
  bool isCorrupt = false;
  /// Records can share what they point to, so a small part could be made to
  /// spell out gigabytes.
  static constexpr uint64_t kMostBytes = 64 << 20;
  uint64_t spent = 0;
};

} // namespace

StringRef SubobjectReader::slice(StringRef bytes, uint64_t start,
                                 uint64_t size) {
  isCorrupt |= start > bytes.size() || size > bytes.size() - start;
  return isCorrupt ? StringRef() : bytes.substr(start, size);
}

uint32_t SubobjectReader::getWord(StringRef bytes, uint64_t index) {
  StringRef word = slice(bytes, 4 * index, 4);
  return word.empty() ? 0 : llvm::support::endian::read32le(word.data());
}

void SubobjectReader::spend(uint64_t bytes) {
  spent += bytes;
  isCorrupt |= spent > kMostBytes;
}

StringAttr SubobjectReader::getString(uint32_t offset) {
  StringRef rest = isCorrupt ? StringRef() : sections[Strings].substr(offset);
  StringRef string = slice(rest, 0, rest.find('\0'));
  spend(string.size() + sizeof(Attribute));
  return builder.getStringAttr(string);
}

ArrayAttr SubobjectReader::getAssociated(uint32_t subobject, uint32_t exports) {
  SmallVector<Attribute> names = {getString(subobject)};
  uint64_t count = exports == kNone ? 0 : getWord(sections[Arrays], exports);
  for (uint64_t index = 1; index <= count && !isCorrupt; ++index)
    names.push_back(getString(getWord(sections[Arrays], exports + index)));
  return builder.getArrayAttr(names);
}

void SubobjectReader::read(StringRef record) {
  using enum SubobjectKind;
  auto field = [&](size_t index) { return getWord(record, 2 + index); };
  auto getNumbers = [&](size_t count) {
    SmallVector<int32_t> numbers;
    for (size_t index : llvm::seq(count))
      numbers.push_back(static_cast<int32_t>(field(index)));
    return builder.getDenseI32ArrayAttr(numbers);
  };
  std::optional<SubobjectKind> kind =
      symbolizeSubobjectKind(getWord(record, 0));
  if (!kind) {
    isCorrupt = true;
    return;
  }
  auto subobject = SubobjectOp::create(
      builder, module.getLoc(), getString(getWord(record, 1)), *kind,
      /*numbers=*/nullptr, /*names=*/nullptr, /*rootSignature=*/nullptr);
  switch (*kind) {
  case GlobalRootSignature:
  case LocalRootSignature: {
    StringRef bytes = slice(sections[Bytes], field(0), field(1));
    spend(bytes.size());
    return subobject.setRootSignatureAttr(builder.getDenseI8ArrayAttr(
        {reinterpret_cast<const int8_t *>(bytes.data()), bytes.size()}));
  }
  case Association:
    return subobject.setNamesAttr(getAssociated(field(0), field(1)));
  case HitGroup:
    subobject.setNamesAttr(builder.getArrayAttr(
        {getString(field(1)), getString(field(2)), getString(field(3))}));
    return subobject.setNumbersAttr(getNumbers(1));
  case StateObjectConfig:
  case PipelineConfig:
    return subobject.setNumbersAttr(getNumbers(1));
  case ShaderConfig:
  case PipelineConfig1:
    return subobject.setNumbersAttr(getNumbers(2));
  }
}

LogicalResult SubobjectReader::run() {
  uint64_t count = getWord(part, 1);
  isCorrupt |= getWord(part, 0) != kVersion;
  for (uint64_t index = 0; index < count && !isCorrupt; ++index) {
    uint64_t start = getWord(part, 2 + index);
    StringRef header = slice(part, start, 8);
    StringRef bytes = slice(part, start + 8, getWord(header, 1));
    if (uint32_t section = getWord(header, 0); section < sections.size())
      sections[section] = bytes;
  }
  if (StringRef table = sections[Subobjects]; !table.empty()) {
    uint64_t records = getWord(table, 0);
    uint64_t size = getWord(table, 1);
    for (uint64_t index = 0; index < records && !isCorrupt; ++index)
      read(slice(table, 8 + index * size, size));
  }
  if (spent > kMostBytes)
    return emitError(module.getLoc()) << "the container's subobjects are over "
                                      << (kMostBytes >> 20) << " MiB in all";
  if (isCorrupt)
    return emitError(module.getLoc(),
                     "the container is corrupt: its RDAT part is malformed");
  return success();
}

LogicalResult reader::readSubobjects(StringRef part, ModuleOp module) {
  return SubobjectReader(part, module).run();
}
