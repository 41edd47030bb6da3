// Guards and builders on loads, stores and transfers.

#ifndef DXIL_LIB_PRELUDE_ACCESSES_H
#define DXIL_LIB_PRELUDE_ACCESSES_H

#include "lib/Analysis/TransferPlan.h"
#include "lib/Prelude/Pointers.h"

namespace mlir::dxil {

bool isSized(Type type);
bool hasPackedLanes(Type type);
bool isPadding(Type type);

Value buildLoadLike(OpBuilder &builder, Location loc, OpLike op, TypeLike type,
                    Value pointer);
void buildStoreLike(OpBuilder &builder, Location loc, OpLike op, Value value,
                    Value pointer);
Value buildAlignedLoad(OpBuilder &builder, Location loc, OpLike op,
                       TypeLike type, Value pointer);
void buildAlignedStore(OpBuilder &builder, Location loc, OpLike op, Value value,
                       Value pointer);
Value buildWordLoad(OpBuilder &builder, Location loc, TypeLike type,
                    Value pointer);
void buildWordStore(OpBuilder &builder, Location loc, Value value,
                    Value pointer);

//===- Arrays of words ----------------------------------------------------===//

/// These stand for some of `op`, which is a `dx.read` or a `dx.write`.
Value buildRead(OpBuilder &builder, Location loc, OpLike op, TypeLike type,
                Value offset, IntegerAttr align);
void buildWrite(OpBuilder &builder, Location loc, OpLike op, Value value,
                Value offset, IntegerAttr align);
bool isWord(Value value, Number alignment);
bool isInsideWord(Value value, Number alignment);
bool isSpread(Value value, Number alignment);

//===- Transfers ----------------------------------------------------------===//

inline bool isTransfer(OpLike op) { return MemoryTransfer::of(op).has_value(); }
inline const TransferPlan &getTransferPlan(OpLike op) {
  return ask<TransferPlans>().get(*MemoryTransfer::of(op));
}
bool hasTransferForm(OpLike op, TransferPlan::Form form);
inline Type getTransferElement(OpLike op) {
  return getTransferPlan(op).element;
}
inline Type getTransferPieces(OpLike op) { return getTransferPlan(op).pieces; }
inline int64_t getTransferPiecesOffset(OpLike op) {
  return getTransferPlan(op).piecesOffset;
}
Value buildTransferLength(OpBuilder &builder, Location loc, OpLike op);
Value buildTransferShift(OpBuilder &builder, Location loc, OpLike op);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_ACCESSES_H
