// Takes vectors and aggregates apart, and repeats a rule for each part.

#ifndef DXIL_LIB_PRELUDE_PARTS_H
#define DXIL_LIB_PRELUDE_PARTS_H

#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

inline bool isComposite(Type type) {
  return isFixedVector(type) || isAggregate(type);
}
inline int64_t countParts(TypeLike type) { return *getNumParts(type); }
inline bool hasParts(Type type) {
  return isComposite(type) && countParts(type);
}
inline bool isEmptyAggregate(Type type) {
  return isAggregate(type) && !countParts(type);
}
/// A vector, or a struct of vectors of one length.
bool hasLanes(Type type);
inline bool hasPart(Value whole, Number index) {
  return isComposite(whole.getType()) && index >= 0 &&
         index < countParts(whole);
}
bool isLaneOf(Value vector, Value index);
bool hasConstantParts(Value whole);
bool canBeLanes(ValueRange values);
bool hasOnlyNativeVectors(OpLike op);

//===- Parts and wholes ---------------------------------------------------===//

Value buildLanes(OpBuilder &builder, Location loc, const Values &lanes);
/// A vector or an aggregate, as glue over its parts.
Value buildWhole(OpBuilder &builder, Location loc, TypeLike type,
                 const Values &parts);
/// A lane of a vector or a field of an aggregate.
Value buildPart(OpBuilder &builder, Location loc, Value whole, Number index);
Value buildConstantPart(OpBuilder &builder, Location loc, Value whole,
                        Number index);
/// Those of the parts [first, end) that there are.
SmallVector<Value> buildParts(OpBuilder &builder, Location loc, Value whole,
                              int64_t first = 0, int64_t end = INT64_MAX);
inline SmallVector<Value> buildPartsBefore(OpBuilder &builder, Location loc,
                                           Value whole, Number end) {
  return buildParts(builder, loc, whole, 0, end);
}
inline SmallVector<Value> buildPartsFrom(OpBuilder &builder, Location loc,
                                         Value whole, Number first) {
  return buildParts(builder, loc, whole, first);
}
inline SmallVector<Value> buildPartsAfter(OpBuilder &builder, Location loc,
                                          Value whole, Number last) {
  return buildParts(builder, loc, whole,
                    llvm::SaturatingAdd<uint64_t>(last, 1));
}

//===- Turns --------------------------------------------------------------===//

inline int64_t getTurn() { return RuleContext::get().repetition.turn; }
inline bool hasCurrentPart(TypeLike type) {
  return !isComposite(type) || getTurn() < countParts(type);
}
Value buildCurrentPart(OpBuilder &builder, Location loc, Value value);
SmallVector<Value> buildCurrentParts(OpBuilder &builder, Location loc,
                                     ValueRange values);
inline Type getCurrentPartType(TypeLike type) {
  return getPartType(type, getTurn());
}
inline int64_t getCurrentPartOffset(TypeLike type) {
  return ask<Layout>().offsetOf(type, getTurn());
}
Type getOneLaneType(TypeLike type);

// Each of these ends a turn. What it gives matters only in the last.
void visitParts(TypeLike whole);
Value gatherParts(OpBuilder &builder, Location loc, TypeLike whole, Value part);
Value gatherLanes(OpBuilder &builder, Location loc, TypeLike whole, Value lane);
Value foldParts(TypeLike whole, Value value);
Value reduceParts(OpBuilder &builder, Location loc, Value whole, Value value);

inline Value passOn(Value value) {
  return RuleContext::get().repetition.passedOn = value;
}
inline Value getSoFar(Value initial) {
  Value soFar = RuleContext::get().repetition.soFar;
  return soFar ? soFar : initial;
}
Value buildUnfinished(OpBuilder &builder, Location loc, TypeLike type);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_PARTS_H
