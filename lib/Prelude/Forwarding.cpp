#include "lib/Prelude/Forwarding.h"

#include "lib/Analysis/LoadedBytes.h"
#include "lib/Prelude/Facts.h"

using namespace mlir;
using namespace mlir::dxil;

static const AvailableValue *findAvailable(Operation *op) {
  auto load = dyn_cast<LLVM::LoadOp>(op);
  const AvailableValue *value =
      load ? ask<LoadedBytes>().findAvailable(load) : nullptr;
  noteUnmodelledIf(value != nullptr, "an earlier access");
  return value;
}

bool dxil::isCovered(OpLike load) { return findAvailable(load) != nullptr; }

static std::optional<MemoryTransfer> findTransfer(Operation *load) {
  const AvailableValue *value = findAvailable(load);
  return value ? MemoryTransfer::of(value->source) : std::nullopt;
}

bool dxil::isAvailable(OpLike load) {
  return isCovered(load) && !findTransfer(load);
}

bool dxil::isFilled(OpLike load) {
  std::optional<MemoryTransfer> transfer = findTransfer(load);
  return transfer && transfer->isFill();
}

bool dxil::isCopied(OpLike load) {
  std::optional<MemoryTransfer> transfer = findTransfer(load);
  return transfer && !transfer->isFill();
}

Value dxil::getAvailable(OpLike load) {
  std::optional<MemoryTransfer> transfer = findTransfer(load);
  return transfer ? transfer->source
                  : getAccessedValue(findAvailable(load)->source);
}

int64_t dxil::getAvailableOffset(OpLike load) {
  return findAvailable(load)->offset;
}

static std::optional<ConstantBytes> findConstant(Operation *op) {
  auto load = dyn_cast<LLVM::LoadOp>(op);
  std::optional<ConstantBytes> bytes =
      load ? ask<LoadedBytes>().findConstant(load) : std::nullopt;
  noteUnmodelledIf(bytes.has_value(), "the value of a global");
  return bytes;
}

bool dxil::readsConstantBits(OpLike load) {
  std::optional<ConstantBytes> bytes = findConstant(load);
  return bytes && !bytes->relocation;
}

bool dxil::readsConstantAddress(OpLike load) {
  std::optional<ConstantBytes> bytes = findConstant(load);
  return bytes && bytes->relocation;
}

Value dxil::buildConstantBits(OpBuilder &builder, Location loc, OpLike load) {
  ConstantBytes bytes = *findConstant(load);
  APInt bits = bytes.initializer->read(
      bytes.offset, ask<Layout>().storeSize(load->getResult(0).getType()));
  return buildInt(builder, loc, builder.getIntegerType(bits.getBitWidth()),
                  bits);
}

Value dxil::buildConstantAddress(OpBuilder &builder, Location loc,
                                 OpLike load) {
  const Initializer::Relocation &address = *findConstant(load)->relocation;
  Value start = LLVM::AddressOfOp::create(
      builder, loc, ask<SymbolTable>().lookup<LLVM::GlobalOp>(address.symbol));
  return buildOffsetPointer(builder, loc, start, address.addend);
}

//===- Coercion -----------------------------------------------------------===//

Value dxil::buildCoerce(OpBuilder &builder, Location loc, Value value,
                        TypeLike type, Number offset) {
  return dx::CoerceOp::create(builder, loc, Type(type), value, offset.value);
}

uint64_t dxil::getLaneWidth(TypeLike type) {
  bool isPointer = isa<LLVM::LLVMPointerType>(getLaneType(type));
  return getWidth(isPointer ? getAddressType(type) : Type(type));
}

uint64_t dxil::getTotalWidth(TypeLike type) {
  return getLaneWidth(type) * getNumParts(type).value_or(1);
}

bool dxil::isOneLaneOf(Value vector, Value lane) {
  auto type = dyn_cast<VectorType>(vector.getType());
  return type && type.getNumElements() == 1 &&
         type.getElementType() == lane.getType();
}

bool dxil::isInOneLane(Value stored, Value loaded, Number offset) {
  auto type = dyn_cast<VectorType>(stored.getType());
  if (!type || type.isScalable())
    return false;
  uint64_t lane = getLaneWidth(stored);
  return lane % 8 == 0 && 8 * offset % lane + getTotalWidth(loaded) <= lane;
}

int64_t dxil::getBitsBelow(Value stored, Value loaded, uint64_t offset) {
  if (!ask<Layout>().get().isBigEndian())
    return 8 * offset;
  return getWidth(stored) - llvm::alignTo(getWidth(loaded), 8) - 8 * offset;
}
