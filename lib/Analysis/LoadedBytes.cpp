#include "lib/Analysis/LoadedBytes.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;

Value dxil::getAccessedValue(Operation *op) {
  return isa<LLVM::LoadOp>(op) ? op->getResult(0) : op->getOperand(0);
}

static bool isScalarOrVector(Type type) {
  return isa<IntegerType, FloatType, LLVM::LLVMPointerType>(
      getElementTypeOrSelf(type));
}

bool LoadedBytes::isNonIntegral(Type type) {
  return layout.get().isNonIntegralPointerType(
      layout.toLLVM(type)->getScalarType());
}

/// Whether a load has a meaning as some of a run of plain bytes.
bool LoadedBytes::canReadAs(Type loaded, uint64_t offset) {
  return isScalarOrVector(loaded) && !isScalableVector(loaded) &&
         (offset == 0 || layout.bitSize(loaded) % 8 == 0);
}

bool LoadedBytes::canCoerce(Value stored, Type loaded, uint64_t offset) {
  Type type = stored.getType();
  if (type == loaded && offset == 0)
    return true;
  if (!isScalarOrVector(type) || !isScalarOrVector(loaded) ||
      layout.bitSize(type) % 8 != 0)
    return false;
  bool sameSize = layout.get().getTypeSizeInBits(layout.toLLVM(type)) ==
                  layout.get().getTypeSizeInBits(layout.toLLVM(loaded));
  if (isScalableVector(type) ? !sameSize || offset != 0
                             : !canReadAs(loaded, offset))
    return false;
  if (!isNonIntegral(type) && !isNonIntegral(loaded))
    return true;
  if (isNonIntegral(type) && isNonIntegral(loaded) && !sameSize)
    return false;
  return getElementTypeOrSelf(type) == getElementTypeOrSelf(loaded) ||
         isAllZeros(stored);
}

const Initializer *
LoadedBytes::getDefinitiveInitializer(LLVM::GlobalOp global) {
  using LLVM::Linkage;
  auto [entry, isNew] = initializers.try_emplace(global);
  if (isNew && global.getConstant() && !global.getExternallyInitialized() &&
      !llvm::is_contained({Linkage::Weak, Linkage::Linkonce, Linkage::Common,
                           Linkage::ExternWeak, Linkage::Appending},
                          global.getLinkage()))
    if (std::optional<Initializer> initializer = getInitializer(global, layout))
      entry->second = std::make_unique<Initializer>(std::move(*initializer));
  return entry->second.get();
}

std::optional<ConstantBytes>
LoadedBytes::findConstant(Value pointer, uint64_t offset, Type loaded) {
  Address address = addresses.get(pointer);
  std::optional<MemoryObject> object = MemoryObject::of(address.root, symbols);
  if (!object || !object->global || !address.terms.empty() ||
      address.offset < 0 || isResourceRoot(address.root) ||
      !canReadAs(loaded, offset))
    return std::nullopt;
  const Initializer *initializer = getDefinitiveInitializer(object->global);
  uint64_t begin = address.offset + offset, size = layout.storeSize(loaded);
  if (!initializer || begin + size > initializer->bytes.size())
    return std::nullopt;
  for (const Initializer::Relocation &relocation : initializer->relocations) {
    if (relocation.offset >= begin + size ||
        relocation.offset + relocation.size <= begin)
      continue;
    auto target = symbols.lookup<LLVM::GlobalOp>(relocation.symbol);
    if (!target || relocation.offset != begin || relocation.size != size)
      return std::nullopt;
    Type stored =
        LLVM::LLVMPointerType::get(loaded.getContext(), target.getAddrSpace());
    if (stored != loaded && (isNonIntegral(stored) || isNonIntegral(loaded)))
      return std::nullopt;
    return ConstantBytes{initializer, begin, &relocation};
  }
  if (isNonIntegral(loaded) && !initializer->read(begin, size).isZero())
    return std::nullopt;
  return ConstantBytes{initializer, begin, nullptr};
}

bool LoadedBytes::accepts(const AvailableValue &value) {
  Type loaded = LLVM::LoadOp(value.load).getType();
  std::optional<MemoryTransfer> transfer = MemoryTransfer::of(value.source);
  if (!transfer)
    return canCoerce(getAccessedValue(value.source), loaded, value.offset);
  if (!transfer->isFill())
    return findConstant(transfer->source, value.offset, loaded).has_value();
  return canReadAs(loaded, value.offset) &&
         (!isNonIntegral(loaded) || isAllZeros(transfer->source));
}

std::optional<ConstantBytes> LoadedBytes::findConstant(LLVM::LoadOp load) {
  if (MemoryAccess::of(load)->isOrdered())
    return std::nullopt;
  return findConstant(load.getAddr(), 0, load.getType());
}

const AvailableValue *LoadedBytes::findAvailable(LLVM::LoadOp load) {
  auto parent = dyn_cast<LLVM::LLVMFuncOp>(load->getParentOp());
  if (parent && parent != function) {
    function = parent;
    available.clear();
    loadsOfSource.clear();
    for (const AvailableValue &value : findAvailableValues(
             parent, layout, symbols,
             [&](const AvailableValue &value) { return accepts(value); })) {
      available.try_emplace(value.load, value);
      loadsOfSource[value.source].push_back(value.load);
    }
  }
  auto entry = available.find(load);
  return entry == available.end() ? nullptr : &entry->second;
}

void LoadedBytes::notifyOperationErased(Operation *op) {
  available.erase(op);
  auto entry = loadsOfSource.find(op);
  if (entry == loadsOfSource.end())
    return;
  for (Operation *load : entry->second)
    isStale |= available.erase(load);
  loadsOfSource.erase(entry);
}

void LoadedBytes::notifyRoundBegin() {
  if (std::exchange(isStale, false))
    function = nullptr;
}
