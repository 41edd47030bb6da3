// A pointer as a root plus a linear byte offset.

#ifndef DXIL_LIB_ANALYSIS_ADDRESS_H
#define DXIL_LIB_ANALYSIS_ADDRESS_H

#include "dialect/DXIL/Dialect.h"
#include "lib/Analysis/Layout.h"

namespace mlir::dxil {

constexpr unsigned kCBufferSpace = 2;

/// root + offset + the sum of index * stride, in bytes.
struct Address {
  struct Term {
    /// An integer of any width, read as signed.
    Value index;
    int64_t stride;
    bool operator==(const Term &) const = default;
  };

  /// The first pointer on the way up that is no GEP or address space cast.
  Value root;
  int64_t offset = 0;
  SmallVector<Term, 2> terms;

  /// The greatest common divisor of the strides, or 0 without terms.
  uint64_t period() const;
  /// The greatest power of two, up to `limit`, known to divide the offset.
  uint64_t alignment(uint64_t limit = 16) const;
};

/// Decomposes pointers and remembers them, so a chain of GEPs costs its length.
/// It must be cleared once a value that it saw is erased.
class AddressAnalysis {
public:
  explicit AddressAnalysis(Layout &layout) : layout(layout) {}

  Address get(Value pointer);
  void clear() { known.clear(); }

private:
  Layout &layout;
  DenseMap<Value, Address> known;
};

/// The pointer that a GEP or an address space cast starts from, or null.
Value getBasePointer(Value pointer);

/// Whether a root is a place in a buffer, a texture or a constant buffer.
bool isResourceRoot(Value root);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_ADDRESS_H
