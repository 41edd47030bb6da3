#include "lib/Analysis/ResourceAccess.h"

#include "dialect/DX/Resources.h"
#include "mlir/IR/Matchers.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;

constexpr uint64_t kWordSize = 4;
constexpr uint64_t kLongSize = 8;

//===- Places -------------------------------------------------------------===//

/// Adds index * stride. Offsets wrap at 32 bits, so the constants in an i32
/// index can be taken out of it whatever its flags say.
static void addTerm(Address &address, Value index, int64_t stride) {
  constexpr unsigned maxDepth = 8;
  APInt constant;
  for (unsigned depth = 0; depth < maxDepth && index.getType().isInteger(32);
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
      handle, element, {{}, llvm::SignExtend64<32>(address.offset)}};
  for (auto [index, stride] : address.terms)
    addTerm(place.address, index, llvm::SignExtend64<32>(stride));
  if (place.getType().getKind() == dx::HandleType::Kind::RawBuffer) {
    // HLSL asks that a byte address be aligned for what is moved there.
    place.alignment = place.address.alignment(kWordSize);
    addTerm(place.address, std::exchange(place.element, {}), 1);
  }
  return place;
}

std::optional<ResourcePlace> ResourceAccesses::locate(Value pointer) {
  Address address = addresses.get(pointer);
  if (auto root = address.root.getDefiningOp<dx::GetPointerOp>())
    return getPlace(root.getHandle(), root.getCoordinate(), address);
  if (auto root = address.root.getDefiningOp<dx::GetBasePointerOp>())
    return getPlace(root.getHandle(), {}, address);
  return std::nullopt;
}

/// The place of `load.rawbuffer` or `store.rawbuffer`.
static ResourcePlace getRawPlace(Operation *op) {
  Address address;
  Value offset = op->getOperand(2);
  if (!isa_and_nonnull<LLVM::PoisonOp, LLVM::UndefOp>(offset.getDefiningOp()))
    address.terms.push_back({offset, 1});
  ResourcePlace place = getPlace(op->getOperand(0), op->getOperand(1), address);
  if (!place.address.terms.empty())
    place.alignment = kWordSize;
  return place;
}

std::optional<ResourceAccess> ResourceAccesses::recognize(Operation *op) {
  if (auto load = dyn_cast<dx::LoadRawBufferOp>(op))
    return ResourceAccess{op, getRawPlace(op),
                          dx::getLoadedType(load.getType())};
  if (auto store = dyn_cast<dx::StoreRawBufferOp>(op))
    return ResourceAccess{op, getRawPlace(op), store.getValue().getType(),
                          store.getValue()};
  if (!isa<LLVM::LoadOp, LLVM::StoreOp, LLVM::AtomicRMWOp,
           LLVM::AtomicCmpXchgOp>(op))
    return std::nullopt;
  Value stored = isa<LLVM::StoreOp>(op) ? op->getOperand(0) : Value();
  std::optional<ResourcePlace> place = locate(op->getOperand(stored ? 1 : 0));
  if (!place)
    return std::nullopt;
  if (auto alignment = op->getAttrOfType<IntegerAttr>("alignment"))
    place->alignment = std::max<uint64_t>(place->alignment, alignment.getInt());
  return ResourceAccess{op, *place,
                        (stored ? stored : op->getResult(0)).getType(), stored};
}

//===- Pieces -------------------------------------------------------------===//

bool dxil::isCutIntoParts(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return !vector.getElementType().isIntOrFloat() ||
           vector.getElementTypeBitWidth() % 8 == 0;
  return getNumParts(type).has_value();
}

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

/// The size of the pieces of a scalar that starts `offset` bytes after `place`.
uint64_t ResourceAccesses::getUnit(const ResourcePlace &place, int64_t offset,
                                   uint64_t size) {
  dx::HandleType type = place.getType();
  uint64_t period = place.address.period();
  uint64_t alignment =
      llvm::MinAlign(kLongSize, (place.address.offset + offset) | period);
  // Only what the address leaves open is taken from the access's word for it.
  if (period % kLongSize != 0)
    alignment = std::max(alignment, llvm::MinAlign(place.alignment, offset));
  if (type.isStructured())
    alignment = llvm::MinAlign(alignment, layout.allocSize(type.getContents()));
  if (type.isTyped())
    return llvm::MinAlign(getLaneSize(type), size | alignment);
  // Two words that an optimizer fused must not make a shader need 64-bit types.
  bool movesLong =
      alignment >= kLongSize && (type.isCBuffer() || target.minor >= 3);
  bool holdsLong = type.getKind() == dx::HandleType::Kind::RawBuffer ||
                   has64BitScalar(type.getContents());
  if (size % kLongSize == 0 && movesLong && holdsLong)
    return kLongSize;
  return llvm::MinAlign(kWordSize, size | alignment);
}

LogicalResult ResourceAccesses::cut(ResourceAccess &access, Type type,
                                    int64_t offset) {
  if (isCutIntoParts(type)) {
    for (uint64_t index : llvm::seq(*getNumParts(type)))
      if (failed(cut(access, getPartType(type, index),
                     offset + layout.offsetOf(type, index))))
        return failure();
    return success();
  }
  ResourceAccess::Scalar &scalar = access.scalars.emplace_back(type);
  if (auto padding = dyn_cast<LLVM::LLVMTargetExtType>(type);
      padding && padding.getExtTypeName() == "dx.Padding")
    return success();
  if (!getElementTypeOrSelf(type).isIntOrFloat())
    return emitError(access.op->getLoc(),
                     "a resource cannot hold a value of type ")
           << type;

  dx::HandleType handle = access.place.getType();
  uint64_t size = layout.storeSize(type);
  uint64_t unit = getUnit(access.place, offset, size);
  bool isPartial = unit < (handle.isTyped()          ? getLaneSize(handle)
                           : target.native16BitTypes ? 2
                                                     : kWordSize);
  if (isPartial && handle.isStructured() &&
      layout.allocSize(handle.getContents()) % kWordSize != 0)
    return emitError(access.op->getLoc(),
                     "cannot reach part of a word in a structured "
                     "buffer whose stride is no multiple of 4");
  bool isKept = !isPartial && unit == size &&
                (type.isF16() || type.isF32() || type.isF64());
  Type piece = isKept ? type : IntegerType::get(type.getContext(), 8 * unit);
  for (uint64_t start = 0; start < size; start += unit)
    scalar.pieces.push_back(
        {access.place.address.offset + offset + static_cast<int64_t>(start),
         piece, isPartial});
  return success();
}

//===- Groups -------------------------------------------------------------===//

namespace {
/// Groups the accesses of one block. Two places with different keys may be one
/// byte, as two resources may be one buffer.
class Grouper {
public:
  explicit Grouper(std::deque<AccessGroup> &groups) : groups(groups) {}

  void add(ResourceAccess &access);
  /// No later access joins a group that a write could disturb.
  void close() {
    writableLoads.clear();
    closeStores();
  }

private:
  using Key = SmallVector<intptr_t>;
  /// Where pieces start, with their sizes.
  using Extents = std::map<int64_t, int64_t>;
  struct OpenLoads {
    AccessGroup *group = nullptr;
    Extents writtenSince;
  };

  void closeStores() {
    stores = nullptr;
    written.clear();
  }

  std::deque<AccessGroup> &groups;
  std::map<Key, OpenLoads> readOnlyLoads;
  std::map<Key, OpenLoads> writableLoads;
  AccessGroup *stores = nullptr;
  Key storeKey;
  Extents written;
};
} // namespace

static SmallVector<intptr_t> getKey(const ResourcePlace &place) {
  Attribute constant;
  bool isConstant =
      place.element && matchPattern(place.element, m_Constant(&constant));
  SmallVector<intptr_t> key;
  auto add = [&](const void *pointer) {
    key.push_back(reinterpret_cast<intptr_t>(pointer));
  };
  add(place.handle.getAsOpaquePointer());
  add(isConstant ? constant.getAsOpaquePointer()
                 : place.element.getAsOpaquePointer());
  for (auto [index, stride] : place.address.terms) {
    add(index.getAsOpaquePointer());
    key.push_back(stride);
  }
  return key;
}

static bool overlaps(const std::map<int64_t, int64_t> &extents,
                     ArrayRef<Piece *> pieces) {
  constexpr int64_t maxSize = 8;
  return llvm::any_of(pieces, [&](const Piece *piece) {
    return std::any_of(extents.upper_bound(piece->offset - maxSize),
                       extents.lower_bound(piece->offset + piece->getSize()),
                       [&](auto extent) {
                         return extent.first + extent.second > piece->offset;
                       });
  });
}

/// Whether the access must stay as it is, and where it is.
static bool standsAlone(Operation *op) {
  if (auto load = dyn_cast<LLVM::LoadOp>(op))
    return load.getVolatile_();
  if (auto store = dyn_cast<LLVM::StoreOp>(op))
    return store.getVolatile_();
  // A status tells of one load.
  return isa<dx::LoadRawBufferOp>(op);
}

void Grouper::add(ResourceAccess &access) {
  SmallVector<Piece *> pieces;
  for (ResourceAccess::Scalar &scalar : access.scalars)
    llvm::append_range(pieces, llvm::make_pointer_range(scalar.pieces));
  if (standsAlone(access.op) ||
      llvm::any_of(pieces, [](Piece *piece) { return piece->isPartial; })) {
    close();
    groups.push_back({&access, pieces});
    return;
  }

  Key key = getKey(access.place);
  bool isWritable = access.place.getType().isWritable();
  if (isWritable && (key != storeKey || overlaps(written, pieces)))
    closeStores();
  if (!access.stored) {
    OpenLoads &loads = (isWritable ? writableLoads : readOnlyLoads)[key];
    if (!loads.group || overlaps(loads.writtenSince, pieces))
      loads = {&groups.emplace_back(&access)};
    llvm::append_range(loads.group->pieces, pieces);
    return;
  }

  if (!stores)
    stores = &groups.emplace_back();
  stores->anchor = &access;
  llvm::append_range(stores->pieces, pieces);
  storeKey = key;
  std::erase_if(writableLoads,
                [&](const auto &loads) { return loads.first != key; });
  for (const Piece *piece : pieces) {
    written[piece->offset] = piece->getSize();
    for (OpenLoads &loads : llvm::make_second_range(writableLoads)) {
      int64_t &size = loads.writtenSince[piece->offset];
      size = std::max(size, piece->getSize());
    }
  }
}

static bool isAtomic(Operation *op) {
  if (auto load = dyn_cast<LLVM::LoadOp>(op))
    return load.getOrdering() != LLVM::AtomicOrdering::not_atomic;
  if (auto store = dyn_cast<LLVM::StoreOp>(op))
    return store.getOrdering() != LLVM::AtomicOrdering::not_atomic;
  return isa<LLVM::AtomicRMWOp, LLVM::AtomicCmpXchgOp>(op);
}

/// Whether accesses to resources may move across an op that is none itself.
static bool isTransparent(Operation *op) {
  if (isa<LLVM::LoadOp, LLVM::StoreOp>(op))
    return !isAtomic(op);
  if (isa<dx::LoadTypedBufferOp, dx::LoadLevelOp>(op))
    return !cast<dx::HandleType>(op->getOperand(0).getType()).isWritable();
  return isMemoryEffectFree(op) ||
         isa<LLVM::DbgValueOp, LLVM::DbgDeclareOp>(op) ||
         (op->hasTrait<dx::Intrinsic>() &&
          hasSingleEffect<MemoryEffects::Read>(op));
}

LogicalResult ResourceAccesses::add(Block &block) {
  Grouper grouper(groups);
  for (Operation &op : block) {
    std::optional<ResourceAccess> found = recognize(&op);
    if (!found) {
      if (!isTransparent(&op))
        grouper.close();
      continue;
    }
    dx::HandleType type = found->place.getType();
    if (!type.isWritable() && !isa<LLVM::LoadOp, dx::LoadRawBufferOp>(op))
      return emitError(op.getLoc(), "cannot write to a read-only resource");
    if (isAtomic(&op) && type.isWritable()) {
      atomics.emplace_back(&op, found->place);
      grouper.close();
      continue;
    }
    ResourceAccess &access = accesses.emplace_back(std::move(*found));
    if (failed(cut(access, access.type, 0)))
      return failure();
    grouper.add(access);
  }
  return success();
}
