#include "lib/Analysis/ResourceAccess.h"

#include "dialect/DX/Resources.h"
#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Target.h"
#include "lib/Analysis/ResourceOffsets.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr uint64_t kLongBytes = 8;

//===- Places -------------------------------------------------------------===//

/// Adds index * stride. Offsets wrap at 32 bits, so the constants in an i32
/// index can be taken out of it whatever its flags say.
static void addTerm(Address &address, Value index, int64_t stride) {
  constexpr unsigned kMaxDepth = 8;
  APInt constant;
  for (unsigned depth = 0; depth < kMaxDepth && index.getType().isInteger(32);
       ++depth) {
    Operation *op = index.getDefiningOp();
    if (!op || op->getNumOperands() != 2 ||
        !matchPattern(op->getOperand(1), m_ConstantInt(&constant)))
      break;
    int64_t number = constant.getSExtValue();
    auto disjoint = dyn_cast<LLVM::OrOp>(op);
    if (isa<LLVM::AddOp>(op) || (disjoint && disjoint.getIsDisjoint()))
      address.offset = llvm::SignExtend64<32>(address.offset + number * stride);
    else if (isa<LLVM::MulOp>(op) && number > 0 &&
             llvm::isInt<24>(stride * number))
      stride *= number;
    else if (isa<LLVM::ShlOp>(op) && constant.ult(24) &&
             llvm::isInt<24>(stride << number))
      stride <<= number;
    else
      break;
    index = op->getOperand(0);
  }
  if (matchPattern(index, m_ConstantInt(&constant)))
    address.offset = llvm::SignExtend64<32>(
        address.offset + constant.sextOrTrunc(32).getSExtValue() * stride);
  else
    address.terms.push_back({index, stride});
}

static ResourcePlace getPlace(Value handle, Value element,
                              const Address &address) {
  ResourcePlace place{
      handle, element, {address.root, llvm::SignExtend64<32>(address.offset)}};
  for (auto [index, stride] : address.terms)
    addTerm(place.address, index, llvm::SignExtend64<32>(stride));
  if (place.getType().getKind() == dx::HandleType::Kind::RawBuffer)
    addTerm(place.address, std::exchange(place.element, {}), 1);
  return place;
}

std::optional<ResourcePlace> ResourcePlace::of(Value pointer) {
  Address address = ask<AddressAnalysis>().get(pointer);
  if (auto root = address.root.getDefiningOp<dx::GetPointerOp>())
    return getPlace(root.getHandle(), root.getCoordinate(), address);
  if (auto root = address.root.getDefiningOp<dx::GetBasePointerOp>())
    return getPlace(root.getHandle(), {}, address);
  return std::nullopt;
}

bool dxil::isLeftOut(Value offset) {
  return isa_and_nonnull<LLVM::PoisonOp, LLVM::UndefOp, UndefOp>(
      offset.getDefiningOp());
}

ResourcePlace ResourcePlace::ofRawLoad(Operation *load) {
  Address address;
  Value offset = load->getOperand(2);
  if (!isLeftOut(offset))
    address.terms.push_back({offset, 1});
  ResourcePlace place =
      getPlace(load->getOperand(0), load->getOperand(1), address);
  if (!place.address.terms.empty())
    place.alignment = kWordBytes;
  return place;
}

//===- Pieces -------------------------------------------------------------===//

static bool has64BitScalar(Type type) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return llvm::any_of(record.getBody(), has64BitScalar);
  if (getNumParts(type))
    return has64BitScalar(getPartType(type, 0));
  return type.isInteger(64) || type.isF64();
}

static uint64_t getLaneSize(dx::HandleType type) {
  return getElementTypeOrSelf(type.getContents()).getIntOrFloatBitWidth() / 8;
}

static Target getTargetOf(Value handle) {
  return getTarget(handle.getParentRegion()->getParentOp());
}

uint64_t dxil::getWordSize(dx::HandleType type) {
  if (type.isTyped())
    return getLaneSize(type);
  if (!type.isStructured())
    return kWordBytes;
  return llvm::MinAlign(kWordBytes,
                        ask<Layout>().allocSize(type.getContents()));
}

bool dxil::hasAtomicWords(dx::HandleType type) {
  return type.isRaw() && type.isWritable() && getWordSize(type) == kWordBytes;
}

uint64_t ResourcePlace::getLeastUnit() const {
  if (getType().isTyped())
    return getLaneSize(getType());
  return getTargetOf(handle).native16BitTypes ? 2 : kWordBytes;
}

uint64_t ResourcePlace::getUnit(int64_t offset, uint64_t size) const {
  dx::HandleType type = getType();
  uint64_t period = address.period();
  uint64_t known =
      llvm::MinAlign(kLongBytes, (address.offset + offset) | period);
  // Only what the address leaves open is taken from the access's word for it.
  if (period % kLongBytes != 0)
    known = std::max(known, llvm::MinAlign(alignment, offset));
  if (type.isStructured())
    known = llvm::MinAlign(known, ask<Layout>().allocSize(type.getContents()));
  if (type.isTyped())
    return llvm::MinAlign(getLaneSize(type), size | known);
  // Two words that an optimizer fused must not make a shader need 64-bit types.
  if (size % kLongBytes == 0 && known >= kLongBytes &&
      (type.isCBuffer() || getTargetOf(handle).minor >= 3) &&
      (type.getKind() == dx::HandleType::Kind::RawBuffer ||
       has64BitScalar(type.getContents())))
    return kLongBytes;
  return llvm::MinAlign(kWordBytes, size | known);
}

//===- Forms --------------------------------------------------------------===//

static ResourceAccess::Form classifyAtomic(const ResourceAccess &access) {
  const ResourcePlace &place = access.place;
  dx::HandleType handle = place.getType();
  unsigned width =
      access.type.isIntOrFloat() ? access.type.getIntOrFloatBitWidth() : 0;
  bool isPart = width == 8 || width == 16;
  if (isPart ? getWordSize(handle) != kWordBytes : width != 32 && width != 64)
    return ResourceAccess::AtomicOfOtherWidth;
  Type element = handle.getContents();
  if (handle.isTyped() &&
      (!element.isIntOrFloat() ||
       element.getIntOrFloatBitWidth() != std::max(width, 32U)))
    return ResourceAccess::AtomicInElement;
  uint64_t size = width / 8;
  if (handle.isStructured() && ask<Layout>().allocSize(element) < size)
    return ResourceAccess::AtomicOfOtherWidth;
  bool isKnown = place.address.period() % size == 0;
  if (isKnown ? place.address.offset % size != 0 : place.alignment < size)
    return ResourceAccess::AtomicUnaligned;
  return isPart ? ResourceAccess::AtomicPartOfWord : ResourceAccess::Atomic;
}

static bool isWholeElement(const ResourceAccess &access) {
  const ResourcePlace &place = access.place;
  if (!place.getType().isTyped() || place.address.offset != 0 ||
      !place.address.terms.empty())
    return false;
  Type element = place.getType().getContents();
  return getElementTypeOrSelf(access.type) == getElementTypeOrSelf(element) &&
         dx::getNumLanes(access.type) == dx::getNumLanes(element);
}

static ResourceAccess::Form cut(ResourceAccess &access) {
  Type type = access.type;
  const ResourcePlace &place = access.place;
  uint64_t size = llvm::divideCeil(type.getIntOrFloatBitWidth(), 8);
  uint64_t unit = place.getUnit(0, size);
  // A driver may merge, move or drop any access but an atomic one.
  bool isAtomic = access.isVolatile() && hasAtomicWords(place.getType());
  // Without an element type, only its alignment tells an i64 from fused words.
  bool isFused = type.isInteger() && access.alignment < kLongBytes &&
                 place.getType().getKind() == dx::HandleType::Kind::RawBuffer;
  if (isAtomic || isFused)
    unit = std::min<uint64_t>(unit, kWordBytes);
  bool isPartial = unit < (isAtomic ? kWordBytes : place.getLeastUnit());
  if (isPartial && !place.getType().isTyped() &&
      getWordSize(place.getType()) != kWordBytes)
    return ResourceAccess::BetweenWords;
  bool isKept = !isPartial && unit == size &&
                (type.isF16() || type.isF32() || type.isF64());
  access.piece = isKept ? type : IntegerType::get(type.getContext(), 8 * unit);
  access.numPieces = size / unit;
  if (access.piece != type)
    return ResourceAccess::Uncut;
  if (isAtomic)
    return isPartial ? ResourceAccess::AtomicPartOfWord
                     : ResourceAccess::Atomic;
  return isPartial ? ResourceAccess::PartOfWord : ResourceAccess::Piece;
}

static ResourceAccess::Form classify(ResourceAccess &access) {
  dx::HandleType handle = access.place.getType();
  if (!handle.isWritable() && !isa<LLVM::LoadOp>(access.op))
    return ResourceAccess::WritesReadOnly;
  if (access.isAtomic() && handle.isWritable())
    return classifyAtomic(access);
  // As a piece, a scalar shares its load with others of the same element.
  if (isWholeElement(access) &&
      (!isa<LLVM::LoadOp>(access.op) || isa<VectorType>(access.type)))
    return ResourceAccess::Element;
  if (getNumParts(access.type))
    return ResourceAccess::Composite;
  return access.type.isIntOrFloat() ? cut(access) : ResourceAccess::OfNoNumber;
}

std::optional<ResourceAccess> ResourceAccess::of(Operation *op) {
  std::optional<MemoryAccess> plain = MemoryAccess::of(op);
  std::optional<ResourcePlace> place =
      plain ? ResourcePlace::of(plain->pointer->get()) : std::nullopt;
  if (!place)
    return std::nullopt;
  place->alignment = plain->alignment;
  if (plain->alignment < kWordBytes && place->address.period() % kWordBytes)
    place->alignment =
        std::max(plain->alignment, computeAlignment(place->address));
  ResourceAccess access{*plain, std::move(*place)};
  access.form = classify(access);
  return access;
}
