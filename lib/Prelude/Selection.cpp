#include "lib/Prelude/Selection.h"

#include "lib/Analysis/Constants.h"

using namespace mlir;
using namespace mlir::dxil;

Type dxil::toMemoryType(Type type) {
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    type = ArrayType::get(array.getNumElements(), array.getElementType());
  return isMemoryType(type) ? type : Type();
}

Type dxil::toTypedPointer(TypeLike pointee, Value pointer) {
  Type type = toMemoryType(pointee);
  auto opaque = cast<LLVM::LLVMPointerType>(pointer.getType());
  return type ? PointerType::get(type, opaque.getAddressSpace()) : Type();
}

static TypedAttr toScalar(Attribute value, Type type) {
  if (isa<LLVM::ZeroAttr>(value))
    return Builder(type.getContext()).getZeroAttr(type);
  auto integer = dyn_cast<IntegerAttr>(value);
  if (integer && type.isInteger()) {
    if (integer.getType() == type)
      return integer;
    return IntegerAttr::get(
        type, integer.getValue().sextOrTrunc(type.getIntOrFloatBitWidth()));
  }
  auto real = dyn_cast<FloatAttr>(value);
  if (real && real.getType() == type)
    return real;
  if (real && type.isInteger(real.getType().getIntOrFloatBitWidth()))
    return IntegerAttr::get(type, real.getValue().bitcastToAPInt());
  return {};
}

TypedAttr dxil::toConstant(Attribute value, Type type) {
  ShapedType shape = getDenseShape(type);
  if (!shape)
    return toScalar(value, type);
  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(value)) {
    bool fits = dense.getElementType() == shape.getElementType() &&
                dense.getNumElements() == shape.getNumElements();
    return fits ? dense.reshape(shape) : nullptr;
  }
  TypedAttr lane = toScalar(value, shape.getElementType());
  return lane ? DenseElementsAttr::get(shape, ArrayRef<Attribute>(lane))
              : nullptr;
}

bool dxil::isSelected(Value value) {
  Operation *op = value.getDefiningOp();
  return isScalarOrVectorOf(value.getType(), AnyKind) &&
         (!op || isa_and_nonnull<DXILDialect>(op->getDialect()));
}

static Value buildWord(OpBuilder &builder, Location loc, uint32_t value) {
  return ConstantOp::create(builder, loc, builder.getI32IntegerAttr(value));
}

bool dxil::canSelectAddress(Value address, Value base) {
  auto op = address.getDefiningOp<LLVM::GEPOp>();
  return op && isa<LLVM::LLVMPointerType>(op.getType()) &&
         !op.getRawConstantIndices().empty() &&
         toTypedPointer(op.getElemType(), address) == base.getType() &&
         llvm::all_of(op.getDynamicIndices().getTypes(),
                      [](Type type) { return isScalarOf(type, AnyKind); });
}

/// Pointers have 32 bits, so an index of any other width is converted.
static Value buildIndex(OpBuilder &builder, Location loc, Value index) {
  Type word = builder.getI32Type();
  APInt constant;
  if (index.getType() == word)
    return index;
  if (matchPattern(index, m_ConstantInt(&constant)))
    return buildWord(builder, loc, constant.getSExtValue());
  if (index.getType().isInteger(64))
    return TruncOp::create(builder, loc, word, index);
  return SExtOp::create(builder, loc, word, index);
}

Value dxil::buildAddress(OpBuilder &builder, Location loc, Value address,
                         Value base) {
  auto op = address.getDefiningOp<LLVM::GEPOp>();
  auto pointer = cast<PointerType>(base.getType());
  Type type = pointer.getPointee();
  SmallVector<Value, 3> indices;
  for (auto index : op.getIndices()) {
    if (auto array = dyn_cast<ArrayType>(type); array && !indices.empty())
      type = array.getElementType();
    else if (!indices.empty())
      type = getElementTypeOrSelf(type);
    auto value = dyn_cast<Value>(index);
    indices.push_back(
        value ? buildIndex(builder, loc, value)
              : buildWord(builder, loc, cast<IntegerAttr>(index).getInt()));
  }
  return GetElementPtrOp::create(
      builder, loc, PointerType::get(type, pointer.getAddressSpace()), base,
      indices,
      bitEnumContainsAll(op.getNoWrapFlags(), LLVM::GEPNoWrapFlags::inbounds));
}

static ResourceOp findResource(Value handle) {
  Operation *creation = handle.getDefiningOp();
  auto name = creation ? creation->getAttrOfType<FlatSymbolRefAttr>("resource")
                       : nullptr;
  return name ? ask<SymbolTable>().lookup<ResourceOp>(name.getAttr()) : nullptr;
}

bool dxil::hasResource(Value handle) { return findResource(handle) != nullptr; }

bool dxil::hasOneRegister(Value handle) {
  return hasResource(handle) && findResource(handle).getCount() == 1;
}

Value dxil::buildFirstRegister(OpBuilder &builder, Location loc, Value handle) {
  return buildWord(builder, loc, findResource(handle).getLowerBound());
}

Value dxil::buildFromFirstRegister(OpBuilder &builder, Location loc,
                                   Value handle, Value index) {
  uint32_t offset = findResource(handle).getLowerBound();
  APInt constant;
  if (offset == 0)
    return index;
  if (matchPattern(index, m_ConstantInt(&constant)))
    return buildWord(builder, loc, constant.getZExtValue() - offset);
  return SubOp::create(builder, loc, index, buildWord(builder, loc, offset));
}

DenseI32ArrayAttr dxil::withoutPoisonLanes(DenseI32ArrayAttr mask) {
  SmallVector<int32_t> lanes(mask.asArrayRef());
  for (int32_t &lane : lanes)
    lane = std::max(lane, 0);
  return DenseI32ArrayAttr::get(mask.getContext(), lanes);
}
