#include "lib/Prove/Meanings.h"

#include "dialect/DX/HandleType.h"
#include "lib/Prelude/Accesses.h"
#include "lib/Prelude/Builtins.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::FastmathFlags;

bool prove::isPointerLike(Type type) {
  return isa<LLVM::LLVMPointerType, PointerType, HandleType, dx::HandleType>(
      type);
}

unsigned prove::getScalarWidth(Type type, Layout &layout) {
  if (auto typed = dyn_cast<PointerType>(type))
    return layout.get().getPointerSizeInBits(typed.getAddressSpace());
  return isa<HandleType, dx::HandleType>(type) ? 32 : layout.bitSize(type);
}

bool prove::isVolatile(Operation *access) {
  return llvm::any_of(
      ArrayRef<StringRef>{"volatile_", "isVolatile", dx::kVolatileAttrName},
      [&](StringRef name) {
        Attribute mark = access->getAttr(name);
        return mark && mark != BoolAttr::get(access->getContext(), false);
      });
}

static bool collectScalarTypes(Type type, SmallVector<Type> &scalars) {
  constexpr size_t kMaxScalars = 256;
  if (type.isSignlessInteger() || type.isF16() || type.isF32() ||
      type.isF64() || isPointerLike(type)) {
    scalars.push_back(type);
    return scalars.size() <= kMaxScalars;
  }
  if (isPadding(type))
    return true;
  std::optional<uint64_t> count = getNumParts(type);
  auto vector = dyn_cast<VectorType>(type);
  if (!count || *count > kMaxScalars || (vector && vector.isScalable()))
    return false;
  return llvm::all_of(llvm::seq(*count), [&](uint64_t index) {
    return collectScalarTypes(getPartType(type, index), scalars);
  });
}

std::optional<SmallVector<Type>> prove::getScalarTypes(TypeRange types) {
  SmallVector<Type> scalars;
  for (Type type : types)
    if (!collectScalarTypes(type, scalars))
      return std::nullopt;
  return scalars;
}

Term prove::areAlike(Type type, const Term &a, const Term &b) {
  if (!isa<FloatType>(type))
    return a == b;
  return a == b || (toReal(a).mk_is_nan() && toReal(b).mk_is_nan());
}

FastmathFlags prove::getFastMath(Operation *op) {
  if (auto flags = op->getAttrOfType<LLVM::FastmathFlagsAttr>("fastmathFlags"))
    return flags.getValue();
  // These are all the flags that LLVM 3.7 has.
  if (op->getAttr("fast"))
    return FastmathFlags::nnan | FastmathFlags::ninf | FastmathFlags::nsz |
           FastmathFlags::arcp | FastmathFlags::reassoc;
  return FastmathFlags::none;
}

//===- Calls and lanes ----------------------------------------------------===//

Term Call::any(size_t index) {
  return witness ? (*witness)[index].bits
                 : terms.unknown(getWidth(resultTypes[index]));
}

Term Call::either(size_t index, const Term &a, const Term &b) {
  return ite(witness ? areAlike(resultTypes[index], a, (*witness)[index].bits)
                     : isSet(terms.unknown(1)),
             a, b);
}

int64_t Call::getInteger(StringRef attribute) const {
  return static_cast<int64_t>(
      op->getAttrOfType<IntegerAttr>(attribute).getValue().getZExtValue());
}

Term Lane::unless(const Term &outOfRange, const Term &result) {
  if (call.op->getName().getDialectNamespace() == "dxil")
    return ite(outOfRange, any(), result);
  poisonIf(outOfRange);
  return result;
}

bool Lane::has(StringRef flag) const {
  Operation *op = call.op;
  if (call.ignoresFlags)
    return false;
  if (auto wrapping = dyn_cast<LLVM::IntegerOverflowFlagsInterface>(op))
    return flag == "nuw" ? wrapping.hasNoUnsignedWrap()
                         : flag == "nsw" && wrapping.hasNoSignedWrap();
  if (auto exact = dyn_cast<LLVM::ExactFlagInterface>(op))
    return flag == "exact" && exact.getIsExact();
  if (auto disjoint = dyn_cast<LLVM::DisjointFlagInterface>(op))
    return flag == "disjoint" && disjoint.getIsDisjoint();
  if (auto nonNegative = dyn_cast<LLVM::NonNegFlagInterface>(op))
    return flag == "nneg" && nonNegative.getNonNeg();
  return static_cast<bool>(op->getAttr(flag));
}

static Scalars evaluateLanes(Call &call, const LaneMeaning &meaning) {
  size_t count = 1;
  for (const Scalars &operand : call.operands)
    count = std::max(count, operand.size());
  Term never = call.terms.context.bool_val(false);
  Scalars results(call.resultTypes.size(), {never, never});
  for (size_t index = 0; index < count; ++index) {
    Lane lane{call, call.terms, index, count, {}, never};
    for (const Scalars &operand : call.operands) {
      const Scalar &scalar = operand[operand.size() == 1 ? 0 : index];
      lane.operands.push_back(scalar.bits);
      lane.poisonIf(scalar.poison);
    }
    Term fields = meaning(lane);
    if (!fields.is_bv())
      fields = fields.is_bool() ? fromBool(fields) : call.terms.toBits(fields);
    unsigned end = widthOf(fields);
    for (size_t field = 0; field * count < results.size(); ++field) {
      unsigned width = lane.resultWidth(field);
      results[field * count + index] = {
          width == widthOf(fields) ? fields
                                   : fields.extract(end - 1, end - width),
          lane.poison};
      end -= width;
    }
  }
  return results;
}

//===- The table ----------------------------------------------------------===//

Meanings::Meanings() {
  defineIntegers(*this);
  defineFloats(*this);
  defineConversions(*this);
  defineTranscendentals(*this);
  defineShapes(*this);
  defineReductions(*this);
  defineMemory(*this);
  defineTransfers(*this);
  defineBuffers(*this);
  defineTextures(*this);
  defineVaryings(*this);
  defineWaves(*this);
  defineThreads(*this);
  defineOpencl(*this);
  defineNvvm(*this);
}

const Meanings &Meanings::get() {
  static const Meanings meanings;
  return meanings;
}

CallMeaning prove::byLane(const LaneMeaning &meaning) {
  return [meaning](Call &call) { return evaluateLanes(call, meaning); };
}

void Meanings::define(StringRef names, const CallMeaning &meaning, Reach reach,
                      bool (*accepts)(Operation *)) {
  auto shared =
      std::make_shared<const Meaning>(Meaning{meaning, reach, accepts});
  for (StringRef name : llvm::split(names, ' '))
    table[name] = shared;
}

void Meanings::addBuiltin(const Builtin &builtin, const Shared &meaning) {
  builtins.push_back(builtin);
  for (StringRef name : llvm::split(builtin.names, ' '))
    shapes[name].emplace_back(builtin.shape, meaning);
}

void Meanings::defineBuiltin(const Builtin &builtin) {
  addBuiltin(builtin, std::make_shared<const Meaning>(Meaning{
                          builtin.apply, builtin.reach, builtin.accepts}));
}

void Meanings::defineBuiltinAs(const std::string &names, StringRef shape,
                               StringRef op) {
  addBuiltin({names, shape, Reach::Values}, table.at(op));
}

const Meaning *Meanings::find(StringRef name) {
  auto found = get().table.find(name);
  return found == get().table.end() ? nullptr : found->second.get();
}

StringRef prove::getMeaningName(Operation *op) {
  auto call = dyn_cast<LLVM::CallIntrinsicOp>(op);
  if (!call)
    return op->getName().getStringRef();
  // The types of the overload end the name, and each has a digit.
  StringRef name = call.getIntrin();
  size_t digit = name.find_first_of("0123456789");
  return digit == StringRef::npos ? name
                                  : name.take_front(name.rfind('.', digit));
}

const Meaning *Meanings::findBuiltin(Operation *op) const {
  auto call = dyn_cast<LLVM::CallOp>(op);
  StringRef name;
  if (auto intrinsic = dyn_cast<LLVM::CallIntrinsicOp>(op)) {
    // The types of an overload follow its name.
    for (name = intrinsic.getIntrin();
         name.contains('.') && !shapes.contains(name);)
      name = name.rsplit('.').first;
  } else if (call) {
    name = call.getCallee().value_or("");
    if (size_t length = 0;
        name.consume_front("_Z") && !name.consumeInteger(10, length))
      name = name.take_front(length);
  }
  auto found = shapes.find(name);
  if (found == shapes.end())
    return nullptr;
  auto callee = call ? SymbolTable::lookupNearestSymbolFrom<LLVM::LLVMFuncOp>(
                           op, call.getCalleeAttr())
                     : nullptr;
  if (callee && !callee.isExternal())
    return nullptr;
  for (const auto &[shape, meaning] : found->second)
    if (shape.empty() || hasShape(op, shape))
      return meaning.get();
  return nullptr;
}

const Meaning *Meanings::find(Operation *op, Reach most) {
  const Meaning *meaning = find(getMeaningName(op));
  if (!meaning)
    meaning = get().findBuiltin(op);
  return meaning && meaning->reach <= most &&
                 (!meaning->accepts || meaning->accepts(op)) &&
                 getScalarTypes(op->getOperandTypes()) &&
                 getScalarTypes(op->getResultTypes())
             ? meaning
             : nullptr;
}
