// The contents of an object as an array of bytes, kept as the history of what
// was done to it. A read makes a term of that history, so the solver needs no
// theory of arrays.

#ifndef DXIL_LIB_PROVE_MEMORY_H
#define DXIL_LIB_PROVE_MEMORY_H

#include "lib/Prove/Logic.h"

#include <deque>
#include <functional>

namespace mlir::dxil::prove {

constexpr unsigned kObjectWidth = 16;
constexpr unsigned kOffsetWidth = 32;

/// Byte `index` of `source`, so that a value that is stored and loaded whole is
/// the same term.
struct Byte {
  Term getBits() const;

  Term source;
  unsigned index;
  /// The object that a stored pointer leads into, or 0.
  Term object;
  Term poison;
};
using Bytes = std::vector<Byte>;

/// `bits` are whole bytes.
Bytes toBytes(const Term &bits, const Term &poison);
Term joinBytes(ArrayRef<Byte> bytes);
Bytes chooseBytes(const Term &condition, const Bytes &a, const Bytes &b);

/// `offset` is a multiple of `alignment`.
struct Span {
  Term offset;
  unsigned size;
  unsigned alignment;
};

class History {
public:
  struct Event;
  using Contents = const Event *;
  using Reader = std::function<Bytes(const Span &)>;

  struct Event {
    enum Kind : uint8_t { Start, Write, Transfer, Merge };
    Kind kind;
    Contents previous = nullptr;
    /// For a merge, the contents if its condition holds.
    Contents other = nullptr;
    /// The offset of a write, that and the length of a transfer, or the
    /// condition of a merge.
    std::vector<Term> terms;
    unsigned alignment = 1;
    Bytes bytes;
    /// For a start. For a transfer, it counts from the first byte.
    Reader source;
  };

  Contents start(Reader source);
  Contents write(Contents contents, const Span &span, Bytes bytes);
  Contents transfer(Contents contents, const Term &offset, const Term &length,
                    Reader source);
  Contents merge(const Term &condition, Contents a, Contents b);

  Bytes read(Contents contents, const Span &span);

  /// The events that reads have looked at.
  uint64_t work = 0;

private:
  Bytes readPastWrites(Contents contents, const Span &span);

  std::deque<Event> events;
  /// The term keeps its number from being used again.
  std::map<std::tuple<Contents, unsigned, unsigned, unsigned>,
           std::pair<Term, Bytes>>
      known;
};

/// Reads a table of numbers.
Bytes readTable(StringRef table, const Span &span);
/// Reads through `getWord`, which takes a multiple of 4.
Bytes readWords(const Span &span, function_ref<Term(const Term &)> getWord);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_MEMORY_H
