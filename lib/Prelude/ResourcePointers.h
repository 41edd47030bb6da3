// Guards and builders on pointers into resources.

#ifndef DXIL_LIB_PRELUDE_RESOURCEPOINTERS_H
#define DXIL_LIB_PRELUDE_RESOURCEPOINTERS_H

#include "lib/Analysis/ResourceAccess.h"
#include "lib/Prelude/Pointers.h"

namespace mlir::dxil {

/// `isOfKind` may be null.
bool isInResource(Value pointer,
                  bool (dx::HandleType::*isOfKind)() const = nullptr);
inline Value getHandleOf(Value pointer) {
  return ResourcePlace::of(pointer)->handle;
}
inline Value getElementStart(Value pointer) {
  return ResourcePlace::of(pointer)->address.root;
}
Type getElementLanes(Value pointer);
int64_t getPlaceInElement(Value pointer);
Value buildCoordinate(OpBuilder &builder, Location loc, Value pointer);
Value buildLaneNumber(OpBuilder &builder, Location loc, Value pointer,
                      TypeLike lane);

Value buildRawIndex(OpBuilder &builder, Location loc, Value pointer);
Value buildRawOffset(OpBuilder &builder, Location loc, Value pointer);
Value buildRawPointer(OpBuilder &builder, Location loc, Value handle,
                      Value index, Value offset);
Value buildAtomicPlace(OpBuilder &builder, Location loc, Value pointer);

bool hasKnownPlaceInRow(Value pointer);
int64_t getPlaceInRow(Value pointer, TypeLike lane);
Value buildRowNumber(OpBuilder &builder, Location loc, Value pointer);
Value buildRowLoad(OpBuilder &builder, Location loc, Value handle, Value row,
                   TypeLike lane);

/// Whether it points into a resource whose bytes have an order.
bool hasResourceOffset(Value pointer);
Value buildResourceOffset(OpBuilder &builder, Location loc, Value pointer);
bool isOnlyMeasured(OpLike cast);
/// Whether both point into one resource, or into one array of them.
bool areInOneBinding(Value first, Value second);
/// Whether one points into a resource, and the other is known to be elsewhere.
bool areApart(Value first, Value second);
Value buildArrayIndex(OpBuilder &builder, Location loc, Value pointer);
/// 1 if `pointer` comes after `other` in some fixed order, and else 0.
Value buildRankAgainst(OpBuilder &builder, Location loc, Value pointer,
                       Value other);

/// The address in units of a power of two, rounded down.
Value buildIndex(OpBuilder &builder, Location loc, const Address &address,
                 int64_t unit = 1);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_RESOURCEPOINTERS_H
