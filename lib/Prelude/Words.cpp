#include "lib/Prelude/Words.h"

#include "dialect/DX/Resources.h"
#include "lib/Analysis/KnownBits.h"
#include "lib/Analysis/LongUse.h"
#include "lib/Prelude/Facts.h"
#include "lib/Prelude/Operations.h"
#include "lib/Prelude/ResourceAccesses.h"

using namespace mlir;
using namespace mlir::dxil;

/// The `&words[i]` of `&words[i] + byte`, or null.
static LLVM::GEPOp getSharedWord(Value pointer) {
  auto byte = pointer.getDefiningOp<LLVM::GEPOp>();
  if (!byte || !byte.getElemType().isInteger(8) ||
      byte.getDynamicIndices().size() != 1 ||
      !isInAddressSpace(pointer, kGroupSharedAddressSpace))
    return {};
  auto word = byte.getBase().getDefiningOp<LLVM::GEPOp>();
  auto array =
      word ? dyn_cast<LLVM::LLVMArrayType>(word.getElemType()) : nullptr;
  if (!array || getBasePointer(word.getBase()))
    return {};
  Type type = array.getElementType();
  bool isInside = (type.isInteger(32) || type.isInteger(64)) &&
                  computeKnownBits(byte.getDynamicIndices().front())
                      .getMaxValue()
                      .ult(getWidth(type) / 8);
  return isInside ? word : nullptr;
}

bool dxil::hasWords(Value handle) {
  return getWordSize(getHandleType(handle)) >=
         ResourcePlace{handle}.getLeastUnit();
}

bool dxil::hasWordAround(Value pointer) {
  return isInResource(pointer) || getSharedWord(pointer);
}

bool dxil::isPartOfAtomicWord(OpLike op) {
  std::optional<MemoryAccess> access = MemoryAccess::of(op);
  if (!access || !access->type.isIntOrFloat())
    return false;
  Value pointer = access->pointer->get();
  if (isInResource(pointer))
    return hasAccessForm(op, ResourceAccess::AtomicPartOfWord);
  return getSharedWord(pointer) &&
         getWidth(access->type) < getWidth(getWordType(pointer)) &&
         getWidth(access->type) <= 8 * access->alignment;
}

bool dxil::mayStraddleWords(OpLike op) {
  std::optional<MemoryAccess> plain = MemoryAccess::of(op);
  if (!plain || plain->alignment >= kWordBytes || plain->isOrdered())
    return false;
  std::optional<ResourceAccess> access = ResourceAccess::of(op);
  return access && access->form == ResourceAccess::Uncut &&
         access->place.getType().getKind() == dx::HandleType::Kind::RawBuffer &&
         getWidth(access->type) % (8 * kWordBytes) == 0 &&
         getWidth(access->piece) < 8 * access->place.getLeastUnit() &&
         access->place.address.period() % kWordBytes != 0;
}

Type dxil::getWordType(Value pointer) {
  if (LLVM::GEPOp word = getSharedWord(pointer))
    return getPartType(word.getElemType(), 0);
  return IntegerType::get(
      pointer.getContext(),
      8 * getWordSize(ResourcePlace::of(pointer)->getType()));
}

static Value buildStartOfWord(OpBuilder &builder, Location loc, Value pointer) {
  if (LLVM::GEPOp word = getSharedWord(pointer))
    return word;
  ResourcePlace place = *ResourcePlace::of(pointer);
  int64_t size = getWordSize(place.getType());
  if (place.address.period() % size == 0)
    return buildOffsetPointer(builder, loc, pointer,
                              -llvm::mod(place.address.offset, size));
  Value offset = buildIndex(builder, loc, place.address);
  offset = LLVM::AndOp::create(builder, loc, offset,
                               buildInt(builder, loc, offset, -size));
  // The address in a byte-address buffer includes the root's index.
  if (place.getType().isRaw() && !place.element)
    return dx::GetPointerOp::create(builder, loc, pointer.getType(),
                                    place.handle, offset);
  return buildBytePointer(builder, loc, place.address.root, offset);
}

static Value buildPlaceInWord(OpBuilder &builder, Location loc, Value pointer) {
  Type word = getWordType(pointer);
  if (getSharedWord(pointer))
    return buildResize(builder, loc, pointer.getDefiningOp()->getOperand(1),
                       word, /*isSigned=*/false);
  ResourcePlace place = *ResourcePlace::of(pointer);
  int64_t size = getWordSize(place.getType());
  if (place.address.period() % size == 0)
    return buildInt(builder, loc, word, llvm::mod(place.address.offset, size));
  Value offset = buildIndex(builder, loc, place.address);
  Value byte = LLVM::AndOp::create(builder, loc, offset,
                                   buildInt(builder, loc, offset, size - 1));
  return buildResize(builder, loc, byte, word, /*isSigned=*/false);
}

Value dxil::buildWordPointer(OpBuilder &builder, Location loc, Value pointer) {
  return noteMade({Fact::WordPointer, buildStartOfWord(builder, loc, pointer),
                   pointer, getWidth(getWordType(pointer)) / 8});
}

Value dxil::buildByteInWord(OpBuilder &builder, Location loc, Value pointer) {
  return noteMade({Fact::ByteInWord, buildPlaceInWord(builder, loc, pointer),
                   pointer, getWidth(getWordType(pointer)) / 8});
}

//===- Two words ----------------------------------------------------------===//

bool dxil::onlyCopiesLongs() { return ask<LongUse>().onlyCopies(); }

bool dxil::isMovedLong(Type type) {
  return type.isInteger(64) && ask<LongUse>().splits();
}
