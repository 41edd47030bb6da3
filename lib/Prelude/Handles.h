// Guards and builders on handles in memory.

#ifndef DXIL_LIB_PRELUDE_HANDLES_H
#define DXIL_LIB_PRELUDE_HANDLES_H

#include "lib/Analysis/Binding.h"
#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

bool hasStoredHandle(OpLike read);
bool hasForeignHandle(OpLike read);
bool hasNoHandle(OpLike read);
bool knowsHandle(OpLike read);
Value getStoredHandle(OpLike read);
bool isOnlyCopied(Value handle);
inline Value buildCreationAgain(OpBuilder &builder, Location, Value handle) {
  return cloneCreation(builder, handle.getDefiningOp());
}

bool holdsHandleAddress(Value slot);
Value getHeldAddress(Value slot);
bool isLoadedFrom(Value slot);
bool isOnlyMarked(Value slot);

bool isBufferMember(Value pointer);
Value getBufferOfMember(Value pointer);
int64_t getOffsetOfMember(Value pointer);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_HANDLES_H
