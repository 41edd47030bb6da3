#include "lib/Prelude/Builtins.h"

#include "dialect/DX/Resources.h"
#include "lib/Prelude/Facts.h"
#include "lib/Prelude/Flags.h"
#include "lib/Prelude/Pointers.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

using LLVM::AtomicOrdering;

//===- Names and shapes ---------------------------------------------------===//

namespace {
/// `_Z7barrierj` has the name "barrier" and the parameters "j".
struct Mangled {
  StringRef name;
  StringRef parameters;
};
} // namespace

static Mangled splitCallee(Operation *op) {
  auto call = dyn_cast<LLVM::CallOp>(op);
  StringRef rest = call ? call.getCallee().value_or("") : "";
  size_t length = 0;
  if (!rest.consume_front("_Z") || rest.consumeInteger(10, length))
    return {rest, ""};
  return {rest.take_front(length), rest.substr(length)};
}

static bool hasName(Operation *op, StringRef names) {
  StringRef own = splitCallee(op).name;
  int64_t index = 0;
  return llvm::any_of(llvm::split(names, ','), [&](StringRef name) {
    return noteIf(own.empty() ? callsIntrinsic(op, name) : own == name,
                  {.kind = Fact::Builtin, .n = index++, .text = names});
  });
}

/// `common` is the type that `k`, `f` and `n` have stood for so far.
static bool fitsLetter(Type type, char letter, Type &common) {
  bool isWhole = type.isInteger(8) || type.isInteger(16) ||
                 type.isInteger(32) || type.isInteger(64);
  bool isReal = type.isF16() || type.isF32() || type.isF64();
  switch (letter) {
  case 'b':
    return type.isInteger(1);
  case 'w':
    return type.isInteger(32);
  case 'i':
    return isWhole;
  case 'p':
    return isa<LLVM::LLVMPointerType>(type);
  case 'q':
    return type == VectorType::get(4, IntegerType::get(type.getContext(), 32));
  case 's':
    return dx::getLoadedType(type) != type &&
           fitsLetter(dx::getLoadedType(type), 'n', common);
  case 'k':
  case 'f':
  case 'n':
    common = common ? common : type;
    return type == common &&
           ((isWhole && letter != 'f') || (isReal && letter != 'k'));
  default:
    return false;
  }
}

bool dxil::hasShape(OpLike op, StringRef shape) {
  auto [results, operands] = shape.split(':');
  bool mayHaveMore = operands.consume_back("*");
  if (op->getNumResults() != results.size() ||
      op->getNumOperands() < operands.size() ||
      (op->getNumOperands() > operands.size() && !mayHaveMore))
    return false;
  Type common;
  for (auto [index, type] : llvm::enumerate(op->getOperandTypes()))
    if (!fitsLetter(type, index < operands.size() ? operands[index] : 'w',
                    common))
      return false;
  return results.empty() ||
         fitsLetter(op->getResult(0).getType(), results.front(), common);
}

bool dxil::namesBuiltin(OpLike op, StringRef names) {
  if (!hasName(op, names))
    return false;
  auto call = dyn_cast<LLVM::CallOp>(op.op);
  auto callee = call ? ask<SymbolTable>().lookup<LLVM::LLVMFuncOp>(
                           call.getCalleeAttr().getAttr())
                     : nullptr;
  return !callee || callee.isExternal();
}

bool dxil::takesSignedIntegers(OpLike call) {
  StringRef type = splitCallee(call).parameters;
  if (type.consume_front("P")) {
    if (type.consume_front("U3AS"))
      type = type.substr(1);
    type = type.ltrim("rVK");
    type.consume_front("U7_Atomic");
  }
  return !type.empty() && StringRef("acsilx").contains(type.front());
}

//===- Groups -------------------------------------------------------------===//

bool dxil::hasWavesOf(Number size) {
  return noteIf(ask<Kernel>().waveSize == size,
                {.kind = Fact::WaveSize, .n = size});
}

Value dxil::buildGroupSize(OpBuilder &builder, Location loc, Number axis) {
  Value size = buildInt(builder, loc, builder.getI32Type(),
                        ask<Kernel>().groupSize[axis]);
  return noteMade({Fact::GroupSize, size, {}, axis});
}

/// A constant if it has a `text`, and else in groupshared memory.
static Value buildAddressOfHelper(OpBuilder &builder, Location loc,
                                  StringRef name, Type type, StringAttr text) {
  auto &symbols = ask<SymbolTable>();
  unsigned space = text ? 0 : kGroupSharedAddressSpace;
  auto global = symbols.lookup<LLVM::GlobalOp>(name);
  if (!global || global.getType() != type || global.getAddrSpace() != space) {
    // The driver is at work on one function, and must hear of no other op.
    OpBuilder unheard(builder.getContext());
    global = LLVM::GlobalOp::create(
        unheard, loc, type, /*isConstant=*/text != nullptr,
        text ? LLVM::Linkage::Private : LLVM::Linkage::External, name, text,
        /*alignment=*/text ? 0 : getWidth(type) / 8, space);
    symbols.insert(global, symbols.getOp()->getRegion(0).front().begin());
  }
  return LLVM::AddressOfOp::create(builder, loc, global);
}

Value dxil::buildGroupScratch(OpBuilder &builder, Location loc, TypeLike type) {
  std::string name = "group.scratch.";
  llvm::raw_string_ostream(name) << type;
  return buildAddressOfHelper(builder, loc, name, type, /*text=*/nullptr);
}

Value dxil::buildGroupCount(OpBuilder &builder, Location loc, Number axis) {
  Type word = builder.getI32Type();
  auto number = [&](int64_t value) {
    return buildInt(builder, loc, word, value);
  };
  StringAttr name = builder.getStringAttr("GroupCounts");
  Value label = buildAddressOfHelper(
      builder, loc, "group.counts",
      LLVM::LLVMArrayType::get(builder.getI8Type(), name.size()), name);
  Type type = LLVM::LLVMTargetExtType::get(
      builder.getContext(), "dx.CBuffer",
      LLVM::LLVMStructType::getLiteral(builder.getContext(),
                                       {word, word, word}),
      {});
  Value handle = buildOp(
      builder, loc, dx::HandleFromBindingOp::getOperationName(), type,
      {number(kGroupCountSpace), number(0), number(1), number(0), label});
  Value counts = dx::GetBasePointerOp::create(
      builder, loc, getPointerType(builder, loc, 0), handle);
  return LLVM::LoadOp::create(
      builder, loc, word, buildOffsetPointer(builder, loc, counts, 4 * axis),
      /*alignment=*/4);
}

LLVM::ICmpPredicateAttr
dxil::getSignedPredicate(LLVM::ICmpPredicateAttr predicate) {
  using enum LLVM::ICmpPredicate;
  for (auto [from, to] : {std::pair(ult, slt), std::pair(ule, sle),
                          std::pair(ugt, sgt), std::pair(uge, sge)})
    if (predicate.getValue() == from)
      return LLVM::ICmpPredicateAttr::get(predicate.getContext(), to);
  return predicate;
}

//===- Atomics ------------------------------------------------------------===//

static bool namesScope(Operation *call) {
  return splitCallee(call).parameters.ends_with("12memory_scope") &&
         call->getNumOperands() > 0;
}

static StringRef getCalledScope(Operation *call) {
  // OpenCL's numbers.
  enum : uint8_t { WorkItem = 0, WorkGroup = 1, SubGroup = 4 };
  if (!namesScope(call))
    return "";
  Value scope = call->getOperands().back();
  if (isIntEqual(scope, WorkItem))
    return kThreadScope;
  bool isGroup = isIntEqual(scope, WorkGroup) || isIntEqual(scope, SubGroup);
  return isGroup ? StringRef(kGroupScope) : "";
}

bool dxil::hasDeviceScope(OpLike call) {
  return namesScope(call) && getCalledScope(call).empty();
}

/// The last of the call's orderings, or the one `earlier` than that. One that
/// is not among the `allowed` gives way to the strongest.
static AtomicOrdering getCalledOrdering(Operation *call, unsigned earlier,
                                        ArrayRef<AtomicOrdering> allowed) {
  StringRef parameters = splitCallee(call).parameters;
  // The builtins from before OpenCL 2.0, and CUDA's, order nothing.
  if (!parameters.contains("_Atomic"))
    return AtomicOrdering::monotonic;
  unsigned after = earlier + namesScope(call);
  if (!parameters.contains("12memory_order") || after >= call->getNumOperands())
    return AtomicOrdering::seq_cst;
  Value order = call->getOperands().drop_back(after).back();
  using enum AtomicOrdering;
  // By OpenCL's numbers, of which 1 is `consume`.
  constexpr AtomicOrdering kOrderings[] = {monotonic, acquire, acquire, release,
                                           acq_rel};
  for (auto [number, ordering] : llvm::enumerate(kOrderings))
    if (isIntEqual(order, number) &&
        (ordering == monotonic || llvm::is_contained(allowed, ordering)))
      return ordering;
  return seq_cst;
}

constexpr AtomicOrdering kUpdateOrderings[] = {
    AtomicOrdering::acquire, AtomicOrdering::release, AtomicOrdering::acq_rel};

Value dxil::buildCalledUpdate(OpBuilder &builder, Location loc, OpLike call,
                              LLVM::AtomicBinOp kind, Value pointer,
                              Value value) {
  return LLVM::AtomicRMWOp::create(builder, loc, kind, pointer, value,
                                   getCalledOrdering(call, 0, kUpdateOrderings),
                                   getCalledScope(call), getWidth(value) / 8);
}

Value dxil::buildCalledExchange(OpBuilder &builder, Location loc, OpLike call,
                                Value pointer, Value expected, Value value) {
  Value outcome = LLVM::AtomicCmpXchgOp::create(
      builder, loc, pointer, expected, value,
      getCalledOrdering(call, 1, kUpdateOrderings),
      getCalledOrdering(call, 0, AtomicOrdering::acquire), getCalledScope(call),
      getWidth(value) / 8);
  return buildPart(builder, loc, outcome, 0);
}

Value dxil::buildCalledLoad(OpBuilder &builder, Location loc, OpLike call,
                            TypeLike type, Value pointer) {
  auto load = LLVM::LoadOp::create(builder, loc, Type(type), pointer,
                                   getWidth(type) / 8);
  load.setOrdering(getCalledOrdering(call, 0, AtomicOrdering::acquire));
  if (StringRef scope = getCalledScope(call); !scope.empty())
    load.setSyncscope(scope);
  return load;
}

void dxil::buildCalledStore(OpBuilder &builder, Location loc, OpLike call,
                            Value value, Value pointer) {
  auto store =
      LLVM::StoreOp::create(builder, loc, value, pointer, getWidth(value) / 8);
  store.setOrdering(getCalledOrdering(call, 0, AtomicOrdering::release));
  if (StringRef scope = getCalledScope(call); !scope.empty())
    store.setSyncscope(scope);
}

void dxil::buildGroupFence(OpBuilder &builder, Location loc) {
  LLVM::FenceOp::create(builder, loc, AtomicOrdering::seq_cst, kGroupScope);
}
