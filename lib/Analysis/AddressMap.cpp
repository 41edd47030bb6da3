#include "lib/Analysis/AddressMap.h"

using namespace mlir;
using namespace mlir::dxil;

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
  uint64_t base = llvm::alignTo(nextAddress + below, alignment);
  // The gap keeps the address past the end from being the next object's.
  nextAddress = base + size + kMinAlignment;
  ranges.push_back({object, base, base - below});
  return base;
}

uint64_t AddressMap::expose(StringAttr symbol) {
  if (auto global = symbols.lookup<LLVM::GlobalOp>(symbol))
    return expose(MemoryObject{global, nullptr});
  auto [entry, isNew] = functionAddresses.try_emplace(symbol, nextAddress);
  if (isNew)
    nextAddress += kMinAlignment;
  return entry->second;
}

uint64_t AddressMap::exposeIn(LLVM::GlobalOp holder, StringAttr symbol) {
  uint64_t address = expose(symbol);
  if (auto global = symbols.lookup<LLVM::GlobalOp>(symbol))
    held[MemoryObject{holder, nullptr}.getKey()].push_back(
        find({global, nullptr}));
  return address;
}
