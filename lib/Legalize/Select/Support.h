// What the rules and steps of selection share.

#ifndef DXIL_LIB_LEGALIZE_SELECT_SUPPORT_H
#define DXIL_LIB_LEGALIZE_SELECT_SUPPORT_H

#include "dialect/DXIL/Instructions.h"

namespace mlir::dxil {

/// The `dxil` spelling of a type in memory, or null if DXIL has none.
Type toMemoryType(Type type);
/// A pointer to that, in the address space of the opaque `pointer`.
Type toTypedPointer(Type pointee, Value pointer);

/// A constant's value with exactly this type, or null if it is no plain number
/// or list of them. An array's value is a tensor.
TypedAttr toConstant(Attribute value, Type type);

/// Whether the op's flags allow all that LLVM 3.7's `fast` does.
bool isFast(Operation *op);

/// What a function may do to any memory, unless it may write.
std::optional<LLVM::ModRefInfo>
getOverallAccess(LLVM::MemoryEffectsAttr effects);
/// An entry of `passthrough` as `key` or `key=value`.
std::string spellKeyword(Attribute attribute);

/// Whether the address computation starts from the type that `base` points to.
bool canSelectAddress(Value address, Value base);
Value buildAddress(OpBuilder &builder, Value address, Value base);

/// The resource that the op which made `handle` names.
ResourceOp findResource(Value handle);
Value buildWord(OpBuilder &builder, Location loc, uint32_t value);
/// `index - offset`, as a constant if `index` is one.
Value buildDifference(OpBuilder &builder, Location loc, Value index,
                      uint32_t offset);

/// A shuffle's mask with some lane in place of each poison lane.
DenseI32ArrayAttr withoutPoisonLanes(DenseI32ArrayAttr mask);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SELECT_SUPPORT_H
