#include "lib/Prelude/Masks.h"

#include "lib/Prelude/Facts.h"

using namespace mlir;
using namespace mlir::dxil;

/// Whether x and y are constants of one type, of which `holds` is true.
static bool compare(Fact::Kind kind, Value x, Value y,
                    function_ref<bool(const APInt &, const APInt &)> holds) {
  std::optional<APInt> a = getIntConstant(x), b = getIntConstant(y);
  return noteIf(a && b && x.getType() == y.getType() && holds(*a, *b),
                {kind, x, y});
}

bool dxil::isMaskFrom(Value mask, Value start) {
  return compare(Fact::MaskFrom, mask, start, [](auto &bits, auto &first) {
    return bits.isShiftedMask() && !bits.isAllOnes() &&
           first == bits.countr_zero();
  });
}

bool dxil::isLowMask(Value mask) {
  std::optional<APInt> bits = getIntConstant(mask);
  return noteIf(bits && bits->isMask() && !bits->isAllOnes(),
                {Fact::LowMask, mask});
}

bool dxil::isComplement(Value a, Value b) {
  return compare(Fact::Complement, a, b,
                 [](auto &x, auto &y) { return x == ~y; });
}

bool dxil::hasOnes(Value mask, Value count) {
  return compare(Fact::OnesOf, count, mask, [](auto &ones, auto &bits) {
    return ones == bits.popcount();
  });
}

bool dxil::isAtLeast(Value a, Value b) {
  return compare(Fact::AtLeast, a, b,
                 [](auto &x, auto &y) { return x.uge(y); });
}

Value dxil::buildCountOfOnes(OpBuilder &builder, Location loc, Value mask) {
  Value count = buildInt(builder, loc, mask, getIntConstant(mask)->popcount());
  return noteMade({Fact::OnesOf, count, mask});
}
