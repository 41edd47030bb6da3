#include "lib/Legalize/Resources/AddressSupport.h"

#include "lib/Legalize/RuleSupport.h"

using namespace mlir;
using namespace mlir::dxil;

static Value buildScaled(OpBuilder &builder, Location loc, Value index,
                         int64_t factor) {
  Type i32 = builder.getI32Type();
  index = buildResize(builder, loc, index, i32, /*isSigned=*/true);
  if (factor == 1)
    return index;
  if (llvm::isPowerOf2_32(factor))
    return LLVM::ShlOp::create(
        builder, loc, index,
        buildInt(builder, loc, i32, llvm::Log2_32(factor)));
  return LLVM::MulOp::create(builder, loc, index,
                             buildInt(builder, loc, i32, factor));
}

Value dxil::buildPointer(OpBuilder &builder, Location loc, Value base,
                         const Address &address) {
  Type byte = builder.getI8Type();
  for (auto [index, stride] : address.terms) {
    if (stride < 0)
      index = buildScaled(builder, loc, index, -1);
    Type element = LLVM::LLVMArrayType::get(byte, llvm::AbsoluteValue(stride));
    base =
        LLVM::GEPOp::create(builder, loc, base.getType(), element, base, index);
  }
  if (address.offset == 0)
    return base;
  return LLVM::GEPOp::create(
      builder, loc, base.getType(), byte, base,
      buildInt(builder, loc, builder.getI32Type(), address.offset));
}

Value dxil::buildDistance(OpBuilder &builder, Location loc,
                          const Address &address, int64_t unit) {
  SmallVector<Value> summands;
  for (auto [index, stride] : address.terms)
    summands.push_back(buildScaled(builder, loc, index, stride / unit));
  int64_t constant = llvm::divideFloorSigned(address.offset, unit);
  if (constant != 0 || summands.empty())
    summands.push_back(buildInt(builder, loc, builder.getI32Type(), constant));
  Value sum = summands.front();
  for (Value summand : llvm::drop_begin(summands))
    sum = LLVM::AddOp::create(builder, loc, sum, summand);
  return sum;
}
