// A pointer as a root plus a linear byte offset.

#ifndef DXIL_LIB_ANALYSIS_ADDRESS_H
#define DXIL_LIB_ANALYSIS_ADDRESS_H

#include "dialect/DXIL/Dialect.h"
#include "lib/Analysis/Layout.h"
#include "lib/Engine/RuleContext.h"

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
  /// Whether every GEP on the way promises to stay inside the object.
  bool isInBounds = true;

  /// The greatest common divisor of the strides, or 0 without terms.
  uint64_t period() const;
  /// The greatest power of two, up to `limit`, known to divide the offset.
  uint64_t alignment(uint64_t limit = 16) const;
};

/// Decomposes pointers and remembers them, so a chain of GEPs costs its length.
/// Only rules keep it true: a step asks nothing once it has erased a value.
class AddressAnalysis : public TrackingAnalysis {
public:
  explicit AddressAnalysis(Layout &layout) : layout(layout) {}
  explicit AddressAnalysis(ModuleOp) : layout(ask<Layout>()), tracks(true) {}

  /// The reference lasts until the next question.
  const Address &get(Value pointer);

private:
  Address decompose(Value pointer);
  void notifyOperationErased(Operation *op) override;

  Layout &layout;
  DenseMap<Value, Address> known;
  /// The last answer, which the next question often wants again.
  Value asked;
  Address answer;
  bool tracks = false;
  /// The pointers whose address names a value, as its root or as an index.
  DenseMap<Value, SmallVector<Value, 1>> dependents;
};

/// The pointer that a GEP or an address space cast starts from, or null.
Value getBasePointer(Value pointer);

/// Whether a root is a place in a buffer, a texture or a constant buffer.
bool isResourceRoot(Value root);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_ADDRESS_H
