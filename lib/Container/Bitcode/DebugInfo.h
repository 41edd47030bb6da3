// The debug information of the llvm dialect's attributes, as LLVM 3.7's nodes.

#ifndef DXIL_LIB_CONTAINER_BITCODE_DEBUGINFO_H
#define DXIL_LIB_CONTAINER_BITCODE_DEBUGINFO_H

#include "dialect/DXIL/Instructions.h"
#include "lib/Container/Bitcode/Records.h"
#include "llvm/ADT/MapVector.h"

#include <deque>
#include <map>

namespace mlir::dxil::bitcode {

/// A place in the source, within a chain of inlined calls.
struct SourcePosition {
  unsigned line;
  unsigned column;
  LLVM::DILocalScopeAttr scope;
  /// The node of the call, if the scope was inlined.
  std::optional<ValueId> inlinedAt;
  /// That of the outermost call, or else the scope's own.
  LLVM::DISubprogramAttr outermost;
};

/// A node has its number as soon as it is asked for, and its record later. So
/// nodes may form cycles, and no depth of them takes a deep stack.
class DebugInfo {
public:
  /// `getLeaf` gives the number of a string, or of a symbol's address.
  explicit DebugInfo(std::function<unsigned(Attribute)> getLeaf)
      : getLeaf(std::move(getLeaf)) {}

  std::optional<SourcePosition> getPosition(Location location);
  ValueId getNode(Attribute attribute);
  /// Nothing if LLVM 3.7 cannot say it. That of a value only picks a piece of
  /// the variable, and that of an address may also offset it and load from it.
  std::optional<ValueId> getExpression(LLVM::DIExpressionAttr expression,
                                       bool isOfAddress);
  /// Only the piece of the variable that `expression` tells of.
  ValueId getPiece(LLVM::DIExpressionAttr expression);

  void addFunction(FuncOp function);
  void addGlobal(GlobalOp global);
  /// Writes every node's record, and returns the compile units.
  SmallVector<ValueId> finish();
  const Records &getRecords() const { return records; }
  /// The place of each node among the records.
  ArrayRef<uint32_t> getRanks() const { return ranks; }

private:
  using Fields = SmallVector<Field>;
  struct Node {
    /// Null if the record is known from the start.
    Attribute source;
    unsigned code = 0;
    Fields fields;
  };

  ValueId add(Node node);
  Field refer(Attribute attribute);
  Field refer(std::optional<ValueId> node);
  Field list(const Fields &items);
  template <typename Range>
  Field listOf(const Range &attributes);
  std::optional<SourcePosition> locate(Location location,
                                       const SourcePosition *call);
  ValueId addExpression(ArrayRef<uint64_t> words);
  Node encodeType(Attribute type);
  Node encodeSubprogram(LLVM::DISubprogramAttr subprogram);
  Node encode(Attribute attribute);
  void writeRecords(ArrayRef<ValueId> first);

  std::function<unsigned(Attribute)> getLeaf;
  std::deque<Node> nodes;
  DenseMap<Attribute, ValueId> ids;
  DenseMap<Location, std::optional<SourcePosition>> positions;
  std::map<std::array<uint64_t, 4>, ValueId> calls;
  std::map<SmallVector<uint64_t>, ValueId> expressions;
  /// The symbol of a subprogram or a global variable, by its node.
  DenseMap<uint32_t, FlatSymbolRefAttr> symbols;
  /// The subprograms of each compile unit.
  llvm::MapVector<Attribute, Fields> units;
  Fields globals;
  Records records;
  std::vector<uint32_t> ranks;
};

/// Whether the location holds a place in the source.
bool hasSourcePosition(Location location);

} // namespace mlir::dxil::bitcode

#endif // DXIL_LIB_CONTAINER_BITCODE_DEBUGINFO_H
