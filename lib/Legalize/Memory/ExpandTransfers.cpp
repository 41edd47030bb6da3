#include "lib/Analysis/KnownBits.h"
#include "lib/Legalize/ControlFlow.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Legalize/Memory/Support.h"

using namespace mlir;
using namespace mlir::dxil;

// A memset, memcpy or memmove may be cut into any pieces. Cutting it along the
// object's declared type lets the object stay an array of that type.

namespace {

class Expansion {
public:
  Expansion(const MemoryTransfer &transfer, Layout &layout,
            AddressAnalysis &addresses, SymbolTable &symbols,
            RewriterBase &rewriter);

  void run();

private:
  /// More pieces than this make a loop.
  static constexpr unsigned kMaxEqualPieces = 16;
  static constexpr uint64_t kMaxStraightBytes = 256;

  SmallVector<Leaf> cut(uint64_t begin, uint64_t end);
  Type getRepeatedType(uint64_t length);
  Value read(Type type, Value pointer, uint64_t alignment);
  void write(Value value, Value pointer, uint64_t alignment);
  void moveStraight(ArrayRef<Leaf> pieces);
  void moveInLoop(Type type, Value first, Value end);
  void moveInLoops();

  MemoryTransfer transfer;
  Layout &layout;
  RewriterBase &rewriter;
  Location loc;
  /// The declared type of one of the objects, and where in it the bytes start.
  Type declared;
  uint64_t start = 0;
  bool onResource = false;
  bool mayOverlap = false;
};

} // namespace

Expansion::Expansion(const MemoryTransfer &transfer, Layout &layout,
                     AddressAnalysis &addresses, SymbolTable &symbols,
                     RewriterBase &rewriter)
    : transfer(transfer), layout(layout), rewriter(rewriter),
      loc(transfer.op->getLoc()) {
  SmallVector<const void *, 2> distinct;
  unsigned numResources = 0;
  for (Value pointer : {transfer.destination, transfer.source}) {
    if (!isa<LLVM::LLVMPointerType>(pointer.getType()))
      continue;
    Address address = addresses.get(pointer);
    numResources += isResourceRoot(address.root);
    std::optional<MemoryObject> object =
        MemoryObject::of(address.root, symbols);
    Type type = object ? object->getDeclaredType() : Type();
    if (!type)
      continue;
    distinct.push_back(object->getKey());
    if (!declared && layout.allocSize(type) != 0) {
      declared = type;
      start = llvm::mod(address.offset,
                        static_cast<int64_t>(layout.allocSize(type)));
    }
  }
  onResource = numResources != 0;
  mayOverlap = isa<LLVM::MemmoveOp>(transfer.op) && numResources != 1 &&
               (distinct.size() < 2 || distinct[0] == distinct[1]);
}

/// Padding is moved too, since it may be another member of a union.
SmallVector<Leaf> Expansion::cut(uint64_t begin, uint64_t end) {
  SmallVector<Leaf> pieces;
  uint64_t next = begin;
  auto fillUpTo = [&](uint64_t stop) {
    while (next < stop) {
      uint64_t size = std::min(llvm::MinAlign(4, start + next),
                               llvm::bit_floor(stop - next));
      pieces.push_back({next, rewriter.getIntegerType(8 * size)});
      next += size;
    }
  };
  if (declared) {
    for (auto [offset, type] :
         layout.leaves(declared, start + begin, start + end)) {
      uint64_t size = layout.storeSize(type);
      if (!type.isIntOrFloat() || getWidth(type) != 8 * size ||
          !llvm::isPowerOf2_64(size) || size > 8 || offset - start < next ||
          (onResource && size == 1))
        continue;
      fillUpTo(offset - start);
      pieces.push_back({next, type});
      next += size;
    }
  }
  fillUpTo(end);
  return pieces;
}

/// The type of all the pieces near the start, or null if they differ.
Type Expansion::getRepeatedType(uint64_t length) {
  if (declared)
    length = std::min(length, layout.allocSize(declared) - start);
  SmallVector<Leaf> pieces = cut(0, std::min(length, kMaxStraightBytes));
  bool agree = llvm::all_equal(
      llvm::map_range(pieces, [](Leaf leaf) { return leaf.type; }));
  return agree && !pieces.empty() ? pieces.front().type : Type();
}

Value Expansion::read(Type type, Value pointer, uint64_t alignment) {
  if (transfer.isFill())
    return dx::RepeatByteOp::create(rewriter, loc, type, transfer.source);
  return LLVM::LoadOp::create(
      rewriter, loc, type, pointer,
      llvm::MinAlign(transfer.getAlignment(1), alignment), transfer.isVolatile);
}

void Expansion::write(Value value, Value pointer, uint64_t alignment) {
  LLVM::StoreOp::create(rewriter, loc, value, pointer,
                        llvm::MinAlign(transfer.getAlignment(0), alignment),
                        transfer.isVolatile);
}

/// Reads everything first, which is right however the two ends overlap.
void Expansion::moveStraight(ArrayRef<Leaf> pieces) {
  auto at = [&](Value base, uint64_t offset) {
    return buildBytePointer(rewriter, loc, base, static_cast<int32_t>(offset));
  };
  SmallVector<Value> values;
  for (auto [offset, type] : pieces)
    values.push_back(
        read(type, transfer.isFill() ? Value() : at(transfer.source, offset),
             offset));
  for (auto [piece, value] : llvm::zip(pieces, values))
    write(value, at(transfer.destination, piece.offset), piece.offset);
}

/// Moves the elements [first, end).
void Expansion::moveInLoop(Type type, Value first, Value end) {
  using Predicate = LLVM::ICmpPredicate;
  uint64_t size = layout.storeSize(type);
  // As an array of bytes, so that the layout adds no padding.
  Type element = LLVM::LLVMArrayType::get(rewriter.getI8Type(), size);
  Value one = buildInt(rewriter, loc, first, 1);
  Value backwards;
  if (mayOverlap)
    backwards =
        buildCompare(rewriter, loc, Predicate::ugt, transfer.destination,
                     buildCast(rewriter, loc, "llvm.addrspacecast",
                               transfer.source, transfer.destination));

  auto turn = [&](SmallVectorImpl<Value> &carried) {
    Value index = carried[0];
    carried[0] = LLVM::AddOp::create(rewriter, loc, index, one);
    if (backwards)
      index = LLVM::SelectOp::create(
          rewriter, loc, backwards,
          LLVM::SubOp::create(rewriter, loc, end, carried[0]), index);
    auto at = [&](Value base) -> Value {
      return LLVM::GEPOp::create(rewriter, loc, base.getType(), element, base,
                                 index);
    };
    Value value =
        read(type, transfer.isFill() ? Value() : at(transfer.source), size);
    write(value, at(transfer.destination), size);
    return buildCompare(rewriter, loc, Predicate::ult, carried[0], end);
  };
  Value enter;
  if (!transfer.constantLength)
    enter = buildCompare(rewriter, loc, Predicate::ult, first, end);
  buildLoop(rewriter, loc, first, turn, enter);
}

void Expansion::moveInLoops() {
  Type i32 = rewriter.getI32Type();
  std::optional<uint64_t> known = transfer.constantLength;
  Value length = known ? buildInt(rewriter, loc, i32, *known)
                       : buildResize(rewriter, loc, transfer.length, i32,
                                     /*isSigned=*/false);
  Type type = getRepeatedType(known.value_or(UINT64_MAX));
  if (!type)
    type = i32;
  unsigned shift = llvm::Log2_64(layout.storeSize(type));
  bool hasTail = computeKnownBits(length).countMinTrailingZeros() < shift;
  // A tail would have to go first or last, by the direction.
  if (hasTail && mayOverlap) {
    type = rewriter.getI8Type();
    shift = 0;
    hasTail = false;
  }
  Value bits = buildInt(rewriter, loc, i32, shift);
  Value count = LLVM::LShrOp::create(rewriter, loc, length, bits);
  moveInLoop(type, buildZero(rewriter, loc, i32), count);
  if (hasTail && known)
    moveStraight(cut(*known >> shift << shift, *known));
  else if (hasTail)
    moveInLoop(rewriter.getI8Type(),
               LLVM::ShlOp::create(rewriter, loc, count, bits), length);
}

void Expansion::run() {
  rewriter.setInsertionPoint(transfer.op);
  uint64_t length = transfer.constantLength.value_or(UINT64_MAX);
  // Accesses to a resource merge four at a time, but only outside a loop. And a
  // loop over ends that may overlap has to compare their addresses.
  bool prefersStraight = onResource || mayOverlap;
  if (length > (prefersStraight ? 16 : 1) * kMaxStraightBytes)
    return moveInLoops();
  SmallVector<Leaf> pieces = cut(0, length);
  if (!prefersStraight && pieces.size() > kMaxEqualPieces &&
      getRepeatedType(length))
    return moveInLoops();
  moveStraight(pieces);
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  SmallVector<Operation *> ops = collectBackwards(
      module, [](Operation *op) { return MemoryTransfer::of(op).has_value(); });
  if (ops.empty())
    return StepResult::Unchanged;
  Layout layout(module);
  AddressAnalysis addresses(layout);
  SymbolTable symbols(module);
  for (Operation *op : ops) {
    MemoryTransfer transfer = *MemoryTransfer::of(op);
    // No object is that large, so the call is undefined.
    if (transfer.constantLength.value_or(0) <= INT32_MAX)
      Expansion(transfer, layout, addresses, symbols, rewriter).run();
    rewriter.eraseOp(op);
  }
  return StepResult::Changed;
}

constexpr Step dxil::expandTransfers{
    "ExpandTransfers", run,
    "memset, memcpy or memmove => loads and stores, in a loop if many"};
