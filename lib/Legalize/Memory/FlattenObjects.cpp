#include "lib/Analysis/Constants.h"
#include "lib/Analysis/ResourceAccess.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Memory/ObjectPlan.h"
#include "lib/Legalize/Memory/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

struct Object {
  MemoryObject memory;
  uint64_t size = 0;
  SmallVector<ObjectAccess, 0> accesses;
  /// The arguments of calls that point into it, each as an access to a word.
  SmallVector<std::pair<OpOperand *, ObjectAccess>, 0> loans;
  /// Each pointer to its start, which for a global may be many.
  SetVector<Value> roots;
  ObjectPlan plan;
  /// What stands for each column.
  SmallVector<MemoryObject, 1> storage;
};

class Flattener {
public:
  Flattener(ModuleOp module, RewriterBase &rewriter)
      : module(module), rewriter(rewriter), symbols(module) {}

  StepResult run();

private:
  /// The length that a parameter's array has if a run-time index reaches it.
  static constexpr uint64_t kOpenParameterBytes = 1 << 26;

  LogicalResult collect(Operation *op, AddressAnalysis &addresses);
  void collectLoans(LLVM::CallOp call, AddressAnalysis &addresses);
  LogicalResult measure(Object &object);
  LogicalResult createGlobals(Object &object);
  void createAllocas(Object &object);
  Value buildPointer(const Object &object, const ObjectAccess &access);
  void rewriteAsElement(const Object &object, const ObjectAccess &access);
  void pointIntoWord(const Object &object, const ObjectAccess &access);
  LogicalResult rewrite(const Object &object, const ObjectAccess &access);
  LogicalResult erasePointers(const Object &object);

  ModuleOp module;
  RewriterBase &rewriter;
  Layout &layout = ask<Layout>();
  SymbolTable symbols;
  llvm::MapVector<const void *, Object> objects;
  SmallVector<Operation *> outOfBounds;
  /// Rewritten accesses and their values. An access may be another's index, so
  /// none is replaced until all are rewritten.
  SmallVector<std::pair<Operation *, Value>> replacements;
};

} // namespace

static Type getStorageType(const Column &column) {
  return column.isScalar
             ? column.element
             : LLVM::LLVMArrayType::get(column.element, column.count);
}

/// Whether a debugger could still find the variable's bytes where they were.
static bool keepsLayout(const ObjectPlan &plan) {
  const Column &column = plan.columns.front();
  return plan.columns.size() == 1 && column.start == 0 &&
         (column.isScalar || getWidth(column.element) == 8 * column.stride);
}

void Flattener::collectLoans(LLVM::CallOp call, AddressAnalysis &addresses) {
  for (OpOperand &argument : call->getOpOperands()) {
    if (!isInAddressSpace(argument.get(), 0))
      continue;
    Address address = addresses.get(argument.get());
    std::optional<MemoryObject> memory =
        MemoryObject::of(address.root, symbols);
    if (!memory || memory->isParameter() || memory->getAddressSpace() != 0 ||
        address.alignment() < kWordBytes)
      continue;
    Object &object =
        objects.try_emplace(memory->getKey(), Object{*memory}).first->second;
    object.roots.insert(address.root);
    object.loans.push_back(
        {&argument,
         {call, address, rewriter.getI32Type(), kWordBytes, kWordBytes}});
  }
}

LogicalResult Flattener::collect(Operation *op, AddressAnalysis &addresses) {
  if (auto call = dyn_cast<LLVM::CallOp>(op))
    collectLoans(call, addresses);
  if (auto symbol = dyn_cast<LLVM::AddressOfOp>(op)) {
    if (std::optional<MemoryObject> memory = MemoryObject::of(symbol, symbols))
      objects.try_emplace(memory->getKey(), Object{*memory})
          .first->second.roots.insert(symbol);
    return success();
  }
  std::optional<MemoryAccess> access = MemoryAccess::of(op);
  if (!access)
    return success();
  Address address = addresses.get(access->pointer->get());
  if (isResourceRoot(address.root))
    return success();
  std::optional<MemoryObject> memory = MemoryObject::of(address.root, symbols);
  if (!memory)
    return emitError(op->getLoc(),
                     "DXIL needs to know which object this pointer leads to");
  if (!access->type.isIntOrFloat())
    return emitError(op->getLoc(), "DXIL cannot keep ")
           << access->type << " in memory";
  if (access->isAtomic() && !memory->isGroupShared() &&
      !isPrivate(address.root))
    return emitError(op->getLoc(),
                     "DXIL has no atomic operation in address space ")
           << memory->getAddressSpace() << "; use a buffer";

  Object &object =
      objects.try_emplace(memory->getKey(), Object{*memory}).first->second;
  object.roots.insert(address.root);
  // Every object starts at a well aligned address, so what an access promises
  // of its address holds of its offset. The offset itself is surer, if known.
  uint64_t alignment = address.alignment();
  if (!address.terms.empty() &&
      address.offset % llvm::MinAlign(address.period(), 16) == 0)
    alignment = std::max(alignment, access->alignment);
  object.accesses.push_back(
      {op, address, access->type, layout.storeSize(access->type), alignment});
  return success();
}

LogicalResult Flattener::measure(Object &object) {
  Type type = object.memory.isParameter() ? object.memory.getPassedType()
                                          : object.memory.getDeclaredType();
  if (object.memory.isParameter() && (!type || object.memory.isGroupShared())) {
    for (const ObjectAccess &access : object.accesses) {
      bool isConstant = access.address.terms.empty();
      if (isConstant && !llvm::isUInt<26>(access.address.offset))
        return emitError(access.op->getLoc(),
                         "a constant offset from a pointer parameter must be "
                         "from 0 to 64 MiB");
      if (object.memory.isGroupShared() &&
          (!isConstant || access.address.offset != 0))
        return emitError(access.op->getLoc(),
                         "DXIL cannot step from a groupshared pointer "
                         "parameter; name the variable, and pass an index");
      object.size =
          std::max(object.size, isConstant ? access.address.offset + access.size
                                           : kOpenParameterBytes);
    }
    return success();
  }
  if (!type)
    return emitError(object.memory.getLoc(),
                     "DXIL has no alloca of variable size");
  object.size = layout.allocSize(type);
  LLVM::GlobalOp global = object.memory.global;
  if (global && object.size == 0 && !object.accesses.empty() &&
      !getInitializer(global, layout))
    return emitError(object.accesses.front().op->getLoc(),
                     "DXIL needs the size of '")
           << global.getSymName() << "'";
  llvm::erase_if(object.accesses, [&](const ObjectAccess &access) {
    bool isOutside = access.size > object.size ||
                     (access.address.terms.empty() &&
                      static_cast<uint64_t>(access.address.offset) >
                          object.size - access.size);
    if (isOutside)
      outOfBounds.push_back(access.op);
    return isOutside;
  });
  return success();
}

static Attribute getInitialValue(const Column &column,
                                 const Initializer &initializer) {
  unsigned width = getWidth(column.element);
  auto read = [&](uint64_t index) {
    uint64_t offset = column.start + index * column.stride;
    return initializer
        .read(offset, std::min(column.size, initializer.bytes.size() - offset))
        .zext(width);
  };
  if (column.isScalar)
    return getNumberAttr(column.element, read(0));
  auto type = RankedTensorType::get(column.count, getBitsType(column.element));
  return DenseElementsAttr::get(
             type, llvm::map_to_vector(llvm::seq(column.count), read))
      .bitcast(column.element);
}

LogicalResult Flattener::createGlobals(Object &object) {
  LLVM::GlobalOp old = object.memory.global;
  bool isShared = object.memory.isGroupShared();
  std::optional<Initializer> initializer = getInitializer(old, layout);
  if (!initializer && (old.getValueOrNull() || old.getInitializerBlock()))
    return emitError(old.getLoc(),
                     "only a linker could compute the initializer of '")
           << old.getSymName() << "'";
  if (!initializer && !isShared &&
      old.getLinkage() != LLVM::Linkage::Internal &&
      old.getLinkage() != LLVM::Linkage::Private)
    return emitError(object.accesses.empty()
                         ? old.getLoc()
                         : object.accesses.front().op->getLoc(),
                     "the global '")
           << old.getSymName()
           << "' is not defined, and DXIL links no variables";

  llvm::BitVector isWritten(object.plan.columns.size(), !object.loans.empty());
  for (const ObjectAccess &access : object.accesses)
    if (!isa<LLVM::LoadOp>(access.op))
      isWritten.set(object.plan.find(access));
  symbols.remove(old);
  rewriter.setInsertionPoint(old);
  for (auto [number, column] : llvm::enumerate(object.plan.columns)) {
    std::string name = old.getSymName().str();
    if (object.plan.columns.size() > 1)
      name += "." + std::to_string(column.start);
    Attribute value;
    if (initializer && initializer->isDefined)
      value = getInitialValue(column, *initializer);
    auto global = LLVM::GlobalOp::create(
        rewriter, old.getLoc(), getStorageType(column),
        value && !isShared && !isWritten[number],
        isShared ? LLVM::Linkage::External : LLVM::Linkage::Internal, name,
        value, getWidth(column.element) / 8,
        isShared ? kGroupSharedAddressSpace : 0);
    if (keepsLayout(object.plan))
      global.setDbgExprsAttr(old.getDbgExprsAttr());
    symbols.insert(global);
    object.storage.push_back({global, nullptr});
  }
  return success();
}

void Flattener::createAllocas(Object &object) {
  rewriter.setInsertionPointToStart(
      &object.memory.local.getParentRegion()->front());
  for (const Column &column : object.plan.columns) {
    Value alloca =
        buildAlloca(rewriter, object.memory.getLoc(), getStorageType(column));
    alloca.getDefiningOp<LLVM::AllocaOp>().setAlignment(
        getWidth(column.element) / 8);
    object.storage.push_back({nullptr, alloca});
  }
}

Value Flattener::buildPointer(const Object &object,
                              const ObjectAccess &access) {
  Location loc = access.op->getLoc();
  unsigned number = object.plan.find(access);
  const Column &column = object.plan.columns[number];
  Value base = object.storage[number].buildPointer(rewriter, loc);
  if (column.isScalar)
    return base;
  Type i32 = rewriter.getI32Type();
  Address address = access.address;
  address.offset -= column.start;
  Value index;
  auto stride = static_cast<int64_t>(column.stride);
  if (address.offset % stride == 0 && address.period() % stride == 0) {
    index = buildOffset(rewriter, loc, i32, address, stride);
  } else {
    // Whole elements are added after the shift, which neighbours then share.
    // Only a sum that overflows could tell, and it is far out of any object.
    int64_t elements =
        llvm::isInt<28>(address.offset) ? address.offset / stride : 0;
    address.offset -= elements * stride;
    index = LLVM::AShrOp::create(
        rewriter, loc, buildOffset(rewriter, loc, i32, address),
        buildInt(rewriter, loc, i32, llvm::Log2_64(stride)));
    if (elements != 0)
      index = LLVM::AddOp::create(rewriter, loc, index,
                                  buildInt(rewriter, loc, i32, elements));
  }
  return buildElementPointer(rewriter, loc, base, column.element, column.count,
                             index, access.isInBounds());
}

void Flattener::rewriteAsElement(const Object &object,
                                 const ObjectAccess &access) {
  Location loc = access.op->getLoc();
  MemoryAccess old = *MemoryAccess::of(access.op);
  Type element = object.plan.columns[object.plan.find(access)].element;
  unsigned alignment = getWidth(element) / 8;
  Value pointer = buildPointer(object, access);
  if (old.isAtomicUpdate())
    return rewriter.modifyOpInPlace(access.op,
                                    [&] { old.pointer->set(pointer); });

  // Other threads may change groupshared memory between two atomic accesses.
  bool isVolatile =
      old.isVolatile() || (old.isAtomic() && object.memory.isGroupShared());
  Type bits = element == access.type ? element : getBitsType(access.type);
  Value value;
  if (auto store = dyn_cast<LLVM::StoreOp>(access.op)) {
    value = buildCast(rewriter, loc, "llvm.bitcast", store.getValue(), bits);
    // No load reads more than `size` bytes of the element.
    value = buildCast(rewriter, loc,
                      getWidth(bits) % 8 == 0 ? "dx.anyext" : "llvm.zext",
                      value, element);
    LLVM::StoreOp::create(rewriter, loc, value, pointer, alignment, isVolatile);
    value = nullptr;
  } else {
    value = LLVM::LoadOp::create(rewriter, loc, element, pointer, alignment,
                                 isVolatile);
    value = buildCast(rewriter, loc, "llvm.trunc", value, bits);
    value = buildCast(rewriter, loc, "llvm.bitcast", value, access.type);
  }
  replacements.push_back({access.op, value});
}

/// Leaves the access to the rules of PartOfAtomicWord.td.
void Flattener::pointIntoWord(const Object &object,
                              const ObjectAccess &access) {
  Location loc = access.op->getLoc();
  Value offset =
      buildOffset(rewriter, loc, rewriter.getI32Type(), access.address);
  Value byte = LLVM::AndOp::create(
      rewriter, loc, offset,
      buildInt(rewriter, loc, offset, object.plan.columns.front().size - 1));
  Value pointer =
      buildBytePointer(rewriter, loc, buildPointer(object, access), byte);
  rewriter.modifyOpInPlace(access.op, [&] {
    MemoryAccess::of(access.op)->pointer->set(pointer);
    access.op->setAttr("alignment",
                       rewriter.getI64IntegerAttr(llvm::bit_ceil(access.size)));
  });
}

LogicalResult Flattener::rewrite(const Object &object,
                                 const ObjectAccess &access) {
  Location loc = access.op->getLoc();
  rewriter.setInsertionPoint(access.op);
  const Column &column = object.plan.columns[object.plan.find(access)];
  bool isElement = !object.plan.isWords || (access.size == column.size &&
                                            access.alignment >= column.size);
  MemoryAccess old = *MemoryAccess::of(access.op);
  bool isShared = object.memory.isGroupShared();
  bool hasLongWords = object.plan.isWords && column.size > kWordBytes;
  if (!isElement && isShared && (old.isOrdered() || hasLongWords) &&
      access.size <= std::min(access.alignment, column.size)) {
    pointIntoWord(object, access);
    return success();
  }
  if (isElement ? old.isAtomicUpdate() && column.element != access.type
                : hasLongWords || old.isAtomicUpdate() ||
                      (old.isAtomic() && isShared))
    return emitError(loc,
                     "an atomic operation must be aligned and have at most "
                     "64 bits, and no smaller or unaligned access may "
                     "overlap one of 64");
  if (isElement) {
    rewriteAsElement(object, access);
    return success();
  }
  Value array = object.storage.front().buildPointer(rewriter, loc);
  Value offset =
      buildOffset(rewriter, loc, rewriter.getI32Type(), access.address);
  Operation *made = nullptr;
  if (auto store = dyn_cast<LLVM::StoreOp>(access.op))
    made = dx::WriteOp::create(rewriter, loc, store.getValue(), array, offset,
                               access.alignment, column.count);
  else
    made = dx::ReadOp::create(rewriter, loc, access.type, array, offset,
                              access.alignment, column.count);
  if (old.isVolatile())
    made->setDiscardableAttr(dx::kVolatileAttrName, rewriter.getUnitAttr());
  replacements.push_back(
      {access.op, made->getNumResults() ? made->getResult(0) : Value()});
  return success();
}

/// Erases what is left of the pointers to the old object.
LogicalResult Flattener::erasePointers(const Object &object) {
  if (object.memory.isParameter())
    return success();
  SetVector<Operation *> dead;
  for (Value root : object.roots)
    dead.insert(root.getDefiningOp());
  for (size_t next = 0; next < dead.size(); ++next) {
    Operation *op = dead[next];
    for (Operation *user : llvm::to_vector(op->getUsers())) {
      if (isa<LLVM::DbgDeclareOp>(user) && isa<LLVM::AllocaOp>(op) &&
          !object.storage.empty() && keepsLayout(object.plan)) {
        rewriter.modifyOpInPlace(
            user, [&] { user->setOperand(0, object.storage.front().local); });
      } else if (isa<LLVM::GEPOp, LLVM::AddrSpaceCastOp, LLVM::BitcastOp,
                     LLVM::DbgDeclareOp, LLVM::DbgValueOp,
                     LLVM::LifetimeStartOp, LLVM::LifetimeEndOp>(user)) {
        dead.insert(user);
      } else {
        return emitError(user->getLoc(), "DXIL cannot pass a pointer to '")
               << user->getName() << "'";
      }
    }
  }
  for (Operation *op : llvm::reverse(dead))
    rewriter.eraseOp(op);
  if (object.memory.global)
    rewriter.eraseOp(object.memory.global);
  return success();
}

StepResult Flattener::run() {
  AddressAnalysis addresses(layout);
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Operation &op : function.getBody().getOps())
      if (failed(collect(&op, addresses)))
        return StepResult::Failed;

  SmallVector<Object *> flattened;
  for (Object &object : llvm::make_second_range(objects)) {
    if (failed(measure(object)))
      return StepResult::Failed;
    if (object.accesses.empty() && object.loans.empty())
      continue;
    // A callee expects each byte where the declared type has it.
    object.plan =
        object.loans.empty()
            ? planObject(object.memory, object.size, object.accesses)
            : planWords(object.memory, std::max<uint64_t>(object.size, 1), {});
    if (object.memory.isParameter())
      object.storage.push_back(object.memory);
    else if (!object.memory.global)
      createAllocas(object);
    else if (failed(createGlobals(object)))
      return StepResult::Failed;
    for (const ObjectAccess &access : object.accesses)
      if (failed(rewrite(object, access)))
        return StepResult::Failed;
    for (auto &[argument, access] : object.loans) {
      rewriter.setInsertionPoint(access.op);
      Value pointer = buildPointer(object, access);
      rewriter.modifyOpInPlace(access.op, [&] { argument->set(pointer); });
    }
    flattened.push_back(&object);
  }
  for (auto [op, value] : replacements)
    rewriter.replaceOp(op, value ? ValueRange(value) : ValueRange());
  for (Operation *op : outOfBounds)
    eraseUndefinedAccess(op, rewriter);
  for (Object *object : flattened)
    if (failed(erasePointers(*object)))
      return StepResult::Failed;
  return changedIf(!flattened.empty() || !outOfBounds.empty());
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  if (!containsOp<LLVM::LoadOp, LLVM::StoreOp, LLVM::AtomicRMWOp,
                  LLVM::AtomicCmpXchgOp, LLVM::CallOp>(module))
    return StepResult::Unchanged;
  return Flattener(module, rewriter).run();
}

constexpr Step dxil::kFlattenObjects{
    "FlattenObjects", run,
    "an alloca or a global => flat arrays of legal scalars"};
