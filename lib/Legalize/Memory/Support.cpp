#include "lib/Legalize/Memory/Support.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

static Operation *getScope(Value value) {
  return value.getParentRegion()->getParentOp();
}

Type dxil::getAddressType(Type type, Operation *scope) {
  auto pointer = cast<LLVM::LLVMPointerType>(getElementTypeOrSelf(type));
  unsigned width = llvm::DataLayout(getLayoutString(scope))
                       .getPointerSizeInBits(pointer.getAddressSpace());
  return withScalar(type, IntegerType::get(type.getContext(), width));
}

Type dxil::getAddressType(Value pointer) {
  return getAddressType(pointer.getType(), getScope(pointer));
}

bool dxil::isGroupShared(Value pointer) {
  return cast<LLVM::LLVMPointerType>(pointer.getType()).getAddressSpace() ==
         groupSharedAddressSpace;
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
                             LLVM::GEPArg offset) {
  if (auto constant = dyn_cast<LLVM::GEPConstantIndex>(offset);
      constant && constant == 0)
    return base;
  return LLVM::GEPOp::create(builder, loc, base.getType(), builder.getI8Type(),
                             base, ArrayRef(offset));
}

Value dxil::buildElementPointer(OpBuilder &builder, Location loc, Value array,
                                Type element, uint64_t count, Value index) {
  return LLVM::GEPOp::create(
      builder, loc, array.getType(), LLVM::LLVMArrayType::get(element, count),
      array, ArrayRef<LLVM::GEPArg>{0, index}, LLVM::GEPNoWrapFlags::inbounds);
}

bool dxil::isConstantOutOfBounds(Value pointer) {
  auto gep = pointer.getDefiningOp<LLVM::GEPOp>();
  auto array = dyn_cast<LLVM::LLVMArrayType>(gep.getElemType());
  // A parameter may point into the middle of an array of any length.
  if (!array || array.getNumElements() == 0 ||
      gep.getDynamicIndices().size() != 1 ||
      !isa_and_nonnull<LLVM::AllocaOp, LLVM::AddressOfOp>(
          gep.getBase().getDefiningOp()))
    return false;
  std::optional<APInt> index = getIntConstant(gep.getDynamicIndices().front());
  return index && index->uge(array.getNumElements());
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

Value dxil::buildLoadLike(OpBuilder &builder, Location loc, Value loaded,
                          Type type) {
  MemoryAccess old = *MemoryAccess::of(loaded.getDefiningOp());
  return LLVM::LoadOp::create(builder, loc, type, old.pointer->get(),
                              old.alignment, old.isOrdered());
}

void dxil::buildStoreLike(OpBuilder &builder, Location loc, LLVM::StoreOp store,
                          Value value) {
  MemoryAccess old = *MemoryAccess::of(store);
  LLVM::StoreOp::create(builder, loc, value, old.pointer->get(), old.alignment,
                        old.isOrdered());
}

Value dxil::buildRead(OpBuilder &builder, Location loc, Type type, Value array,
                      Value offset, IntegerAttr align, IntegerAttr words) {
  return dx::ReadOp::create(builder, loc, type, array, offset, align, words);
}

bool dxil::hasAtomicWidth(Type type) {
  return getWidth(type) == 32 || getWidth(type) == 64;
}

void dxil::eraseUndefinedAccess(Operation *op, RewriterBase &rewriter) {
  rewriter.setInsertionPoint(op);
  if (op->getNumResults() == 0)
    rewriter.eraseOp(op);
  else
    rewriter.replaceOpWithNewOp<LLVM::PoisonOp>(op, op->getResult(0).getType());
}

uint64_t dxil::getLaneWidth(Value value) {
  bool isPointer = isa<LLVM::LLVMPointerType>(getElementTypeOrSelf(value));
  return getWidth(isPointer ? getAddressType(value) : value.getType());
}

uint64_t dxil::getTotalWidth(Value value) {
  return getLaneWidth(value) * getNumParts(value.getType()).value_or(1);
}

bool dxil::haveSameSize(Value a, Value b) {
  return getTotalWidth(a) == getTotalWidth(b);
}

bool dxil::isAllZeros(Value value) {
  if (value.getDefiningOp<LLVM::ZeroOp>())
    return true;
  return matchPattern(value, m_Zero()) || matchPattern(value, m_PosZeroFloat());
}

bool dxil::isBigEndian(Operation *scope) {
  return llvm::is_contained(llvm::split(getLayoutString(scope), '-'), "E");
}

bool dxil::isOneLaneOf(Value vector, Value lane) {
  auto type = dyn_cast<VectorType>(vector.getType());
  return type && type.getNumElements() == 1 &&
         type.getElementType() == lane.getType();
}

bool dxil::isInOneLane(Value stored, Value loaded, uint64_t offset) {
  auto type = dyn_cast<VectorType>(stored.getType());
  if (!type || type.isScalable())
    return false;
  uint64_t lane = getLaneWidth(stored);
  return lane % 8 == 0 && 8 * offset % lane + getTotalWidth(loaded) <= lane;
}

int64_t dxil::getBitsBelow(Value stored, Value loaded, uint64_t offset) {
  if (!isBigEndian(getScope(stored)))
    return 8 * offset;
  return getWidth(stored) - llvm::alignTo(getWidth(loaded), 8) - 8 * offset;
}
