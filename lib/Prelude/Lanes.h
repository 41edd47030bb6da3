// Where a lane or a field comes from, when an op moves it.

#ifndef DXIL_LIB_PRELUDE_LANES_H
#define DXIL_LIB_PRELUDE_LANES_H

#include "lib/Prelude/Parts.h"

namespace mlir::dxil {

bool isNativeArithmetic(OpLike op);
bool isLanewiseIntrinsic(StringAttr callee);
inline bool haveSameLaneCount(Value a, Value b) {
  return getNumParts(a.getType()) == getNumParts(b.getType());
}

Value skipInsertions(Value vector, Value index);
Value buildShuffledLane(OpBuilder &builder, Location loc, Value first,
                        Value second, DenseI32ArrayAttr mask);
/// The vector that the operands of `dx.lanes` are all the lanes of, or null.
Value getSourceOfLanes(Value glue);
inline bool areLanesOfOneVector(Value glue) {
  return getSourceOfLanes(glue) != nullptr;
}

//===- Paths into aggregates ----------------------------------------------===//

bool hasPath(Value whole, DenseI64ArrayAttr path);
inline bool isOneStep(DenseI64ArrayAttr path) { return path.size() == 1; }
inline int64_t getFirstStep(DenseI64ArrayAttr path) { return path[0]; }
inline DenseI64ArrayAttr getOtherSteps(DenseI64ArrayAttr path) {
  return DenseI64ArrayAttr::get(path.getContext(),
                                path.asArrayRef().drop_front());
}
inline DenseI64ArrayAttr getStepTo(OpBuilder &builder, Location, Number field) {
  return builder.getDenseI64ArrayAttr(field.value);
}
Value buildFieldAt(OpBuilder &builder, Location loc, Value whole,
                   DenseI64ArrayAttr path);
Value buildWithFieldAt(OpBuilder &builder, Location loc, Value whole,
                       DenseI64ArrayAttr path, Value field);
/// Whether its one use is as the aggregate of an `insertvalue`.
bool isInsertedInto(Value whole);
/// The fields of `whole` after the chain of `insertvalue` that gives it.
SmallVector<Value> buildInsertedFields(OpBuilder &builder, Location loc,
                                       Value whole);

//===- Bitcasts -----------------------------------------------------------===//

bool hasWiderLanes(TypeLike wide, TypeLike narrow);
bool hasUnrelatedLanes(TypeLike a, TypeLike b);
Value buildWiderLane(OpBuilder &builder, Location loc, Value value,
                     TypeLike narrow);
Value buildBitsBelowLane(OpBuilder &builder, Location loc, TypeLike wide,
                         TypeLike narrow);
SmallVector<Value> buildNarrowerLanes(OpBuilder &builder, Location loc,
                                      TypeLike wide, Value vector);
Type getCommonLanesType(TypeLike a, TypeLike b);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_LANES_H
