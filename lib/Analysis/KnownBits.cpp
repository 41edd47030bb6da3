#include "lib/Analysis/KnownBits.h"

#include "dialect/DX/Intrinsics.h"
#include "lib/Analysis/Constants.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

using llvm::KnownBits;

/// Bounds the cost of each question, as in LLVM's own analysis.
constexpr unsigned kMaxDepth = 6;
constexpr unsigned kMaxIncoming = 4;
/// Direct3D allows 1,024 threads in a group.
constexpr unsigned kThreadInGroupBits = 10;

static unsigned widthOf(Value value) {
  return value.getType().getIntOrFloatBitWidth();
}

/// The values that a select or a block argument chooses from, if they are few.
static SmallVector<Value, kMaxIncoming> getChoices(Value value) {
  if (auto select = value.getDefiningOp<LLVM::SelectOp>())
    return {select.getTrueValue(), select.getFalseValue()};
  SmallVector<Value, kMaxIncoming> choices;
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument)
    return choices;
  for (BlockOperand &edge : argument.getOwner()->getUses()) {
    auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
    if (!branch || choices.size() == kMaxIncoming)
      return {};
    choices.push_back(branch.getSuccessorOperands(
        edge.getOperandNumber())[argument.getArgNumber()]);
  }
  return choices;
}

/// A block argument's choices may be many and lead back to it, so the search
/// goes only a little way past one.
static unsigned depthPast(Value choice, unsigned depth) {
  return isa<BlockArgument>(choice) ? std::max(depth + 1, kMaxDepth - 2)
                                    : depth + 1;
}

static KnownBits knownBits(Value value, unsigned depth) {
  unsigned width = widthOf(value);
  if (auto constant = value.getDefiningOp<LLVM::ConstantOp>())
    return KnownBits::makeConstant(getBits(constant.getValue(), width));
  if (depth >= kMaxDepth)
    return {width};

  if (auto choices = getChoices(value); !choices.empty()) {
    KnownBits common =
        knownBits(choices.pop_back_val(), depthPast(value, depth));
    while (!choices.empty() && !common.isUnknown())
      common = common.intersectWith(
          knownBits(choices.pop_back_val(), depthPast(value, depth)));
    return common;
  }
  Operation *op = value.getDefiningOp();
  if (!op)
    return {width};
  auto of = [&](unsigned i) { return knownBits(op->getOperand(i), depth + 1); };
  // One unknown operand makes these unknown, which spares the other's search.
  if (isa<LLVM::XOrOp, LLVM::AddOp, LLVM::SubOp>(op)) {
    if (op->getOperand(0).getDefiningOp<LLVM::LoadOp>())
      return {width};
    KnownBits right = of(1);
    if (right.isUnknown())
      return right;
    return isa<LLVM::XOrOp>(op)   ? of(0) ^ right
           : isa<LLVM::AddOp>(op) ? KnownBits::add(of(0), right)
                                  : KnownBits::sub(of(0), right);
  }
  return llvm::TypeSwitch<Operation *, KnownBits>(op)
      .Case([&](LLVM::AndOp) { return of(0) & of(1); })
      .Case([&](LLVM::OrOp) { return of(0) | of(1); })
      .Case([&](LLVM::MulOp) { return KnownBits::mul(of(0), of(1)); })
      .Case([&](LLVM::UDivOp) { return KnownBits::udiv(of(0), of(1)); })
      .Case([&](LLVM::URemOp) { return KnownBits::urem(of(0), of(1)); })
      .Case([&](LLVM::ShlOp) { return KnownBits::shl(of(0), of(1)); })
      .Case([&](LLVM::LShrOp) { return KnownBits::lshr(of(0), of(1)); })
      .Case([&](LLVM::AShrOp) { return KnownBits::ashr(of(0), of(1)); })
      .Case([&](LLVM::ZExtOp) { return of(0).zext(width); })
      .Case([&](LLVM::SExtOp) { return of(0).sext(width); })
      .Case([&](LLVM::TruncOp) { return of(0).trunc(width); })
      .Case<dx::ThreadIdInGroupOp, dx::FlattenedThreadIdInGroupOp>(
          [&](auto) { return KnownBits(kThreadInGroupBits).zext(width); })
      .Default([&](Operation *) { return KnownBits(width); });
}

static unsigned signBits(Value value, unsigned depth);

/// The sign bits that follow from the op itself, whatever the sign is.
static unsigned signBitsOfOp(Value value, unsigned depth) {
  if (auto choices = getChoices(value); !choices.empty()) {
    unsigned least = widthOf(value);
    while (!choices.empty() && least > 1)
      least = std::min(
          least, signBits(choices.pop_back_val(), depthPast(value, depth)));
    return least;
  }
  Operation *op = value.getDefiningOp();
  if (!op)
    return 1;
  int width = widthOf(value);
  auto of = [&](unsigned i) -> int {
    return signBits(op->getOperand(i), depth + 1);
  };
  auto ofBoth = [&] {
    int right = of(1);
    return right == 1 ? right : std::min(of(0), right);
  };
  auto leastShift = [&]() -> int {
    return knownBits(op->getOperand(1), depth + 1)
        .getMinValue()
        .getLimitedValue(width);
  };
  int bits =
      llvm::TypeSwitch<Operation *, int>(op)
          .Case<LLVM::SExtOp, LLVM::TruncOp>([&](auto) {
            return of(0) + width - static_cast<int>(widthOf(op->getOperand(0)));
          })
          .Case<LLVM::AndOp, LLVM::OrOp, LLVM::XOrOp>(
              [&](auto) { return ofBoth(); })
          .Case<LLVM::AddOp, LLVM::SubOp>([&](auto) { return ofBoth() - 1; })
          .Case([&](LLVM::AShrOp) { return of(0) + leastShift(); })
          .Case([&](LLVM::SRemOp) { return of(0); })
          .Default(1);
  return std::clamp(bits, 1, width);
}

static unsigned signBits(Value value, unsigned depth) {
  unsigned known = knownBits(value, depth).countMinSignBits();
  return depth >= kMaxDepth ? known
                            : std::max(known, signBitsOfOp(value, depth));
}

KnownBits dxil::computeKnownBits(Value value) {
  KnownBits known = knownBits(value, 0);
  // Contradictory facts mean poison, of which it is safest to say nothing.
  return known.hasConflict() ? KnownBits(widthOf(value)) : known;
}

unsigned dxil::computeSignBits(Value value) { return signBits(value, 0); }

unsigned dxil::countTrailingZeros(Value value) {
  constexpr unsigned kMaxValues = 32;
  // None of these ops gives fewer zeros than its operands have, so a value that
  // a loop carries has those of all that goes into the loop.
  llvm::SmallSetVector<Value, kMaxValues> seen;
  seen.insert(value);
  unsigned least = widthOf(value);
  for (size_t next = 0; next < seen.size(); ++next) {
    Operation *op = seen[next].getDefiningOp();
    SmallVector<Value, kMaxIncoming> sources = getChoices(seen[next]);
    if (isa_and_nonnull<LLVM::AddOp, LLVM::SubOp>(op))
      sources = op->getOperands();
    if (sources.empty() || seen.size() > kMaxValues)
      least =
          std::min(least, computeKnownBits(seen[next]).countMinTrailingZeros());
    else
      seen.insert_range(sources);
  }
  return least;
}
