// The form of RDAT: tables of records, which point into one another and into
// pools of strings, arrays and bytes. The validator makes its own RDAT and
// compares bytes. So all must be entered in its order, and shared as it does.

#ifndef DXIL_LIB_CONTAINER_RUNTIMETABLES_H
#define DXIL_LIB_CONTAINER_RUNTIMETABLES_H

#include "dialect/DXIL/Instructions.h"

#include <map>

namespace mlir::dxil::rdat {

using Words = SmallVector<uint32_t>;
constexpr uint32_t kVersion = 0x10;
/// In the place of an array or a record.
constexpr uint32_t kNone = ~0U;
/// A subobject is its kind, its name and up to four fields.
constexpr size_t kSubobjectWords = 6;

enum Section : uint8_t {
  Strings = 1,
  Arrays,
  Resources,
  Functions,
  Bytes,
  Subobjects,
  NodeIds,
  PortProperties,
  NodeProperties,
  Ports,
  Nodes,
};

/// Each method gives the number by which a record refers to what was added.
class Tables {
public:
  Tables() { addString(""); }

  uint32_t addString(StringRef string);
  uint32_t addBytes(ArrayRef<char> bytes);
  uint32_t addArray(const Words &elements);
  uint32_t addRecord(Section table, const Words &record);

  void write(raw_ostream &stream) const;

private:
  struct Table {
    std::map<Words, uint32_t> rows;
    std::string bytes;
  };
  std::array<Table, Nodes + 1> sections;
  llvm::StringMap<uint32_t> stringOffsets;
  llvm::StringMap<uint32_t> byteOffsets;
};

/// Adds the record of a node of a work graph, with its inputs and outputs.
uint32_t addNode(Tables &tables, EntryOp entry, uint32_t groupSharedBytes);

} // namespace mlir::dxil::rdat

#endif // DXIL_LIB_CONTAINER_RUNTIMETABLES_H
