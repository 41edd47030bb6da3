// What guards and builders have found out in one attempt of a rule. The prover
// takes these as assumptions, so that a proof holds for every value that the
// rule accepts.

#ifndef DXIL_LIB_PRELUDE_FACTS_H
#define DXIL_LIB_PRELUDE_FACTS_H

#include "mlir/IR/Value.h"

#include <vector>

namespace mlir::dxil {

/// A statement about the values `x` and `y` and the number `n`.
struct Fact {
  enum Kind : uint8_t {
    // The constant x is one of a few.
    Pinned,
    Below,
    PowerOfTwo,
    Infinite,
    /// A builder has computed something of the constant x.
    Read,

    Differs,
    NotBelow,
    Odd,
    Positive,
    Negatable,
    SameNumber,
    OtherNumber,
    KeepsAllBits,
    KeepsNoBits,
    SpareSignBits,
    AtLeast,
    Complement,
    LowMask,
    MaskFrom,

    // A builder has made x.
    /// The part n of y.
    PartOf,
    /// y with the width of x, extended by its sign if n is 1.
    Resized,
    /// The number of ones in y.
    OnesOf,
    /// The size of the group along the axis n.
    GroupSize,
    /// The start of the word of n bytes that y points into.
    WordPointer,
    /// How far into that word y points.
    ByteInWord,

    // Where the rule's op is.
    /// No other thread sees the memory of x.
    Private,
    /// Nothing reads x.
    Unused,
    /// Nothing reads the last field of x.
    StatusUnused,
    /// Waves have n lanes.
    WaveSize,
    /// The stage has no groups.
    NoGroup,

    /// The op calls the name n of the list in `text`.
    Builtin,
    /// The rule relies on `text`, which no claim about one op can say.
    Unmodelled,
  };

  Kind kind;
  Value x = {};
  Value y = {};
  int64_t n = 0;
  StringRef text = {};

  /// Where this thread's facts go. Null unless rules are being proved.
  static inline thread_local std::vector<Fact> *log = nullptr;
};

inline void note(const Fact &fact) {
  if (Fact::log)
    Fact::log->push_back(fact);
}

/// Gives `holds`.
inline bool noteIf(bool holds, const Fact &fact) {
  if (holds)
    note(fact);
  return holds;
}

/// Gives `fact.x`.
inline Value noteMade(const Fact &fact) {
  note(fact);
  return fact.x;
}

inline bool noteUnmodelledIf(bool holds, StringRef what) {
  return noteIf(holds, {.kind = Fact::Unmodelled, .text = what});
}

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_FACTS_H
