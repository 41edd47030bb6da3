#include "lib/Prove/Meanings.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::FastmathFlags;

static bool collectScalarTypes(Type type, SmallVector<Type> &scalars) {
  constexpr size_t kMaxScalars = 256;
  if (type.isSignlessInteger() || type.isF16() || type.isF32() ||
      type.isF64() || isa<LLVM::LLVMPointerType>(type)) {
    scalars.push_back(type);
    return scalars.size() <= kMaxScalars;
  }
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
}

const Meanings &Meanings::get() {
  static const Meanings meanings;
  return meanings;
}

void Meanings::define(StringRef names, const Meaning &meaning) {
  auto shared = std::make_shared<const Meaning>(meaning);
  for (StringRef name : llvm::split(names, ' '))
    table[name] = shared;
}

void Meanings::defineByLane(StringRef names, const LaneMeaning &meaning) {
  define(names, [meaning](Call &call) { return evaluateLanes(call, meaning); });
}

std::vector<std::string> Meanings::getNames() {
  std::vector<std::string> names(get().table.keys().begin(),
                                 get().table.keys().end());
  llvm::sort(names);
  return names;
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
  return name.take_front(name.rfind('.', name.find_first_of("0123456789")));
}

const Meaning *Meanings::find(Operation *op) {
  const Meaning *meaning = find(getMeaningName(op));
  return meaning && getScalarTypes(op->getOperandTypes()) &&
                 getScalarTypes(op->getResultTypes())
             ? meaning
             : nullptr;
}
