// Guards and builders on accesses to resources, and on their runs.

#ifndef DXIL_LIB_PRELUDE_RESOURCEACCESSES_H
#define DXIL_LIB_PRELUDE_RESOURCEACCESSES_H

#include "lib/Prelude/ResourcePointers.h"

namespace mlir::dxil {

bool hasAccessForm(OpLike op, ResourceAccess::Form form);
bool isCutIntoTwoWords(OpLike op);
Type getCutType(OpLike op);

bool isStatusUsed(Value loaded);
bool isOneRawOperation(OpLike load);
bool hasNeedlessOffset(OpLike load);
Type getWithStatus(TypeLike type);
inline int64_t getLastByte(TypeLike type) {
  return std::max<int64_t>(ask<Layout>().storeSize(type), 1) - 1;
}

//===- Runs ---------------------------------------------------------------===//

bool startsRun(OpLike load);
bool followsInRun(OpLike load);
bool endsRun(OpLike store);
bool hasKnownLanes(OpLike store);
Type getRunType(OpLike piece);
int64_t getPlaceInRun(OpLike piece);
Value buildRunStart(OpBuilder &builder, Location loc, OpLike piece);
Value shareWithRun(OpLike load, Value loaded);
Value getSharedWithRun(OpLike load);
SmallVector<Value> buildRunValues(OpBuilder &builder, Location loc,
                                  OpLike store);
void eraseRestOfRun(RewriterBase &rewriter, Location loc, OpLike store);

/// Whether it is a volatile load that no atomic operation can make.
bool isVolatileElementLoad(OpLike op);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_RESOURCEACCESSES_H
