// What a load reads from bytes that are at hand.

#ifndef DXIL_LIB_PRELUDE_FORWARDING_H
#define DXIL_LIB_PRELUDE_FORWARDING_H

#include "lib/Analysis/Constants.h"
#include "lib/Prelude/Pointers.h"

namespace mlir::dxil {

bool isCovered(OpLike load);
bool isAvailable(OpLike load);
bool isFilled(OpLike load);
bool isCopied(OpLike load);
Value getAvailable(OpLike load);
int64_t getAvailableOffset(OpLike load);

bool readsConstantBits(OpLike load);
bool readsConstantAddress(OpLike load);
Value buildConstantBits(OpBuilder &builder, Location loc, OpLike load);
Value buildConstantAddress(OpBuilder &builder, Location loc, OpLike load);

//===- Coercion -----------------------------------------------------------===//

Value buildCoerce(OpBuilder &builder, Location loc, Value value, TypeLike type,
                  Number offset);
/// The bits of a scalar or of one lane, which may be a pointer.
uint64_t getLaneWidth(TypeLike type);
/// The bits of all lanes; the least, for a scalable vector.
uint64_t getTotalWidth(TypeLike type);
inline Type getWholeBitsType(TypeLike type) {
  return IntegerType::get(type.getContext(), getTotalWidth(type));
}
inline Type getBytesType(TypeLike type) {
  return IntegerType::get(type.getContext(),
                          llvm::alignTo(getTotalWidth(type), 8));
}
inline bool haveSameSize(Value a, Value b) {
  return getTotalWidth(a) == getTotalWidth(b);
}
/// Whether `vector` is a vector of one lane, of `lane`'s type.
bool isOneLaneOf(Value vector, Value lane);
/// Whether a load of `loaded`, `offset` bytes into `stored`, reads one lane.
bool isInOneLane(Value stored, Value loaded, Number offset);
/// How many bits of the integer `stored` lie below those of such a load.
int64_t getBitsBelow(Value stored, Value loaded, uint64_t offset);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_FORWARDING_H
