#include "lib/Prelude/Elements.h"

#include "dialect/DX/Resources.h"
#include "lib/Prelude/ResourcePointers.h"

#include <numeric>

using namespace mlir;
using namespace mlir::dxil;

Value dxil::buildInOwnElement(OpBuilder &builder, Location loc, Value pointer) {
  ResourcePlace place = *ResourcePlace::of(pointer);
  auto size = static_cast<int64_t>(
      ask<Layout>().allocSize(place.getType().getContents()));
  // Counting in the greatest unit keeps what is known of the alignment.
  int64_t unit = std::gcd(size, static_cast<int64_t>(place.address.period()));
  Address inElement{.offset = llvm::mod(place.address.offset, unit)};
  place.address.terms.push_back({buildCoordinate(builder, loc, pointer), size});
  Value index =
      buildOffset(builder, loc, builder.getI32Type(), place.address, unit);
  if (unit != size) {
    Value count = buildInt(builder, loc, index, size / unit);
    inElement.terms.push_back(
        {LLVM::URemOp::create(builder, loc, index, count), unit});
    index = LLVM::UDivOp::create(builder, loc, index, count);
  }
  Value start = dx::GetPointerOp::create(
      builder, loc, place.address.root.getType(), place.handle, index);
  return buildPointer(builder, loc, start, inElement);
}
