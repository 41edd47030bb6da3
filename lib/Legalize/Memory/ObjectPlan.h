// The flat arrays that take an object's place.

#ifndef DXIL_LIB_LEGALIZE_MEMORY_OBJECTPLAN_H
#define DXIL_LIB_LEGALIZE_MEMORY_OBJECTPLAN_H

#include "lib/Prelude/Pointers.h"

namespace mlir::dxil {

struct ObjectAccess {
  Operation *op;
  Address address;
  Type type;
  uint64_t size;
  /// The greatest power of two known to divide the offset.
  uint64_t alignment;

  /// Those at a constant offset that are not have gone before any plan.
  bool isInBounds() const {
    return address.terms.empty() || address.isInBounds;
  }
};

/// An array of the `size` bytes at `start`, `start + stride` and so on.
struct Column {
  uint64_t start;
  uint64_t stride;
  uint64_t size;
  uint64_t count;
  /// A legal scalar, which may be wider than `size`.
  Type element;
  /// Whether it is one variable rather than an array.
  bool isScalar = false;
};

struct ObjectPlan {
  /// Ordered by start. They share one stride.
  SmallVector<Column, 1> columns;
  /// The one column is of words, in which an access may be anywhere.
  bool isWords = false;

  /// The number of the column that an access goes to.
  unsigned find(const ObjectAccess &access) const;
};

/// An object whose accesses agree on one size is an array of that. Failing
/// that it is split by field, and failing that it is words.
ObjectPlan planObject(const MemoryObject &object, uint64_t size,
                      ArrayRef<ObjectAccess> accesses);

/// One array of words, in which every byte keeps its offset.
ObjectPlan planWords(const MemoryObject &object, uint64_t size,
                     ArrayRef<ObjectAccess> accesses);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_MEMORY_OBJECTPLAN_H
