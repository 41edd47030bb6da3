#include "lib/Prelude/Pointers.h"

#include "lib/Analysis/PointerTypes.h"
#include "lib/Prelude/Facts.h"

using namespace mlir;
using namespace mlir::dxil;

Type dxil::getAddressType(TypeLike type) {
  auto pointer = cast<LLVM::LLVMPointerType>(getLaneType(type));
  unsigned width =
      ask<Layout>().get().getPointerSizeInBits(pointer.getAddressSpace());
  return withScalar(type, IntegerType::get(type.getContext(), width));
}

bool dxil::isInAddressSpace(Value pointer, Number space) {
  if (auto typed = dyn_cast<PointerType>(pointer.getType()))
    return typed.getAddressSpace() == space;
  auto type = dyn_cast<LLVM::LLVMPointerType>(pointer.getType());
  return type && type.getAddressSpace() == space;
}

bool dxil::isShared(Value pointer) {
  Value root = ask<AddressAnalysis>().get(pointer).root;
  return isInAddressSpace(root, kGroupSharedAddressSpace) &&
         !isResourceRoot(root);
}

bool dxil::isSeenByOthers(Value pointer) {
  return isa<LLVM::LLVMPointerType>(pointer.getType()) &&
         (isShared(pointer) ||
          isResourceRoot(ask<AddressAnalysis>().get(pointer).root));
}

bool dxil::isPrivate(Value pointer) {
  if (!isa<LLVM::LLVMPointerType>(pointer.getType()) || isSeenByOthers(pointer))
    return false;
  // Other targets keep device memory, which all threads share, in other spaces.
  Value root = ask<AddressAnalysis>().get(pointer).root;
  if (isInAddressSpace(root, 0) || root.getDefiningOp<LLVM::AllocaOp>())
    return noteIf(true, {Fact::Private, pointer});
  std::optional<MemoryObject> object =
      MemoryObject::of(root, ask<SymbolTable>());
  return noteIf(object && object->global && object->global.getConstant(),
                {Fact::Private, pointer});
}

bool dxil::pointsTo(Value pointer, TypeLike type) {
  return ask<PointerTypes>().getPointee(pointer) == type;
}

Value dxil::buildOffset(OpBuilder &builder, Location loc, Type type,
                        const Address &address, int64_t unit) {
  Value sum;
  auto add = [&](Value term) {
    sum = sum ? LLVM::AddOp::create(builder, loc, sum, term) : term;
  };
  for (auto [index, stride] : address.terms) {
    Value term = buildResize(builder, loc, index, type, /*isSigned=*/true);
    int64_t factor = stride / unit;
    if (factor > 1 && llvm::isPowerOf2_64(factor) &&
        llvm::Log2_64(factor) < getWidth(type))
      term = LLVM::ShlOp::create(
          builder, loc, term,
          buildInt(builder, loc, type, llvm::Log2_64(factor)));
    else if (factor != 1)
      term = LLVM::MulOp::create(builder, loc, term,
                                 buildInt(builder, loc, type, factor));
    add(term);
  }
  int64_t constant = llvm::divideFloorSigned(address.offset, unit);
  if (!sum || constant != 0)
    add(buildInt(builder, loc, type, constant));
  return sum;
}

Value dxil::buildPointer(OpBuilder &builder, Location loc, Value base,
                         const Address &address) {
  Type byte = builder.getI8Type();
  for (auto [index, stride] : address.terms) {
    if (stride < 0)
      index = buildOffset(builder, loc, builder.getI32Type(),
                          {.terms = {{index, -1}}});
    Type element = LLVM::LLVMArrayType::get(byte, llvm::AbsoluteValue(stride));
    base =
        LLVM::GEPOp::create(builder, loc, base.getType(), element, base, index);
  }
  if (address.offset == 0)
    return base;
  return buildBytePointer(
      builder, loc, base,
      buildInt(builder, loc, builder.getI32Type(), address.offset));
}

Value dxil::buildBytePointer(OpBuilder &builder, Location loc, Value base,
                             Value offset) {
  return LLVM::GEPOp::create(builder, loc, base.getType(), builder.getI8Type(),
                             base, offset);
}

Value dxil::buildOffsetPointer(OpBuilder &builder, Location loc, Value base,
                               Number offset) {
  if (offset == 0)
    return base;
  if (!llvm::isInt<LLVM::kGEPConstantBitWidth>(offset))
    return buildBytePointer(
        builder, loc, base,
        buildInt(builder, loc, getAddressType(base), offset));
  return LLVM::GEPOp::create(
      builder, loc, base.getType(), builder.getI8Type(), base,
      ArrayRef<LLVM::GEPArg>{static_cast<int32_t>(offset)});
}

Value dxil::buildIndexedPointer(OpBuilder &builder, Location loc, Value base,
                                TypeLike element, Value index) {
  return LLVM::GEPOp::create(builder, loc, base.getType(), element, base,
                             index);
}

Value dxil::buildPointerCast(OpBuilder &builder, Location loc, Value pointer,
                             TypeLike pointee) {
  return dx::PointerCastOp::create(builder, loc, pointer, Type(pointee));
}

bool dxil::hasManyIndices(Value pointer) {
  constexpr size_t kFewIndices = 8;
  return isa<LLVM::LLVMPointerType>(pointer.getType()) &&
         ask<AddressAnalysis>().get(pointer).terms.size() > kFewIndices;
}

Value dxil::buildWithOneIndex(OpBuilder &builder, Location loc, Value pointer) {
  Address address = ask<AddressAnalysis>().get(pointer);
  auto stride = static_cast<int64_t>(address.period());
  Value index = buildOffset(builder, loc, getAddressType(address.root),
                            {.terms = address.terms}, stride);
  Value moved = buildIndexedPointer(
      builder, loc, address.root,
      Type(LLVM::LLVMArrayType::get(builder.getI8Type(), stride)), index);
  return buildCast(builder, loc, "llvm.addrspacecast",
                   buildOffsetPointer(builder, loc, moved, address.offset),
                   pointer);
}

Value dxil::buildElementPointer(OpBuilder &builder, Location loc, Value array,
                                Type element, uint64_t count, Value index,
                                bool isInBounds) {
  isInBounds |= !isInAddressSpace(array, kGroupSharedAddressSpace);
  return LLVM::GEPOp::create(
      builder, loc, array.getType(), LLVM::LLVMArrayType::get(element, count),
      array, ArrayRef<LLVM::GEPArg>{0, index},
      isInBounds ? LLVM::GEPNoWrapFlags::inbounds : LLVM::GEPNoWrapFlags::none);
}

bool dxil::isConstantOutOfBounds(Value pointer) {
  auto gep = pointer.getDefiningOp<LLVM::GEPOp>();
  auto array = gep ? dyn_cast<LLVM::LLVMArrayType>(gep.getElemType()) : nullptr;
  // A parameter may point into the middle of an array of any length.
  if (!array || array.getNumElements() == 0 ||
      gep.getDynamicIndices().size() != 1 ||
      !isa_and_nonnull<LLVM::AllocaOp, LLVM::AddressOfOp>(
          gep.getBase().getDefiningOp()))
    return false;
  std::optional<APInt> index = getIntConstant(gep.getDynamicIndices().front());
  return noteUnmodelledIf(index && index->uge(array.getNumElements()),
                          "the bounds of an object");
}

Value dxil::buildFirstElementPointer(OpBuilder &builder, Location loc,
                                     Value pointer) {
  auto gep = pointer.getDefiningOp<LLVM::GEPOp>();
  auto array = cast<LLVM::LLVMArrayType>(gep.getElemType());
  return buildElementPointer(builder, loc, gep.getBase(),
                             array.getElementType(), array.getNumElements(),
                             buildZero(builder, loc, builder.getI32Type()));
}

Value dxil::buildAlloca(OpBuilder &builder, Location loc, Type type) {
  return LLVM::AllocaOp::create(
      builder, loc, LLVM::LLVMPointerType::get(type.getContext()), type,
      buildInt(builder, loc, builder.getI32Type(), 1));
}
