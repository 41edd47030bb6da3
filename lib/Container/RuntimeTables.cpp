#include "lib/Container/RuntimeTables.h"

#include "lib/Container/Parts.h"

using namespace mlir;
using namespace mlir::dxil;
using rdat::Tables;

static void append(std::string &bytes, ArrayRef<uint32_t> words) {
  llvm::raw_string_ostream stream(bytes);
  writeWords(stream, words);
}

uint32_t Tables::addString(StringRef string) {
  std::string &pool = sections[Strings].bytes;
  auto [entry, isNew] = stringOffsets.try_emplace(string, pool.size());
  if (isNew)
    pool.append(string).push_back('\0');
  return entry->second;
}

uint32_t Tables::addBytes(ArrayRef<char> bytes) {
  std::string &pool = sections[Bytes].bytes;
  StringRef text(bytes.data(), bytes.size());
  auto [entry, isNew] = byteOffsets.try_emplace(text, pool.size());
  if (isNew)
    pool.append(text);
  return entry->second;
}

uint32_t Tables::addArray(const Words &elements) {
  auto &[offsets, pool] = sections[Arrays];
  auto [entry, isNew] = offsets.try_emplace(elements, pool.size() / 4);
  if (isNew) {
    append(pool, elements.size());
    append(pool, elements);
  }
  return entry->second;
}

uint32_t Tables::addRecord(Section table, const Words &record) {
  auto &[rows, bytes] = sections[table];
  auto [entry, isNew] = rows.try_emplace(record, rows.size());
  if (isNew)
    append(bytes, record);
  return entry->second;
}

void Tables::write(raw_ostream &stream) const {
  SmallVector<std::string> parts;
  for (Section section :
       {Strings, Resources, Functions, Arrays, Bytes, Subobjects, NodeIds,
        NodeProperties, PortProperties, Ports, Nodes}) {
    const auto &[rows, bytes] = sections[section];
    if (bytes.empty())
      continue;
    // A table starts with the number of its records, and the size of one.
    Words counts;
    if (section != Arrays && !rows.empty())
      counts = {static_cast<uint32_t>(rows.size()),
                static_cast<uint32_t>(bytes.size() / rows.size())};
    std::string &part = parts.emplace_back();
    uint32_t size = counts.size_in_bytes() + llvm::alignTo(bytes.size(), 4);
    append(part, {section, size});
    append(part, counts);
    part += bytes;
    part.resize(llvm::alignTo(part.size(), 4));
  }

  auto count = static_cast<uint32_t>(parts.size());
  writeWords(stream, {kVersion, count});
  uint32_t offset = 4 * (2 + count);
  for (const std::string &part : parts)
    writeWords(stream, std::exchange(offset, offset + part.size()));
  for (const std::string &part : parts)
    stream << part;
}
