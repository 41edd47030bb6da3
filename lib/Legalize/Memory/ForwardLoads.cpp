#include "lib/Analysis/AvailableValues.h"
#include "lib/Analysis/Constants.h"
#include "lib/Legalize/ControlFlow.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Legalize/Memory/Support.h"

using namespace mlir;
using namespace mlir::dxil;

// Replaces each load of available bytes by glue, which patterns/Coerce.td ends.

namespace {

/// Bytes of a global whose value nothing can change.
struct ConstantBytes {
  const Initializer *initializer;
  uint64_t offset;
  /// Set if the bytes are exactly an address.
  const Initializer::Relocation *relocation;
};

class Forwarder {
public:
  Forwarder(ModuleOp module, RewriterBase &rewriter)
      : rewriter(rewriter), layout(module), addresses(layout), symbols(module) {
  }

  bool run(LLVM::LLVMFuncOp function);

private:
  bool isNonIntegral(Type type);
  bool canReadAs(Type loaded, uint64_t offset);
  bool canCoerce(Value stored, Type loaded, uint64_t offset);
  const Initializer *getDefinitiveInitializer(LLVM::GlobalOp global);
  std::optional<ConstantBytes> findConstant(Value pointer, uint64_t offset,
                                            Type loaded);
  bool accepts(const AvailableValue &value);

  Value buildConstant(const ConstantBytes &bytes, LLVM::LoadOp load);
  Value buildValue(const AvailableValue &value);

  RewriterBase &rewriter;
  Layout layout;
  AddressAnalysis addresses;
  SymbolTable symbols;
  DenseMap<Operation *, std::unique_ptr<Initializer>> initializers;
};

} // namespace

/// The value that a store writes or a load reads.
static Value getAccessedValue(Operation *op) {
  return isa<LLVM::LoadOp>(op) ? op->getResult(0) : op->getOperand(0);
}

static bool isScalarOrVector(Type type) {
  return isa<IntegerType, FloatType, LLVM::LLVMPointerType>(
      getElementTypeOrSelf(type));
}

bool Forwarder::isNonIntegral(Type type) {
  return layout.get().isNonIntegralPointerType(
      layout.toLLVM(type)->getScalarType());
}

/// Whether a load has a meaning as some of a run of plain bytes.
bool Forwarder::canReadAs(Type loaded, uint64_t offset) {
  return isScalarOrVector(loaded) && !isScalableVector(loaded) &&
         (offset == 0 || layout.bitSize(loaded) % 8 == 0);
}

bool Forwarder::canCoerce(Value stored, Type loaded, uint64_t offset) {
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

const Initializer *Forwarder::getDefinitiveInitializer(LLVM::GlobalOp global) {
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
Forwarder::findConstant(Value pointer, uint64_t offset, Type loaded) {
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

bool Forwarder::accepts(const AvailableValue &value) {
  Type loaded = LLVM::LoadOp(value.load).getType();
  std::optional<MemoryTransfer> transfer = MemoryTransfer::of(value.source);
  if (!transfer)
    return canCoerce(getAccessedValue(value.source), loaded, value.offset);
  if (!transfer->isFill())
    return findConstant(transfer->source, value.offset, loaded).has_value();
  return canReadAs(loaded, value.offset) &&
         (!isNonIntegral(loaded) || isAllZeros(transfer->source));
}

Value Forwarder::buildConstant(const ConstantBytes &bytes, LLVM::LoadOp load) {
  Location loc = load.getLoc();
  Value value;
  if (const Initializer::Relocation *relocation = bytes.relocation) {
    value = LLVM::AddressOfOp::create(
        rewriter, loc, symbols.lookup<LLVM::GlobalOp>(relocation->symbol));
    if (relocation->addend != 0)
      value = buildBytePointer(
          rewriter, loc, value,
          buildInt(rewriter, loc, getAddressType(value), relocation->addend));
  } else {
    APInt bits =
        bytes.initializer->read(bytes.offset, layout.storeSize(load.getType()));
    value = buildInt(rewriter, loc, rewriter.getIntegerType(bits.getBitWidth()),
                     bits);
  }
  return dx::CoerceOp::create(rewriter, loc, load.getType(), value, 0);
}

Value Forwarder::buildValue(const AvailableValue &value) {
  LLVM::LoadOp load = value.load;
  std::optional<MemoryTransfer> transfer = MemoryTransfer::of(value.source);
  if (!transfer)
    return dx::CoerceOp::create(rewriter, load.getLoc(), load.getType(),
                                getAccessedValue(value.source), value.offset);
  if (transfer->isFill())
    return dx::RepeatByteOp::create(rewriter, load.getLoc(), load.getType(),
                                    transfer->source);
  return buildConstant(
      *findConstant(transfer->source, value.offset, load.getType()), load);
}

bool Forwarder::run(LLVM::LLVMFuncOp function) {
  // All glue is made before any load goes, as the analyses remember loads.
  llvm::MapVector<Operation *, Value> replacements;
  for (const AvailableValue &value : findAvailableValues(
           function, layout, symbols,
           [&](const AvailableValue &value) { return accepts(value); })) {
    rewriter.setInsertionPoint(value.load);
    replacements[value.load] = buildValue(value);
  }
  function.walk([&](LLVM::LoadOp load) {
    if (replacements.contains(load) || MemoryAccess::of(load)->isOrdered())
      return;
    rewriter.setInsertionPoint(load);
    if (std::optional<ConstantBytes> bytes =
            findConstant(load.getAddr(), 0, load.getType()))
      replacements[load] = buildConstant(*bytes, load);
  });
  for (auto [load, value] : replacements)
    rewriter.replaceOp(load, value);
  addresses.clear();
  return !replacements.empty();
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  if (!containsOp<LLVM::LoadOp>(module))
    return StepResult::Unchanged;
  Forwarder forwarder(module, rewriter);
  bool changed = false;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    if (!function.isExternal())
      changed |= forwarder.run(function);
  return changedIf(changed);
}

constexpr Step dxil::forwardLoads{
    "ForwardLoads", run,
    "a load of bytes that are at hand => coerce(those bytes)"};
