// What the records of the intrinsics say about their types and effects.

#ifndef DXIL_DIALECT_DX_SHAPES_H
#define DXIL_DIALECT_DX_SHAPES_H

#include "dialect/DX/Dialect.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::dx {

/// The lanes of the wave that run an op. Every convergent op reads them.
struct ActiveLanes : SideEffects::Resource::Base<ActiveLanes> {
  StringRef getName() final { return "ActiveLanes"; }
};

/// A scalar counts as one lane.
inline int64_t getNumLanes(Type type) {
  auto vector = dyn_cast_or_null<VectorType>(type);
  return vector ? vector.getNumElements() : 1;
}

/// T, if `type` is a struct of `count` times T, and otherwise null.
inline Type getRepeatedField(Type type, size_t count) {
  auto record = dyn_cast<LLVM::LLVMStructType>(type);
  if (!record || record.getBody().size() != count ||
      !llvm::all_equal(record.getBody()))
    return {};
  return record.getBody().front();
}

/// T, if `type` is the `{T, i1}` of a load with status, and otherwise `type`.
inline Type getLoadedType(Type type) {
  auto record = dyn_cast<LLVM::LLVMStructType>(type);
  if (!record || record.getBody().size() != 2 ||
      !record.getBody().back().isInteger(1))
    return type;
  return record.getBody().front();
}

} // namespace mlir::dx

#endif // DXIL_DIALECT_DX_SHAPES_H
