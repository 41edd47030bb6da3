// The metadata is the number of input scalars, and then for each table a number
// of scalars and the masks.

#include "lib/Analysis/ViewIdState.h"

#include "lib/Analysis/InputFlow.h"
#include "llvm/ADT/BitVector.h"

using namespace mlir;
using namespace mlir::dxil;

static llvm::BitVector getScalars(EntryOp entry, SignatureKind kind,
                                  unsigned stream = 0) {
  llvm::BitVector scalars;
  for (ElementAttr element : entry.getSignature(kind)) {
    if (!element.isPacked() || element.getStream() != stream)
      continue;
    for (uint32_t row : llvm::seq(element.getRows())) {
      uint32_t first = 4 * (element.getRow() + row) + element.getColumn();
      uint32_t end = first + element.getColumns();
      scalars.resize(std::max(scalars.size(), end));
      scalars.set(first, end);
    }
  }
  return scalars;
}

uint32_t dxil::countScalars(EntryOp entry, SignatureKind kind,
                            unsigned stream) {
  return getScalars(entry, kind, stream).size();
}

static Dependencies dependOnAll(const llvm::BitVector &inputs,
                                const llvm::BitVector &outputs,
                                bool usesViewID) {
  Dependencies table;
  table.inputs = inputs.size();
  table.outputs = outputs.size();
  SmallVector<uint32_t> all(table.getMaskWords());
  for (unsigned scalar : outputs.set_bits())
    all[scalar / 32] |= 1U << scalar % 32;
  if (usesViewID)
    table.onViewID = all;
  table.onInputs.resize(all.size() * table.inputs);
  for (unsigned scalar : inputs.set_bits())
    llvm::copy(all, table.onInputs.begin() + all.size() * scalar);
  return table;
}

static SmallVector<Dependencies> dependOnAll(EntryOp entry, bool usesViewID) {
  using enum SignatureKind;
  ShaderKind stage = entry.getStage();
  llvm::BitVector inputs = getScalars(entry, Inputs);
  SmallVector<Dependencies> tables;
  for (unsigned stream :
       llvm::seq(stage == ShaderKind::Geometry ? kStreams : 1))
    tables.push_back(
        dependOnAll(inputs, getScalars(entry, Outputs, stream), usesViewID));
  if (stage == ShaderKind::Hull || stage == ShaderKind::Mesh)
    tables.push_back(
        dependOnAll(inputs, getScalars(entry, Extras), usesViewID));
  if (stage == ShaderKind::Domain)
    tables.push_back(dependOnAll(getScalars(entry, Extras),
                                 getScalars(entry, Outputs),
                                 /*usesViewID=*/false));
  return tables;
}

/// The number that starts a table: of the scalars that no earlier one counted.
static uint32_t getNewCount(EntryOp entry, const Dependencies &table,
                            size_t position) {
  bool readsPatch = entry.getStage() == ShaderKind::Domain && position > 0;
  return readsPatch ? table.inputs : table.outputs;
}

/// Fills the masks of `tables`, if `words` has their shape.
static bool decode(EntryOp entry, ArrayRef<int32_t> words,
                   MutableArrayRef<Dependencies> tables) {
  auto take = [&](MutableArrayRef<uint32_t> masks) {
    if (words.size() < masks.size())
      return false;
    llvm::copy(words.take_front(masks.size()), masks.begin());
    words = words.drop_front(masks.size());
    return true;
  };
  auto expect = [&](uint32_t wanted) {
    uint32_t count = 0;
    return take(count) && count == wanted;
  };
  if (!expect(tables.front().inputs))
    return false;
  for (auto [position, table] : llvm::enumerate(tables))
    if (!expect(getNewCount(entry, table, position)) || !take(table.onViewID) ||
        !take(table.onInputs))
      return false;
  return words.empty();
}

/// Clears the dependences that the code does not have.
static void narrow(Dependencies &table, ArrayRef<Sources> flow) {
  for (uint32_t output : llvm::seq(table.outputs)) {
    uint32_t word = output / 32;
    uint32_t others = ~(1U << output % 32);
    if (!table.onViewID.empty() && !flow[output][kViewIdSource])
      table.onViewID[word] &= others;
    for (uint32_t input : llvm::seq(table.inputs))
      if (!flow[output][input])
        table.onInputs[input * table.getMaskWords() + word] &= others;
  }
}

SmallVector<Dependencies> dxil::getDependencies(EntryOp entry,
                                                bool usesViewID) {
  SmallVector<Dependencies> tables = dependOnAll(entry, usesViewID);
  if (std::optional<ArrayRef<int32_t>> words = entry.getViewIdState())
    if (SmallVector<Dependencies> read = tables; decode(entry, *words, read))
      return read;
  if (tables.front().outputs != 0)
    if (std::optional<std::vector<Sources>> flow = traceInputs(entry))
      narrow(tables.front(), *flow);
  return tables;
}

SmallVector<int32_t> dxil::encodeViewIdState(EntryOp entry, bool usesViewID) {
  SmallVector<Dependencies> tables = getDependencies(entry, usesViewID);
  SmallVector<int32_t> words = {static_cast<int32_t>(tables.front().inputs)};
  for (auto [position, table] : llvm::enumerate(tables)) {
    words.push_back(static_cast<int32_t>(getNewCount(entry, table, position)));
    llvm::append_range(words, table.onViewID);
    llvm::append_range(words, table.onInputs);
  }
  if (llvm::all_of(words, [](int32_t word) { return word == 0; }))
    words.clear();
  return words;
}
