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

bool hasWords(Value handle);
Type getWordType(Value pointer);
Value buildWordPointer(OpBuilder &builder, Location loc, Value pointer);
Value buildByteInWord(OpBuilder &builder, Location loc, Value pointer);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_RESOURCEPOINTERS_H
