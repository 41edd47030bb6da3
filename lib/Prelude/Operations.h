// Makes DXIL's operations and their arguments, for patterns/ShaderPrelude.td.

#ifndef DXIL_LIB_PRELUDE_OPERATIONS_H
#define DXIL_LIB_PRELUDE_OPERATIONS_H

#include "dialect/DX/HandleType.h"
#include "dialect/DX/Shapes.h"
#include "dialect/DXIL/Records.h"
#include "lib/Prelude/Parts.h"

namespace mlir::dxil {

inline dx::HandleType getHandleType(Value handle) {
  return cast<dx::HandleType>(handle.getType());
}
/// The `!dxil.handle` that binding a resource made for a handle, or null.
Value getBoundHandle(Value handle);
inline bool isBoundHandle(Value handle) {
  return getBoundHandle(handle) != nullptr;
}
inline bool isHandleOf(Value handle, bool (dx::HandleType::*isOfKind)() const) {
  return isa<dx::HandleType>(handle.getType()) &&
         (getHandleType(handle).*isOfKind)();
}
bool hasOneOrTwoLongs(Value value);

/// The undef of an argument that an operation does not look at.
Value buildUnused(OpBuilder &builder, Location loc, TypeLike type);
/// `count` arguments: the first `used` lanes of a value, then unused ones. A
/// scalar stands for each lane.
SmallVector<Value> buildSpread(OpBuilder &builder, Location loc, Value value,
                               int64_t count, int64_t used);
/// The first `used` lanes of `offset`, then zeros, as a value of `type`.
Value buildMoves(OpBuilder &builder, Location loc, Value offset, TypeLike type,
                 int64_t used);
/// Four arguments: the lanes of a value, then its first again.
SmallVector<Value> buildFilled(OpBuilder &builder, Location loc, Value value);
/// The mask of as many components as a value, or what a load gives, has lanes.
IntegerAttr getLaneMask(Value value);
IntegerAttr getLaneAlignment(Value value);
/// The mask that reaches the last component of a load that is used.
IntegerAttr getUsedMask(Value result);
bool isLoadedLane(Value result);
inline bool asksForMore(Value result, Number mask) {
  return isLoadedLane(result) && getUsedMask(result).getInt() < mask;
}

/// A vector of `count` lanes, each taken from where `source` says.
Value buildPermuted(OpBuilder &builder, Location loc, Value vector,
                    int64_t count, function_ref<int64_t(int64_t)> source);
Value buildConcatenated(OpBuilder &builder, Location loc, Value first,
                        Value second);
/// A scalar in each lane of `type`.
Value buildRepeated(OpBuilder &builder, Location loc, Value scalar,
                    TypeLike type);

/// With a pair of i32 for each 64-bit lane, also inside `{T, i1}`.
Type getWordsType(TypeLike type);
Value buildWords(OpBuilder &builder, Location loc, Value value);
Value buildFromWords(OpBuilder &builder, Location loc, TypeLike type,
                     Value words);

/// The arguments of an operation, in DXIL's order.
struct Arguments {
  template <typename... Groups>
  Arguments(const Groups &...groups) {
    (add(groups), ...);
  }

  void add(Value value) { list.emplace_back(value); }
  void add(Attribute attribute) { list.emplace_back(attribute); }
  void add(const SmallVector<Value> &values) {
    llvm::append_range(list, values);
  }

  SmallVector<OpFoldResult> list;
};

/// An operation with `count` results of the lanes' type and then a status, if
/// `hasStatus`. They are put together as `type`: a scalar, a vector or a struct
/// of the first few, or such a value and whether it is mapped.
Value buildFetch(OpBuilder &builder, Location loc, StringRef name,
                 const OperationRecord &record, int64_t count, bool hasStatus,
                 TypeLike type, const Arguments &arguments);
Operation *buildOperation(OpBuilder &builder, Location loc, StringRef name,
                          const OperationRecord &record, TypeRange results,
                          const Arguments &arguments);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_OPERATIONS_H
