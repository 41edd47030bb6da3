#include "lib/Prove/Effects/Resource.h"

#include "dialect/DXIL/Instructions.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

static Term getDefined(Call &call, const Scalar &scalar) {
  undefinedIf(call, scalar.poison);
  return scalar.bits;
}

Term prove::getWord(Call &call, unsigned operand) {
  return getDefined(call, call.operands[operand][0]);
}

std::vector<Term> prove::getLanes(Call &call, unsigned operand,
                                  std::optional<size_t> count) {
  const Scalars &lanes = call.operands[operand];
  std::vector<Term> terms;
  for (size_t lane : llvm::seq(count.value_or(lanes.size())))
    terms.push_back(getDefined(call, lanes[lane < lanes.size() ? lane : 0]));
  return terms;
}

std::vector<Term> prove::getRun(Call &call, unsigned first, unsigned count) {
  std::vector<Term> terms;
  for (unsigned operand : llvm::seq(first, first + count))
    terms.push_back(getWord(call, operand));
  return terms;
}

bool prove::isOmitted(Call &call, unsigned operand) {
  return isa_and_nonnull<LLVM::UndefOp, LLVM::PoisonOp, UndefOp>(
      call.op->getOperand(operand).getDefiningOp());
}

Term prove::getBoundResource(Scene &scene, unsigned resourceClass,
                             const Term &space, const Term &slot) {
  return scene.call("binding", {scene.word(resourceClass), space, slot});
}

Resource::Resource(Call &call)
    : call(call), scene(call.thread->scene), handle(getWord(call, 0)),
      type(dyn_cast<dx::HandleType>(call.op->getOperand(0).getType())) {
  if (!type)
    type = dyn_cast_if_present<dx::HandleType>(
        scene.handleTypes.lookup(handle.id()));
  scene.hasWholeElements |= type && type.isTyped();
  scene.isPrivate |= type && !type.isWritable();
}

Term Resource::getElement(const Term &index) const {
  if (!type)
    return scene.call("element", {handle, index});
  uint64_t stride = type.isStructured() || type.isTypedBuffer()
                        ? call.layout.allocSize(type.getContents())
                        : 1;
  return getBufferStart(handle) + index * scene.word(stride);
}

Term Resource::getTexel(std::vector<Term> coordinates,
                        const Term &level) const {
  constexpr int64_t kLargestTexel = 32;
  coordinates.resize(4, scene.word(0));
  bool hasLevels = !type.isWritable() || type.isMultisampled();
  llvm::append_values(coordinates, handle, hasLevels ? level : scene.word(0));
  return scene.call("texel", coordinates) * scene.word(kLargestTexel);
}

Term Resource::locate(std::vector<Term> place) const {
  if (type && type.isTexture())
    return getTexel(std::move(place), scene.word(0));
  return getElement(place[0]) + (place.size() > 1 ? place[1] : scene.word(0));
}

Term Resource::locateSelected(unsigned first, unsigned count) const {
  unsigned used = !type || type.isStructured() ? 2 : type.getNumCoordinates();
  return locate(getRun(call, first, std::min(count, used)));
}

unsigned Resource::fit(Type lane, unsigned count) const {
  if (!type || !type.isTyped())
    return count;
  return std::clamp<unsigned>(call.layout.storeSize(type.getContents()) /
                                  call.layout.storeSize(lane),
                              1, count);
}

Place prove::placeInResource(Call &call, const Term &address, Type type) {
  uint64_t largest = 1;
  for (Type scalar : getScalarTypes(type).value_or(SmallVector<Type>()))
    largest = std::max(largest, call.layout.storeSize(scalar));
  return Place::of(call, give(address),
                   std::min<uint64_t>(llvm::bit_ceil(largest), 4));
}

/// Memory is mapped by tiles of 64 KiB.
Scalar Resource::getStatus(const Term &address, uint64_t size) const {
  auto isMapped = [&](int64_t byte) {
    return scene.call("mapped",
                      {lshr(toAddress(address + scene.word(byte)), 16)}, 1);
  };
  return give(zeroResize(isMapped(0) & isMapped(std::max<int64_t>(size, 1) - 1),
                         call.getWidth(call.resultTypes.back())));
}

Scalars Resource::fetch(const Term &address, unsigned count,
                        bool hasStatus) const {
  Type lane = call.resultTypes[0];
  auto lanes = VectorType::get(fit(lane, count), lane);
  Scalars results = load(call, placeInResource(call, address, lane), lanes);
  while (results.size() + hasStatus < call.resultTypes.size())
    results.push_back(give(call.any(results.size())));
  if (hasStatus)
    results.push_back(getStatus(address, call.layout.storeSize(lanes)));
  return results;
}

Scalars Resource::put(const Term &address, Type lane,
                      ArrayRef<Scalar> lanes) const {
  lanes = lanes.take_front(fit(lane, lanes.size()));
  store(call, placeInResource(call, address, lane),
        VectorType::get(lanes.size(), lane), lanes.vec());
  return {};
}

Scalars Resource::putLast(const Term &address) const {
  return put(address, getElementTypeOrSelf(call.op->getOperands().back()),
             call.operands.back());
}

Scalars Resource::putMasked(const Term &address, unsigned first) const {
  Type lane = call.op->getOperand(first).getType();
  // A typed resource must be given all four.
  undefinedIf(call, call.terms.context.bool_val(type && type.isTyped() &&
                                                call.getInteger("mask") != 15));
  for (unsigned index : llvm::seq(fit(lane, 4)))
    if (call.getInteger("mask") >> index & 1)
      put(address + scene.word(index * call.layout.storeSize(lane)), lane,
          call.operands[first + index]);
  return {};
}
