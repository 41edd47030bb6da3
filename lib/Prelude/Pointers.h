// Guards and builders on pointers.

#ifndef DXIL_LIB_PRELUDE_POINTERS_H
#define DXIL_LIB_PRELUDE_POINTERS_H

#include "lib/Analysis/MemoryObject.h"
#include "lib/Prelude/Parts.h"

namespace mlir::dxil {

/// The integer that holds a pointer of `type`, for each of its lanes.
Type getAddressType(TypeLike type);
inline Type getPointerType(OpBuilder &builder, Location, Number space) {
  return LLVM::LLVMPointerType::get(builder.getContext(), space);
}
bool isInAddressSpace(Value pointer, Number space);
/// Whether it leads to groupshared memory.
bool isShared(Value pointer);
/// Whether it leads to memory that only this thread sees, or to a constant.
bool isPrivate(Value pointer);
/// Whether it leads to groupshared memory or into a resource.
bool isSeenByOthers(Value pointer);
bool pointsTo(Value pointer, TypeLike type);

/// `(address - address.root) / unit` as an integer of `type`, rounded down. The
/// unit must divide every stride.
Value buildOffset(OpBuilder &builder, Location loc, Type type,
                  const Address &address, int64_t unit = 1);
/// `base`, moved as far as `address` is from its root.
Value buildPointer(OpBuilder &builder, Location loc, Value base,
                   const Address &address);
Value buildBytePointer(OpBuilder &builder, Location loc, Value base,
                       Value offset);
Value buildOffsetPointer(OpBuilder &builder, Location loc, Value base,
                         Number offset);
Value buildIndexedPointer(OpBuilder &builder, Location loc, Value base,
                          TypeLike element, Value index);
Value buildPointerCast(OpBuilder &builder, Location loc, Value pointer,
                       TypeLike pointee);
/// Whether the way from its root has so many indices that summing them again
/// for each access would take long.
bool hasManyIndices(Value pointer);
/// The same pointer, by one index from its root.
Value buildWithOneIndex(OpBuilder &builder, Location loc, Value pointer);
/// `&array[index]`, in the one form that the later stages know. DXIL defines an
/// access beyond a groupshared array, unless `isInBounds` promises none.
Value buildElementPointer(OpBuilder &builder, Location loc, Value array,
                          Type element, uint64_t count, Value index,
                          bool isInBounds = false);
/// Whether `pointer` has that form, and a constant index outside its object.
bool isConstantOutOfBounds(Value pointer);
Value buildFirstElementPointer(OpBuilder &builder, Location loc, Value pointer);
Value buildAlloca(OpBuilder &builder, Location loc, Type type);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_POINTERS_H
