// Guards and builders for the rules and steps on memory.

#ifndef DXIL_LIB_LEGALIZE_MEMORY_SUPPORT_H
#define DXIL_LIB_LEGALIZE_MEMORY_SUPPORT_H

#include "lib/Analysis/MemoryObject.h"
#include "lib/Legalize/RuleSupport.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::dxil {

//===- Pointers -----------------------------------------------------------===//

/// The integer that holds a pointer of `type`, for each of its lanes.
Type getAddressType(Type type, Operation *scope);
Type getAddressType(Value pointer);
bool isGroupShared(Value pointer);

/// `(address - address.root) / unit` as an integer of `type`, rounded down. The
/// unit must divide every stride.
Value buildOffset(OpBuilder &builder, Location loc, Type type,
                  const Address &address, int64_t unit = 1);
/// `base`, moved as far as `address` is from its root.
Value buildPointer(OpBuilder &builder, Location loc, Value base,
                   const Address &address);
Value buildBytePointer(OpBuilder &builder, Location loc, Value base,
                       LLVM::GEPArg offset);
/// `&array[index]`, in the one form that the later stages know.
Value buildElementPointer(OpBuilder &builder, Location loc, Value array,
                          Type element, uint64_t count, Value index);
/// Whether `pointer` has that form, and a constant index outside its object.
bool isConstantOutOfBounds(Value pointer);
Value buildFirstElementPointer(OpBuilder &builder, Location loc, Value pointer);
Value buildAlloca(OpBuilder &builder, Location loc, Type type);

//===- Accesses -----------------------------------------------------------===//

/// The load that gave `loaded`, with another type.
Value buildLoadLike(OpBuilder &builder, Location loc, Value loaded, Type type);
void buildStoreLike(OpBuilder &builder, Location loc, LLVM::StoreOp store,
                    Value value);
Value buildRead(OpBuilder &builder, Location loc, Type type, Value array,
                Value offset, IntegerAttr align, IntegerAttr words);
bool hasAtomicWidth(Type type);
/// Removes an access that is undefined wherever it runs.
void eraseUndefinedAccess(Operation *op, RewriterBase &rewriter);

//===- Coercion -----------------------------------------------------------===//

/// The bits of a scalar or of one lane, which may be a pointer.
uint64_t getLaneWidth(Value value);
/// The bits of all lanes; the least, for a scalable vector.
uint64_t getTotalWidth(Value value);
bool haveSameSize(Value a, Value b);
bool isAllZeros(Value value);
bool isBigEndian(Operation *scope);
/// Whether `vector` is a vector of one lane, of `lane`'s type.
bool isOneLaneOf(Value vector, Value lane);
/// Whether a load of `loaded`, `offset` bytes into `stored`, reads one lane.
bool isInOneLane(Value stored, Value loaded, uint64_t offset);
/// How many bits of the integer `stored` lie below those of such a load.
int64_t getBitsBelow(Value stored, Value loaded, uint64_t offset);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_MEMORY_SUPPORT_H
