// Bitcode records that are written before their values have numbers.
//
// A module numbers its variables, then its functions, then its constants, and
// each function goes on from there. Encoding a body may still add a function
// or a constant, so records name values by group until they are emitted.

#ifndef DXIL_LIB_CONTAINER_BITCODE_RECORDS_H
#define DXIL_LIB_CONTAINER_BITCODE_RECORDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <vector>

namespace llvm {
class BitstreamWriter;
} // namespace llvm

namespace mlir::dxil::bitcode {

struct ValueId {
  enum Group : uint8_t {
    Variable,
    Function,
    Constant,
    Local,
    /// Metadata is numbered in the same way: the module's tuples and leaves,
    /// its debug nodes, and then each function's own values.
    DebugNode,
    LocalMetadata,
  };
  Group group = Local;
  uint32_t index = 0;
};

struct Numbering {
  uint64_t get(ValueId::Group group, uint64_t index) const {
    return firsts[group] +
           (group == ValueId::DebugNode ? debugRanks[index] : index);
  }

  /// The number of the first value in each group.
  std::array<uint64_t, 6> firsts;
  /// Debug nodes are written in another order than they are asked for.
  llvm::ArrayRef<uint32_t> debugRanks;
};

struct Field {
  enum Form : uint8_t {
    Literal,
    Absolute,
    /// The number plus one, as 0 stands for none.
    Optional,
    /// The distance back from the instruction.
    Relative,
    /// The same with a sign, for a phi.
    SignedRelative,
  };

  Field(uint64_t number) : number(number) {}
  Field(ValueId value, Form form = Relative)
      : number(value.index), form(form), group(value.group) {}

  uint64_t number;
  Form form = Literal;
  ValueId::Group group = ValueId::Local;
};

/// Moves the sign to the lowest bit, so that small numbers stay short.
uint64_t encodeSigned(int64_t number);
uint64_t encodeAlignment(std::optional<uint64_t> bytes);

class Records {
public:
  /// `local` is the number that an instruction's own value has or would have.
  void add(unsigned code, llvm::ArrayRef<Field> first = {}, uint32_t local = 0);
  /// These go on with the last record.
  void append(Field field) { fields.push_back(field); }
  void appendText(llvm::StringRef text);

  size_t getNextPosition() const { return fields.size(); }
  void patch(size_t position, Field field) { fields[position] = field; }
  size_t size() const { return heads.size(); }

  void emit(llvm::BitstreamWriter &stream, const Numbering &numbering) const;
  /// Emits nothing if there are no records.
  void emitBlock(llvm::BitstreamWriter &stream, unsigned block,
                 const Numbering &numbering) const;

private:
  struct Head {
    unsigned code;
    uint32_t local;
    size_t firstField;
  };

  std::vector<Head> heads;
  std::vector<Field> fields;
};

/// No block defines abbreviations, so this many bits tell what comes next.
constexpr unsigned kAbbreviationWidth = 3;

} // namespace mlir::dxil::bitcode

#endif // DXIL_LIB_CONTAINER_BITCODE_RECORDS_H
