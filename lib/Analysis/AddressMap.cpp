#include "lib/Analysis/AddressMap.h"

using namespace mlir;
using namespace mlir::dxil;

AddressMap::AddressMap(Layout &layout, SymbolTable &symbols)
    : layout(layout), symbols(symbols) {
  if (kernel.exists)
    zones = {{kFirstAddress, kFirstSharedAddress},
             {kFirstSharedAddress, kFirstDeviceAddress},
             {kFirstDeviceAddress, kEndOfAddresses}};
  else
    zones = {{kFirstAddress, kEndOfAddresses}};
}

AddressMap::Zone &AddressMap::getZone(const MemoryObject &object) {
  if (!kernel.exists || !object.global || object.getAddressSpace() == 0)
    return zones.front();
  return object.isGroupShared() ? zones[1] : zones[2];
}

std::optional<uint64_t> AddressMap::findExhaustedZone() const {
  for (const Zone &zone : zones)
    if (zone.next >= zone.end)
      return llvm::PowerOf2Ceil(zone.end - zone.begin);
  return std::nullopt;
}

uint64_t AddressMap::expose(const MemoryObject &object) {
  auto [entry, isNew] =
      rangeNumbers.try_emplace(object.getKey(), ranges.size());
  if (!isNew)
    return ranges[entry->second].base;
  uint64_t alignment = kMinAlignment;
  if (LLVM::GlobalOp global = object.global)
    alignment = std::max(alignment, global.getAlignment().value_or(1));
  else if (auto alloca = object.local.getDefiningOp<LLVM::AllocaOp>())
    alignment = std::max(alignment, alloca.getAlignment().value_or(1));
  Type type = object.getDeclaredType();
  uint64_t size = type ? layout.allocSize(type) : kParameterBytes;
  uint64_t below = type ? 0 : size;
  Zone &zone = getZone(object);
  uint64_t base = llvm::alignTo(zone.next + below, alignment);
  // The gap keeps the address past the end from being the next object's.
  zone.next = base + size + kMinAlignment;
  ranges.push_back({object, base, base - below});
  return base;
}

uint64_t AddressMap::expose(StringAttr symbol) {
  if (auto global = symbols.lookup<LLVM::GlobalOp>(symbol))
    return expose(MemoryObject{global, nullptr});
  uint64_t &next = zones.front().next;
  auto [entry, isNew] = functionAddresses.try_emplace(symbol, next);
  if (isNew)
    next += kMinAlignment;
  return entry->second;
}

std::optional<uint64_t> AddressMap::exposeRoot(Value root) {
  if (std::optional<uint64_t> base = kernel.findBufferAddress(root)) {
    Value handle = root.getDefiningOp()->getOperand(0);
    if (bufferNumbers.try_emplace(*base, ranges.size()).second)
      ranges.push_back({{nullptr, handle}, *base, *base});
    return base;
  }
  if (isResourceRoot(root))
    return std::nullopt;
  if (auto symbol = root.getDefiningOp<LLVM::AddressOfOp>())
    return expose(symbol.getGlobalNameAttr().getAttr());
  if (std::optional<MemoryObject> object = MemoryObject::of(root, symbols))
    return expose(*object);
  return std::nullopt;
}

uint64_t AddressMap::exposeIn(LLVM::GlobalOp holder, StringAttr symbol) {
  uint64_t address = expose(symbol);
  if (auto global = symbols.lookup<LLVM::GlobalOp>(symbol))
    held[MemoryObject{holder, nullptr}.getKey()].push_back(
        rangeNumbers.at(MemoryObject{global, nullptr}.getKey()));
  return address;
}

std::optional<unsigned> AddressMap::find(Value root) const {
  if (std::optional<uint64_t> base = kernel.findBufferAddress(root))
    return bufferNumbers.at(*base);
  if (std::optional<MemoryObject> object = MemoryObject::of(root, symbols))
    return rangeNumbers.at(object->getKey());
  return std::nullopt;
}
