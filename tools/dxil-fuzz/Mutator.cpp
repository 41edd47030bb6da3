// Changes one part of a container, or one record of its bitcode, and mends the
// sizes around it. Bitcode is not aligned to bytes, so nearly all of
// libFuzzer's own changes end in LLVM's reader and never reach ours.

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/DXContainer.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/Support/Endian.h"

#include <random>

using namespace llvm;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

namespace {

struct Part {
  std::string name;
  std::string bytes;
};

/// A record, or the start or the end of a block.
struct Entry {
  unsigned kind;
  /// For the start of a block, its ID.
  unsigned code;
  /// The ID of the block around it.
  unsigned block;
  std::vector<uint64_t> fields;
};

class Mutator {
public:
  explicit Mutator(unsigned seed) : random(seed) {}

  /// Nothing if libFuzzer should change the bytes as they are.
  std::optional<std::string> mutateContainer(StringRef bytes);

private:
  size_t below(size_t count) { return random() % count; }
  uint64_t mutateNumber(uint64_t number);
  void mutateRecord(std::vector<Entry> &entries);
  bool mutateProgram(std::string &program);

  std::mt19937 random;
};

} // namespace

static uint32_t getWord(StringRef bytes, size_t offset) {
  return offset + 4 <= bytes.size()
             ? support::endian::read32le(bytes.data() + offset)
             : 0;
}

static void setWord(std::string &bytes, size_t offset, uint32_t word) {
  support::endian::write32le(&bytes[offset], word);
}

//===- Bitcode ------------------------------------------------------------===//

/// Knows only what our writer makes, which has no abbreviations.
static std::optional<std::vector<Entry>> decodeBitcode(StringRef bitcode) {
  BitstreamCursor cursor(bitcode);
  std::vector<Entry> entries;
  std::vector<unsigned> blocks = {0};
  SmallVector<uint64_t> fields;
  do {
    std::optional<unsigned> kind = expectedToOptional(cursor.ReadCode());
    std::optional<unsigned> code;
    unsigned block = blocks.back();
    fields.clear();
    if (kind == bitc::ENTER_SUBBLOCK) {
      code = expectedToOptional(cursor.ReadSubBlockID());
      if (!code || errorToBool(cursor.EnterSubBlock(*code)))
        return std::nullopt;
      blocks.push_back(*code);
    } else if (kind == bitc::END_BLOCK && !cursor.ReadBlockEnd()) {
      code = 0;
      blocks.pop_back();
    } else if (kind == bitc::UNABBREV_RECORD) {
      code = expectedToOptional(cursor.readRecord(*kind, fields));
    }
    if (!kind || !code)
      return std::nullopt;
    entries.push_back({*kind, *code, block, {fields.begin(), fields.end()}});
  } while (blocks.size() > 1);
  return entries;
}

static std::string encodeBitcode(ArrayRef<Entry> entries) {
  SmallString<0> bytes;
  BitstreamWriter stream(bytes);
  for (const Entry &entry : entries) {
    if (entry.kind == bitc::ENTER_SUBBLOCK)
      stream.EnterSubblock(entry.code, /*CodeLen=*/3);
    else if (entry.kind == bitc::END_BLOCK)
      stream.ExitBlock();
    else
      stream.EmitRecord(entry.code, entry.fields);
  }
  return std::string(bytes);
}

/// LLVM's reader crashes on a reference to metadata that does not exist, which
/// would be most of what the fuzzer finds.
static void mendMetadata(MutableArrayRef<Entry> entries) {
  using namespace bitc;
  auto isAnyOf = [](const Entry &entry, ArrayRef<unsigned> codes) {
    return entry.kind == UNABBREV_RECORD && entry.block == METADATA_BLOCK_ID &&
           is_contained(codes, entry.code);
  };
  uint64_t count = count_if(entries, [&](const Entry &entry) {
    return isAnyOf(entry, {METADATA_STRING_OLD, METADATA_VALUE, METADATA_NODE,
                           METADATA_DISTINCT_NODE});
  });
  for (Entry &entry : entries) {
    // A node's operand is 0 for null, and else one more than the number.
    bool isNode = isAnyOf(entry, {METADATA_NODE, METADATA_DISTINCT_NODE});
    if (isNode || (count != 0 && isAnyOf(entry, {METADATA_NAMED_NODE})))
      for (uint64_t &field : entry.fields)
        field %= count + isNode;
  }
}

/// Most fields are the numbers of types, values and nodes, which are small. A
/// constant has its sign in the lowest bit.
uint64_t Mutator::mutateNumber(uint64_t number) {
  switch (below(8)) {
  case 0:
  case 1:
    return number + 1 + below(4);
  case 2:
  case 3:
    return number - std::min<uint64_t>(number, 1 + below(4));
  case 4:
  case 5:
    return below(2 * (number & 0xFFFF) + 16);
  case 6:
    return (uint64_t{1} << below(34)) - below(3);
  default:
    LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(&number), sizeof(number),
                     sizeof(number));
    return number;
  }
}

void Mutator::mutateRecord(std::vector<Entry> &entries) {
  auto choose = [&](function_ref<bool(const Entry &)> suits) {
    std::vector<size_t> found;
    for (size_t index = 0; index < entries.size(); ++index)
      if (entries[index].kind == bitc::UNABBREV_RECORD && suits(entries[index]))
        found.push_back(index);
    return found[below(found.size())];
  };
  size_t index = choose([](const Entry &) { return true; });
  Entry &record = entries[index];
  Entry neighbor = entries[choose(
      [&](const Entry &entry) { return entry.block == record.block; })];
  std::vector<uint64_t> &fields = record.fields;
  size_t field = below(std::max<size_t>(fields.size(), 1));
  switch (below(16)) {
  case 0:
    entries.insert(entries.begin() + index, neighbor);
    return;
  case 1:
  case 2:
    record = neighbor;
    return;
  case 3:
    record.code = mutateNumber(record.code);
    return;
  case 4:
    fields.resize(field);
    return;
  case 5:
    fields.push_back(fields.empty() ? 0 : fields[field]);
    return;
  case 6:
  case 7:
    if (field < std::min(fields.size(), neighbor.fields.size())) {
      fields[field] = neighbor.fields[field];
      return;
    }
    [[fallthrough]];
  default:
    if (!fields.empty())
      fields[field] = mutateNumber(fields[field]);
  }
}

bool Mutator::mutateProgram(std::string &program) {
  constexpr size_t kHeader = sizeof(dxbc::ProgramHeader);
  constexpr size_t kMagic = 4;
  std::optional<std::vector<Entry>> entries =
      decodeBitcode(StringRef(program).substr(kHeader + kMagic));
  if (!entries || none_of(*entries, [](const Entry &entry) {
        return entry.kind == bitc::UNABBREV_RECORD;
      }))
    return false;
  do
    mutateRecord(*entries);
  while (below(4) == 0);
  mendMetadata(*entries);
  program.resize(kHeader + kMagic);
  program += encodeBitcode(*entries);
  setWord(program, offsetof(dxbc::ProgramHeader, Bitcode.Size),
          program.size() - kHeader);
  return true;
}

//===- Containers ---------------------------------------------------------===//

static std::vector<Part> splitParts(StringRef bytes) {
  constexpr uint32_t kMostParts = 16;
  uint32_t count = getWord(bytes, offsetof(dxbc::Header, PartCount));
  std::vector<Part> parts;
  for (size_t index = 0; index < std::min(count, kMostParts); ++index) {
    StringRef rest =
        bytes.substr(getWord(bytes, sizeof(dxbc::Header) + 4 * index));
    if (rest.size() >= sizeof(dxbc::PartHeader))
      parts.push_back(
          {rest.take_front(4).str(),
           rest.substr(sizeof(dxbc::PartHeader), getWord(rest, 4)).str()});
  }
  return parts;
}

/// The reader does not check the digest.
static std::string joinParts(ArrayRef<Part> parts) {
  std::string bytes = "DXBC";
  bytes.resize(sizeof(dxbc::Header) + 4 * parts.size());
  for (auto [index, part] : enumerate(parts)) {
    size_t start = bytes.size();
    bytes += part.name + "size" + part.bytes;
    setWord(bytes, start + 4, part.bytes.size());
    setWord(bytes, sizeof(dxbc::Header) + 4 * index, start);
  }
  setWord(bytes, offsetof(dxbc::Header, FileSize), bytes.size());
  setWord(bytes, offsetof(dxbc::Header, PartCount), parts.size());
  return bytes;
}

std::optional<std::string> Mutator::mutateContainer(StringRef bytes) {
  constexpr size_t kMostGrowth = 64;
  std::vector<Part> parts = splitParts(bytes);
  if (parts.empty() || below(16) == 0)
    return std::nullopt;
  for (Part &part : parts) {
    // The other parts are dropped or passed on unread.
    if ((part.name == "RDAT" || part.name == "RTS0") && below(6) == 0) {
      size_t size = part.bytes.size();
      part.bytes.resize(size + kMostGrowth);
      part.bytes.resize(
          LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(part.bytes.data()), size,
                           part.bytes.size()));
      return joinParts(parts);
    }
    if (part.name == "DXIL" && mutateProgram(part.bytes))
      return joinParts(parts);
  }
  return std::nullopt;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  std::optional<std::string> changed =
      Mutator(seed).mutateContainer(toStringRef(ArrayRef(data, size)));
  if (!changed || changed->size() > maxSize)
    return LLVMFuzzerMutate(data, size, maxSize);
  copy(*changed, data);
  return changed->size();
}
