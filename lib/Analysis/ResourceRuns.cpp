#include "lib/Analysis/ResourceRuns.h"

#include "dialect/DX/Intrinsics.h"
#include "dialect/DX/Resources.h"
#include "lib/Analysis/KnownBits.h"
#include "mlir/IR/Matchers.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;

using Piece = ResourceRuns::Piece;

//===- Groups -------------------------------------------------------------===//

namespace {

/// Pieces at known distances from each other, with nothing between them in
/// their block that they could not move across.
struct Group {
  dx::HandleType type;
  /// What all the pieces' offsets are added to.
  SmallVector<Address::Term, 2> terms;
  SmallVector<Piece> pieces;
};

/// Groups the accesses of one block. Two places with different keys may be one
/// byte, as two resources may be one buffer.
class Grouper {
public:
  void add(const ResourceAccess &access, unsigned order);
  /// No later access joins a group that a write could disturb.
  void close() {
    writableLoads.clear();
    closeStores();
  }

  std::deque<Group> groups;

private:
  using Key = SmallVector<intptr_t>;
  /// Where pieces start, with their sizes.
  using Extents = std::map<int64_t, int64_t>;
  struct OpenLoads {
    Group *group = nullptr;
    Extents writtenSince;
  };

  void closeStores() {
    stores = nullptr;
    written.clear();
  }

  std::map<Key, OpenLoads> readOnlyLoads;
  std::map<Key, OpenLoads> writableLoads;
  Group *stores = nullptr;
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
                     const Piece &piece) {
  constexpr int64_t kMaxSize = 8;
  return std::any_of(
      extents.upper_bound(piece.offset - kMaxSize),
      extents.lower_bound(piece.offset + piece.getSize()),
      [&](auto extent) { return extent.first + extent.second > piece.offset; });
}

static Value getBase(Value pointer) {
  while (auto step = pointer.getDefiningOp<LLVM::GEPOp>()) {
    if (!step.getDynamicIndices().empty() ||
        llvm::any_of(step.getRawConstantIndices(),
                     [](int32_t index) { return index < 0; }))
      break;
    pointer = step.getBase();
  }
  auto root = pointer.getDefiningOp<dx::GetPointerOp>();
  if (!root)
    return pointer;
  auto sum = root.getCoordinate().getDefiningOp<LLVM::AddOp>();
  return sum && sum.hasNoUnsignedWrap() &&
                 matchPattern(sum.getRhs(), m_Constant())
             ? sum.getLhs()
             : root.getCoordinate();
}

void Grouper::add(const ResourceAccess &access, unsigned order) {
  const ResourcePlace &place = access.place;
  Piece piece{access.op, place.address.offset, access.type, order,
              getBase(access.pointer->get())};
  auto open = [&] {
    return &groups.emplace_back(Group{place.getType(), place.address.terms});
  };
  if (access.isOrdered()) {
    close();
    return open()->pieces.push_back(piece);
  }

  Key key = getKey(place);
  bool isWritable = place.getType().isWritable();
  if (isWritable && (key != storeKey || overlaps(written, piece)))
    closeStores();
  if (isa<LLVM::LoadOp>(access.op)) {
    OpenLoads &loads = (isWritable ? writableLoads : readOnlyLoads)[key];
    // The stores that are still open may yet sink below this load.
    if (!loads.group || overlaps(loads.writtenSince, piece))
      loads = {open(), isWritable ? written : Extents()};
    return loads.group->pieces.push_back(piece);
  }

  if (!stores)
    stores = open();
  stores->pieces.push_back(piece);
  storeKey = key;
  std::erase_if(writableLoads,
                [&](const auto &loads) { return loads.first != key; });
  written[piece.offset] = piece.getSize();
  for (OpenLoads &loads : llvm::make_second_range(writableLoads)) {
    int64_t &size = loads.writtenSince[piece.offset];
    size = std::max(size, piece.getSize());
  }
}

/// Whether accesses to resources may move across an op that is none itself.
static bool isTransparent(Operation *op) {
  if (std::optional<MemoryAccess> access = MemoryAccess::of(op))
    return !access->isAtomic();
  if (isa<dx::LoadTypedBufferOp, dx::LoadLevelOp, dx::LoadRawBufferOp>(op))
    return !cast<dx::HandleType>(op->getOperand(0).getType()).isWritable();
  return isMemoryEffectFree(op) ||
         isa<LLVM::DbgValueOp, LLVM::DbgDeclareOp>(op) ||
         (op->hasTrait<dx::Intrinsic>() &&
          hasSingleEffect<MemoryEffects::Read>(op));
}

//===- Runs ---------------------------------------------------------------===//

/// A device may allow any number of groups, but we take it that a shader does
/// not run so many that an address which is a multiple of an ID wraps around.
static bool isIdInDispatch(Value index) {
  return isa_and_nonnull<dx::ThreadIdOp, dx::GroupIdOp>(index.getDefiningOp());
}

/// Byte addresses wrap around, but Direct3D adds a lane's offset to where the
/// buffer is. So a run that starts below address 0 is out of bounds as a whole.
static bool mayCrossZero(const Group &group, const Piece &first,
                         const Piece &next) {
  if (first.base == next.base)
    return false;
  uint64_t strides = uint64_t{1} << 32;
  uint64_t greatest = next.offset;
  for (auto [index, stride] : group.terms) {
    strides |= stride;
    if (stride > 0 && isIdInDispatch(index))
      continue;
    greatest = llvm::SaturatingMultiplyAdd<uint64_t>(
        computeKnownBits(index).getMaxValue().getLimitedValue(), stride,
        greatest);
  }
  // No aligned block has address 0 in its middle.
  int shift = llvm::countr_zero(strides);
  return first.offset >> shift != next.offset >> shift &&
         (first.offset < 0 || greatest > UINT32_MAX);
}

/// Whether `next` joins a run of a group, whose pieces are sorted.
static bool joins(const Group &group, ArrayRef<Piece> run, const Piece &next) {
  const Piece &last = run.back();
  int64_t size = last.getSize();
  if (group.type.isCBuffer())
    return next.type == last.type &&
           (next.offset & -kRowBytes) == (last.offset & -kRowBytes);
  if (group.type.isTyped() && isa<LLVM::LoadOp>(next.op))
    return true;
  if (group.type.isTyped() &&
      (!group.terms.empty() || last.offset < 0 ||
       next.offset >= size * dx::getNumLanes(group.type.getContents())))
    return false;
  return next.getSize() == size &&
         (next.offset == last.offset || next.offset == last.offset + size) &&
         (next.offset - run.front().offset) / size < kLanesPerOperation &&
         (group.type.getKind() != dx::HandleType::Kind::RawBuffer ||
          !mayCrossZero(group, run.front(), next));
}

void ResourceRuns::addRun(MutableArrayRef<Piece> pieces) {
  Piece first = pieces.front();
  auto getLane = [&](const Piece &piece) -> unsigned {
    return std::min((piece.offset - first.offset) / first.getSize(), kRowBytes);
  };
  bool agree = llvm::all_of(
      pieces, [&](const Piece &piece) { return piece.type == first.type; });
  ResourceRun &run = runs.emplace_back();
  run.type = VectorType::get(
      getLane(pieces.back()) + 1,
      agree ? first.type
            : IntegerType::get(first.type.getContext(), 8 * first.getSize()));
  llvm::sort(pieces,
             [](const Piece &a, const Piece &b) { return a.order < b.order; });
  for (const Piece &piece : pieces) {
    members[piece.op] = {&run, static_cast<unsigned>(run.members.size()),
                         getLane(piece)};
    run.members.push_back(piece.op);
  }
}

void ResourceRuns::addBlock(Block &block) {
  Grouper grouper;
  for (auto [order, op] : llvm::enumerate(block)) {
    std::optional<ResourceAccess> access = ResourceAccess::of(&op);
    if (access && access->form == ResourceAccess::Piece)
      grouper.add(*access, order);
    else if (access || !isTransparent(&op))
      grouper.close();
  }
  for (Group &group : grouper.groups) {
    auto getRank = [&](const Piece &piece) {
      return std::tuple(piece.getSize(),
                        group.type.isCBuffer() && piece.type.isInteger(),
                        piece.offset, piece.order);
    };
    llvm::sort(group.pieces, [&](const Piece &a, const Piece &b) {
      return getRank(a) < getRank(b);
    });
    for (MutableArrayRef<Piece> rest = group.pieces; !rest.empty();) {
      size_t size = 1;
      while (size < rest.size() &&
             joins(group, rest.take_front(size), rest[size]))
        ++size;
      addRun(rest.take_front(size));
      rest = rest.drop_front(size);
    }
  }
}

ResourceRuns::Member ResourceRuns::find(Operation *op) {
  if (Member member = members.lookup(op); member.run)
    return member;
  std::optional<ResourceAccess> access = ResourceAccess::of(op);
  if (!access || access->form != ResourceAccess::Piece)
    return {};
  // A piece that came after its block was grouped stays alone.
  Piece piece{op, 0, access->type};
  if (blocks.insert(op->getBlock()).second)
    addBlock(*op->getBlock());
  else
    addRun(piece);
  return members.lookup(op);
}

void ResourceRuns::share(ResourceRun &run, Value loaded) {
  run.shared = loaded;
  sharers[loaded] = &run;
}

void ResourceRuns::notifyOperationReplaced(Operation *op, ValueRange values) {
  if (values.size() != 1)
    return;
  if (ResourceRun *run = sharers.lookup(op->getResult(0))) {
    sharers.erase(op->getResult(0));
    // Only one run can follow a value; any other loads again.
    run->shared = nullptr;
    if (!sharers.contains(values.front()))
      share(*run, values.front());
  }
}

void ResourceRuns::notifyOperationErased(Operation *op) {
  if (auto entry = members.find(op); entry != members.end()) {
    entry->second.run->members[entry->second.position] = nullptr;
    members.erase(entry);
  }
  for (Value result : op->getResults()) {
    if (ResourceRun *run = sharers.lookup(result)) {
      run->shared = nullptr;
      sharers.erase(result);
    }
  }
}
