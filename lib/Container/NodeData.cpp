// What RDAT says of a node. It and its ports have lists of properties, each a
// tag and a word.

#include "lib/Container/RuntimeTables.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::rdat;

namespace {
enum NodeTag : uint8_t {
  Id = 1,
  Threads,
  SharesInputOf,
  DispatchGrid,
  MaxRecursionDepth,
  RootTableIndex,
  MaxDispatchGrid,
};
enum PortTag : uint8_t {
  PortTarget = 1,
  MaxRecords,
  MaxRecordsSharedWith,
  RecordSize,
  RecordGrid,
  ArraySize,
  AllowsSparseNodes,
  RecordAlignment,
};
} // namespace

static uint32_t addId(Tables &tables, NodeIdAttr id) {
  return tables.addRecord(NodeIds, {tables.addString(id ? id.getName() : ""),
                                    id ? id.getIndex() : 0});
}

static uint32_t addPort(Tables &tables, NodePortAttr port, bool isOutput) {
  Words properties;
  auto add = [&](PortTag tag, uint32_t word) {
    properties.push_back(tables.addRecord(PortProperties, {tag, word}));
  };
  if (isOutput) {
    add(PortTarget, addId(tables, port.getTarget()));
    add(ArraySize, port.getArraySize());
  }
  if (port.getMaxRecords())
    add(MaxRecords, port.getMaxRecords());
  else if (isOutput && port.getMaxRecordsSharedWith() >= 0)
    add(MaxRecordsSharedWith, port.getMaxRecordsSharedWith());
  if (isOutput && port.getAllowsSparseNodes())
    add(AllowsSparseNodes, 1);
  if (port.getRecordSize()) {
    add(RecordSize, port.getRecordSize());
    if (DenseI32ArrayAttr grid = port.getGrid(); grid && grid.size() == 3)
      add(RecordGrid, (grid[0] & 0xFFFF) | (grid[2] & 3) << 16 | grid[1] << 18);
    if (port.getRecordAlignment())
      add(RecordAlignment, port.getRecordAlignment());
  }
  return tables.addRecord(Ports,
                          {port.getFlags(), tables.addArray(properties)});
}

static uint32_t addPorts(Tables &tables, ArrayAttr ports, bool isOutput) {
  Words rows;
  if (ports)
    for (NodePortAttr port : ports.getAsRange<NodePortAttr>())
      rows.push_back(addPort(tables, port, isOutput));
  return tables.addArray(rows);
}

static uint32_t addProperties(Tables &tables, EntryOp entry) {
  Words properties;
  auto add = [&](NodeTag tag, uint32_t word) {
    properties.push_back(tables.addRecord(NodeProperties, {tag, word}));
  };
  auto addName = [&](NodeTag tag, NodeIdAttr id) {
    if (id && !id.getName().empty())
      add(tag, addId(tables, id));
  };
  auto addSizes = [&](NodeTag tag, std::optional<ArrayRef<int32_t>> sizes) {
    if (sizes && llvm::any_of(*sizes, [](int32_t size) { return size != 0; }))
      add(tag, tables.addArray(Words(sizes->begin(), sizes->end())));
  };
  addName(Id, entry.getNodeIdAttr());
  addSizes(Threads, entry.getThreads());
  if (uint32_t index = entry.getRootTableIndex().value_or(kNone);
      index <= INT32_MAX)
    add(RootTableIndex, index);
  addName(SharesInputOf, entry.getSharesInputOfAttr());
  addSizes(DispatchGrid, entry.getDispatchGrid());
  if (uint32_t depth = entry.getMaxRecursionDepth().value_or(0))
    add(MaxRecursionDepth, depth);
  addSizes(MaxDispatchGrid, entry.getMaxDispatchGrid());
  return tables.addArray(properties);
}

uint32_t rdat::addNode(Tables &tables, EntryOp entry,
                       uint32_t groupSharedBytes) {
  uint32_t properties = addProperties(tables, entry);
  uint32_t inputs =
      addPorts(tables, entry.getNodeInputsAttr(), /*isOutput=*/false);
  uint32_t outputs =
      addPorts(tables, entry.getNodeOutputsAttr(), /*isOutput=*/true);
  NodeLaunch launch = entry.getLaunch().value_or(NodeLaunch::Broadcasting);
  return tables.addRecord(Nodes, {llvm::to_underlying(launch), groupSharedBytes,
                                  properties, outputs, inputs});
}
