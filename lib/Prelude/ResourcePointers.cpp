#include "lib/Prelude/ResourcePointers.h"

#include "dialect/DX/Resources.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/ResourceDistances.h"
#include "lib/Prelude/Facts.h"
#include "lib/Prelude/Operations.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::isInResource(Value pointer,
                        bool (dx::HandleType::*isOfKind)() const) {
  Operation *root = ask<AddressAnalysis>().get(pointer).root.getDefiningOp();
  return isa_and_nonnull<dx::GetPointerOp, dx::GetBasePointerOp>(root) &&
         (!isOfKind || (getHandleType(root->getOperand(0)).*isOfKind)());
}

Value dxil::buildIndex(OpBuilder &builder, Location loc, const Address &address,
                       int64_t unit) {
  Type i32 = builder.getI32Type();
  if (address.period() % unit == 0)
    return buildOffset(builder, loc, i32, address, unit);
  Value offset = buildOffset(builder, loc, i32, address);
  return LLVM::LShrOp::create(builder, loc, offset,
                              buildInt(builder, loc, i32, llvm::Log2_64(unit)));
}

static int64_t getLaneSize(TypeLike type) {
  return llvm::divideCeil(getWidth(type), 8);
}

//===- Elements -----------------------------------------------------------===//

Type dxil::getElementLanes(Value pointer) {
  Type element = ResourcePlace::of(pointer)->getType().getContents();
  return VectorType::get(dx::getNumLanes(element), getLaneType(element));
}

int64_t dxil::getPlaceInElement(Value pointer) {
  return ResourcePlace::of(pointer)->address.offset /
         getLaneSize(getElementLanes(pointer));
}

Value dxil::buildCoordinate(OpBuilder &builder, Location loc, Value pointer) {
  ResourcePlace place = *ResourcePlace::of(pointer);
  if (place.getType().isTexture())
    return place.element;
  return buildCast(builder, loc, "llvm.bitcast", place.element,
                   builder.getI32Type());
}

Value dxil::buildLaneNumber(OpBuilder &builder, Location loc, Value pointer,
                            TypeLike lane) {
  return buildIndex(builder, loc, ResourcePlace::of(pointer)->address,
                    getLaneSize(lane));
}

//===- Raw buffers --------------------------------------------------------===//

Value dxil::buildRawIndex(OpBuilder &builder, Location loc, Value pointer) {
  ResourcePlace place = *ResourcePlace::of(pointer);
  return place.element ? buildCoordinate(builder, loc, pointer)
                       : buildIndex(builder, loc, place.address);
}

Value dxil::buildRawOffset(OpBuilder &builder, Location loc, Value pointer) {
  ResourcePlace place = *ResourcePlace::of(pointer);
  return place.element ? buildIndex(builder, loc, place.address)
                       : buildUnused(builder, loc, builder.getI32Type());
}

Value dxil::buildRawPointer(OpBuilder &builder, Location loc, Value handle,
                            Value index, Value offset) {
  Value start = dx::GetPointerOp::create(
      builder, loc, getPointerType(builder, loc, 0), handle, index);
  return isLeftOut(offset) ? start
                           : buildBytePointer(builder, loc, start, offset);
}

Value dxil::buildAtomicPlace(OpBuilder &builder, Location loc, Value pointer) {
  ResourcePlace place = *ResourcePlace::of(pointer);
  if (!place.getType().isRaw())
    return place.element;
  Value index = buildRawIndex(builder, loc, pointer);
  if (!place.element)
    return index;
  return buildLanes(builder, loc,
                    {index, buildRawOffset(builder, loc, pointer)});
}

//===- Rows ---------------------------------------------------------------===//

bool dxil::hasKnownPlaceInRow(Value pointer) {
  std::optional<ResourcePlace> place = ResourcePlace::of(pointer);
  return place && place->address.period() % kRowBytes == 0;
}

int64_t dxil::getPlaceInRow(Value pointer, TypeLike lane) {
  return llvm::mod(ResourcePlace::of(pointer)->address.offset, kRowBytes) /
         getLaneSize(lane);
}

Value dxil::buildRowNumber(OpBuilder &builder, Location loc, Value pointer) {
  return buildIndex(builder, loc, ResourcePlace::of(pointer)->address,
                    kRowBytes);
}

Value dxil::buildRowLoad(OpBuilder &builder, Location loc, Value handle,
                         Value row, TypeLike lane) {
  int64_t count = kRowBytes / getLaneSize(lane);
  Type type = LLVM::LLVMStructType::getLiteral(builder.getContext(),
                                               SmallVector<Type>(count, lane));
  return buildOp(builder, loc,
                 ("dx.resource.load.cbufferrow." + Twine(count)).str(), type,
                 {handle, row});
}

//===- Comparisons --------------------------------------------------------===//

bool dxil::hasResourceOffset(Value pointer) {
  return isInResource(pointer) &&
         !isInResource(pointer, &dx::HandleType::isTexture);
}

Value dxil::buildResourceOffset(OpBuilder &builder, Location loc,
                                Value pointer) {
  ResourcePlace place = *ResourcePlace::of(pointer);
  if (place.element)
    place.address.terms.push_back({buildCoordinate(builder, loc, pointer),
                                   static_cast<int64_t>(ask<Layout>().allocSize(
                                       place.getType().getContents()))});
  return buildIndex(builder, loc, place.address);
}

bool dxil::isOnlyMeasured(OpLike cast) {
  return noteUnmodelledIf(ask<ResourceDistances>().isOnlyMeasured(cast),
                          "the uses of an address");
}

static std::optional<Binding> findBinding(Value pointer) {
  std::optional<ResourcePlace> place = ResourcePlace::of(pointer);
  Operation *creation = place ? place->handle.getDefiningOp() : nullptr;
  return isCreation(creation) ? getBinding(creation) : std::nullopt;
}

/// Tells bindings apart as their registers will. Any other memory comes first.
static auto getRank(Value pointer) {
  std::optional<Binding> binding = findBinding(pointer);
  return binding ? std::optional(std::tuple(binding->type.getClass(),
                                            binding->isImplicit, binding->space,
                                            binding->position))
                 : std::nullopt;
}

bool dxil::areInOneBinding(Value first, Value second) {
  return noteUnmodelledIf(hasResourceOffset(first) &&
                              hasResourceOffset(second) && getRank(first) &&
                              getRank(first) == getRank(second),
                          "the bounds of an object");
}

bool dxil::areApart(Value first, Value second) {
  auto isKnown = [](Value pointer) {
    return isInResource(pointer) ? getRank(pointer).has_value()
                                 : !ask<ResourceDistances>().losesAddress();
  };
  return noteUnmodelledIf(getRank(first) != getRank(second) && isKnown(first) &&
                              isKnown(second),
                          "the bounds of an object");
}

Value dxil::buildArrayIndex(OpBuilder &builder, Location loc, Value pointer) {
  std::optional<Binding> binding = findBinding(pointer);
  return binding && binding->size != 1
             ? getArrayIndex(getHandleOf(pointer).getDefiningOp())
             : buildZero(builder, loc, builder.getI32Type());
}

Value dxil::buildRankAgainst(OpBuilder &builder, Location loc, Value pointer,
                             Value other) {
  return buildInt(builder, loc, builder.getI32Type(),
                  getRank(pointer) > getRank(other));
}
