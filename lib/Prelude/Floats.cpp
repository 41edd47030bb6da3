#include "lib/Prelude/Floats.h"

#include "dialect/DXIL/Operations.h"
#include "lib/Analysis/Constants.h"
#include "lib/Analysis/FastMath.h"
#include "lib/Prelude/Facts.h"
#include "lib/Prelude/Flags.h"

using namespace mlir;
using namespace mlir::dxil;

using LLVM::FastmathFlags;

constexpr unsigned kWordWidth = 32;

bool dxil::lacksPreciseMark(OpLike op) {
  return !hasFastFlags(op) && !op->getDiscardableAttr(kPreciseAttrName);
}

bool dxil::showsBitsOfNaN(Value value) {
  Operation *op = value.getDefiningOp();
  if (op && hasFlag(getFastmathFlagsOrNone(op), FastmathFlags::nnan))
    return false;
  return !llvm::all_of(
      value.getUsers(),
      llvm::IsaPred<LLVM::FAddOp, LLVM::FSubOp, LLVM::FMulOp, LLVM::FDivOp,
                    LLVM::FCmpOp, LLVM::FPToSIOp, LLVM::FPToUIOp, LLVM::FMAOp,
                    LLVM::FMulAddOp, LLVM::SqrtOp>);
}

Value dxil::markPrecise(Value made) {
  if (Operation *op = made.getDefiningOp())
    op->setDiscardableAttr(kPreciseAttrName, UnitAttr::get(op->getContext()));
  return made;
}

Value dxil::markImprecise(Value made) {
  if (Operation *op = made.getDefiningOp())
    op->removeDiscardableAttr(kPreciseAttrName);
  return made;
}

static Value buildWord(OpBuilder &builder, Location loc, Value real,
                       unsigned index) {
  if (std::optional<APInt> bits = getConstantBits(real);
      noteIf(bits.has_value(), {Fact::Read, real}))
    return buildInt(builder, loc, builder.getI32Type(),
                    bits->extractBits(kWordWidth, index * kWordWidth));
  if (auto joined = real.getDefiningOp<MakeDoubleOp>())
    return joined->getOperand(index);
  // Without a mark, all splits of one double are equal, and are shared later.
  return markImprecise(
      SplitDoubleOp::create(builder, loc, real)->getResult(index));
}

Value dxil::buildTopWord(OpBuilder &builder, Location loc, Value real) {
  return real.getType().isF64()
             ? buildWord(builder, loc, real, 1)
             : buildCast(builder, loc, "llvm.bitcast", real, getBitsType(real));
}

Value dxil::buildLowWord(OpBuilder &builder, Location loc, Value real) {
  return buildWord(builder, loc, real, 0);
}

Value dxil::buildWithTopWord(OpBuilder &builder, Location loc, Value real,
                             Value top) {
  if (!real.getType().isF64())
    return buildCast(builder, loc, "llvm.bitcast", top, real);
  return buildOp(builder, loc, MakeDoubleOp::getOperationName(), real,
                 {buildLowWord(builder, loc, real), top});
}

unsigned dxil::getTopFractionWidth(TypeLike type) {
  return getFractionWidth(type) - (Type(type).isF64() ? kWordWidth : 0);
}

APInt dxil::squeezeToWord(const APInt &bits) {
  if (bits.getBitWidth() <= kWordWidth)
    return bits;
  return bits.extractBits(kWordWidth, kWordWidth) |
         (bits.trunc(kWordWidth).isZero() ? 0 : 1);
}
