#include "lib/Analysis/TransferPlan.h"

#include "lib/Analysis/KnownBits.h"
#include "lib/Analysis/ResourceOffsets.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

class Planner {
public:
  explicit Planner(const MemoryTransfer &transfer);

  TransferPlan plan();

private:
  /// More pieces than this make a loop.
  static constexpr unsigned kMaxEqualPieces = 16;
  static constexpr uint64_t kMaxStraightBytes = 256;

  bool isPiece(Type type);
  SmallVector<Type> cut(uint64_t begin, uint64_t end);
  Type getRepeatedType(uint64_t length);
  TransferPlan planLoop();
  Type pack(ArrayRef<Type> pieces) {
    return LLVM::LLVMStructType::getLiteral(builder.getContext(), pieces,
                                            /*isPacked=*/true);
  }

  MemoryTransfer transfer;
  Layout &layout = ask<Layout>();
  Builder builder;
  /// The declared type of one of the objects, and where in it the bytes start.
  Type declared;
  uint64_t start = 0;
  bool onResource = false;
  /// Each word of a resource takes many instructions to move.
  bool mayBeUnaligned = false;
  bool mayOverlap = false;
  /// The ends may be two parameters, whose addresses cannot be compared.
  bool hasNoDirection = false;
};

} // namespace

Planner::Planner(const MemoryTransfer &transfer)
    : transfer(transfer), builder(transfer.op->getContext()) {
  SmallVector<const void *, 2> distinct;
  unsigned numResources = 0;
  for (unsigned end : {0, 1}) {
    Value pointer = transfer.op->getOperand(end);
    if (!isa<LLVM::LLVMPointerType>(pointer.getType()))
      continue;
    Address address = ask<AddressAnalysis>().get(pointer);
    numResources += isResourceRoot(address.root);
    if (std::optional<ResourcePlace> place = ResourcePlace::of(pointer))
      mayBeUnaligned |= getOperandAlignment(transfer.op, end) < kWordBytes &&
                        computeAlignment(place->address) < kWordBytes;
    std::optional<MemoryObject> object =
        MemoryObject::of(address.root, ask<SymbolTable>());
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
  if (!mayOverlap || onResource || distinct.size() == 2)
    return;
  Value root = ask<AddressAnalysis>().get(transfer.source).root;
  hasNoDirection =
      root != ask<AddressAnalysis>().get(transfer.destination).root &&
      llvm::any_of(root.getParentRegion()
                       ->getParentOfType<FunctionOpInterface>()
                       .getArgumentTypes(),
                   llvm::IsaPred<LLVM::LLVMPointerType>);
}

/// A number that fills its place in an array.
bool Planner::isPiece(Type type) {
  uint64_t size = layout.allocSize(type);
  return type.isIntOrFloat() && type.getIntOrFloatBitWidth() == 8 * size &&
         llvm::isPowerOf2_64(size) && size <= 8;
}

/// Padding is moved too, since it may be another member of a union.
SmallVector<Type> Planner::cut(uint64_t begin, uint64_t end) {
  SmallVector<Type> pieces;
  uint64_t next = begin;
  auto add = [&](Type type) {
    pieces.push_back(type);
    next += layout.storeSize(type);
  };
  auto fillUpTo = [&](uint64_t stop) {
    while (next < stop) {
      Type type =
          builder.getIntegerType(8 * std::min(llvm::MinAlign(4, start + next),
                                              llvm::bit_floor(stop - next)));
      add(isPiece(type) ? type : builder.getI8Type());
    }
  };
  if (declared) {
    for (auto [offset, type] :
         layout.leaves(declared, start + begin, start + end)) {
      if (!isPiece(type) || offset - start < next ||
          (onResource && type.isInteger(8)))
        continue;
      fillUpTo(offset - start);
      add(type);
    }
  }
  fillUpTo(end);
  return pieces;
}

/// The type of all the pieces near the start, or null if they differ.
Type Planner::getRepeatedType(uint64_t length) {
  if (declared)
    length = std::min(length, layout.allocSize(declared) - start);
  SmallVector<Type> pieces = cut(0, std::min(length, kMaxStraightBytes));
  return llvm::all_equal(pieces) && !pieces.empty() ? pieces.front() : Type();
}

TransferPlan Planner::planLoop() {
  std::optional<uint64_t> known = transfer.constantLength;
  Type element = getRepeatedType(known.value_or(UINT64_MAX));
  if (!element)
    element = builder.getIntegerType(isPiece(builder.getI32Type()) ? 32 : 8);
  uint64_t size = layout.storeSize(element);
  bool hasRest =
      known ? *known % size != 0
            : computeKnownBits(transfer.length).countMinTrailingZeros() <
                  llvm::Log2_64(size);
  // A rest would have to go first or last, by the direction.
  if (mayOverlap)
    return {TransferPlan::EitherWay, hasRest ? builder.getI8Type() : element,
            pack({})};
  if (!known)
    return {hasRest ? TransferPlan::ElementsAndBytes : TransferPlan::Elements,
            element, pack({})};
  uint64_t done = llvm::alignDown(*known, size);
  return {TransferPlan::Elements, element, pack(cut(done, *known)), done};
}

TransferPlan Planner::plan() {
  if (transfer.constantLength.value_or(0) > INT32_MAX)
    return {TransferPlan::TooMuch, builder.getI8Type(), pack({})};
  uint64_t length = transfer.constantLength.value_or(UINT64_MAX);
  // Accesses to a resource merge four at a time, but only outside a loop.
  bool prefersStraight = onResource || hasNoDirection;
  bool staysShort =
      !prefersStraight || mayBeUnaligned || (onResource && mayOverlap);
  if (length > (staysShort ? 1 : 16) * kMaxStraightBytes)
    return planLoop();
  SmallVector<Type> pieces = cut(0, length);
  if (!prefersStraight && pieces.size() > kMaxEqualPieces &&
      getRepeatedType(length))
    return planLoop();
  return {TransferPlan::AtOnce, builder.getI8Type(), pack(pieces)};
}

const TransferPlan &TransferPlans::get(const MemoryTransfer &transfer) {
  if (std::exchange(planned, transfer.op) != transfer.op)
    plan = Planner(transfer).plan();
  return plan;
}
