// The ops that fill, copy or compare a run of bytes, a byte at a time.

#include "lib/Analysis/MemoryObject.h"
#include "lib/Prelude/Builtins.h"
#include "lib/Prove/Effects/Accesses.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

// The most bytes that a run-time length is taken to be: two of the largest
// elements. Where the way of the loop is open too, two words with a rest.
constexpr unsigned kLongestTransfer = 16;
constexpr unsigned kLongestSearch = 9;

namespace {

/// An op's run of bytes, at one end or two.
class Run {
public:
  Run(Call &call, unsigned longest, unsigned elementSize = 1);

  /// Notes the access through that operand, and gives its first address.
  Term open(unsigned operand, bool writes);
  Byte read(const Term &start, int64_t index) {
    return thread.scene.history
        .read(thread.effects.memory, {addOffsets(start, index), 1, 1})
        .front();
  }
  void write(const Term &start, const Bytes &bytes);
  Term has(int64_t index) const {
    return simplifyAround(ugt(length, number(length, index)), length);
  }

  Call &call;
  Thread &thread;
  Term length;
  /// The length is no more.
  unsigned most;
};

} // namespace

Run::Run(Call &call, unsigned longest, unsigned elementSize)
    : call(call), thread(*call.thread), length(call.terms.context),
      most(longest) {
  constexpr uint64_t kLongestKnown = 256;
  auto given = call.op->getAttrOfType<IntegerAttr>("len");
  Scalar count = given ? give(makeBits(call.terms.context, given.getValue()))
                       : call.operands[2][0];
  Term wide = zeroResize(count.bits, std::max(widthOf(count.bits), 64U));
  // No object has over 2 GiB.
  Term isTooMuch = ugt(wide, number(wide, INT32_MAX / elementSize));
  undefinedIf(call, count.poison || isTooMuch);
  length = (zeroResize(wide, kOffsetWidth) * thread.scene.word(elementSize))
               .simplify();
  if (std::optional<uint64_t> known = getNumber(length))
    most = isTooMuch.simplify().is_true() ? 0 : std::min(*known, kLongestKnown);
  else if (thread.effects.isOld)
    thread.scene.boundLength(count.bits, longest / elementSize, longest);
  else
    most = std::max(most, thread.scene.longestLength);
  thread.effects.exceeded =
      either(thread.effects.exceeded, both(thread.guard, has(most)));
}

Term Run::open(unsigned operand, bool writes) {
  Term start = length;
  when(call, has(0), [&] {
    Place place = Place::of(call, call.operands[operand][0],
                            getOperandAlignment(call.op, operand));
    touch(call, place, length, writes, most);
    start = place.address;
  });
  return start;
}

void Run::write(const Term &start, const Bytes &bytes) {
  History &history = thread.scene.history;
  History::Contents &memory = thread.effects.memory;
  for (auto [index, byte] : llvm::enumerate(bytes))
    memory = history.merge(
        both(thread.guard, has(index)),
        history.write(memory, {addOffsets(start, index), 1, 1}, {byte}),
        memory);
}

/// With copies of a scalar that is whole bytes.
static Scalars fill(Call &call) {
  const Scalar &value = call.operands[1][0];
  Bytes pattern = toBytes(value.bits, value.poison);
  Run run(call, std::max<unsigned>(kLongestTransfer, 2 * pattern.size()),
          pattern.size());
  Bytes bytes;
  for (unsigned index : llvm::seq(run.most))
    bytes.push_back(pattern[index % pattern.size()]);
  run.write(run.open(0, /*writes=*/true), bytes);
  return {};
}

static Scalars copy(Call &call, bool mayOverlap) {
  Run run(call, mayOverlap ? kLongestSearch : kLongestTransfer);
  Term from = run.open(1, /*writes=*/false);
  Term to = run.open(0, /*writes=*/true);
  if (!mayOverlap)
    undefinedIf(call, to != from && Extent{to, run.length, run.most}.overlaps(
                                        {from, run.length, run.most}));
  Bytes bytes;
  for (unsigned index : llvm::seq(run.most))
    bytes.push_back(run.read(from, index));
  run.write(to, bytes);
  return {};
}

/// Of `memcmp` only the sign counts, and of `bcmp` only whether it is zero.
static Scalars compareBytes(Call &call, bool hasSign) {
  Run run(call, kLongestSearch);
  Term first = run.open(0, /*writes=*/false);
  Term second = run.open(1, /*writes=*/false);
  Term any = call.any(0);
  Term result = number(any, 0);
  for (unsigned index : llvm::reverse(llvm::seq(run.most))) {
    Term a = run.read(first, index).getBits();
    Term b = run.read(second, index).getBits();
    Term fits = hasSign ? ite(ult(a, b), any < 0, any > 0) : any != 0;
    result =
        ite(run.has(index) && a != b,
            ite(fits, any, ite(ult(a, b), number(any, -1), number(any, 1))),
            result);
  }
  return {give(result)};
}

static bool hasPlainPattern(Operation *op) {
  if (op->getNumOperands() != 4 ||
      !isPointerLike(op->getOperand(0).getType()) ||
      !op->getOperand(2).getType().isInteger())
    return false;
  Type type = op->getOperand(1).getType();
  return type.isIntOrFloat() && type.getIntOrFloatBitWidth() >= 8 &&
         llvm::isPowerOf2_32(type.getIntOrFloatBitWidth());
}

void prove::defineTransfers(Meanings &m) {
  m.defineEffect("llvm.intr.memset llvm.intr.memset.inline", fill);
  m.defineBuiltin({"llvm.experimental.memset.pattern", "", Reach::Effects, fill,
                   hasPlainPattern});
  m.defineEffect("llvm.intr.memcpy llvm.intr.memcpy.inline",
                 [](Call &call) { return copy(call, /*mayOverlap=*/false); });
  m.defineEffect("llvm.intr.memmove",
                 [](Call &call) { return copy(call, /*mayOverlap=*/true); });
  for (StringRef name : {"memcmp", "bcmp"})
    m.defineBuiltin(
        {name.str(), "", Reach::Effects,
         [=](Call &call) { return compareBytes(call, name == "memcmp"); },
         [](Operation *op) { return hasShape(op, "i:ppi"); }});
}
