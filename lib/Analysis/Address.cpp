#include "lib/Analysis/Address.h"

#include "dialect/DX/Dialect.h"
#include "lib/Analysis/ConstantTables.h"
#include "mlir/IR/Matchers.h"

#include <numeric>

using namespace mlir;
using namespace mlir::dxil;

uint64_t Address::period() const {
  uint64_t divisor = 0;
  for (const Term &term : terms)
    divisor = std::gcd(divisor, llvm::AbsoluteValue(term.stride));
  return divisor;
}

uint64_t Address::alignment(uint64_t limit) const {
  return llvm::MinAlign(limit, offset | period());
}

static bool isScalable(Type type) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return !record.getBody().empty() && isScalable(record.getBody().front());
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return isScalable(array.getElementType());
  return isScalableVector(type);
}

Value dxil::getBasePointer(Value pointer) {
  Operation *op = pointer.getDefiningOp();
  if (!isa_and_nonnull<LLVM::GEPOp, LLVM::AddrSpaceCastOp, LLVM::BitcastOp>(
          op) ||
      !isa<LLVM::LLVMPointerType>(pointer.getType()))
    return {};
  // The size of a scalable vector is no constant.
  if (auto gep = dyn_cast<LLVM::GEPOp>(op))
    if (isScalable(gep.getElemType()))
      return {};
  return op->getOperand(0);
}

bool dxil::isResourceRoot(Value root) {
  Operation *op = root.getDefiningOp();
  return (op && op->hasTrait<dx::Intrinsic>()) ||
         (cast<LLVM::LLVMPointerType>(root.getType()).getAddressSpace() ==
              kCBufferSpace &&
          !ask<ConstantTables>().holds(root));
}

// Offsets wrap, as LLVM's do.
static int64_t multiply(int64_t a, int64_t b) {
  return static_cast<int64_t>(static_cast<uint64_t>(a) * b);
}

static int64_t add(int64_t a, int64_t b) {
  return static_cast<int64_t>(static_cast<uint64_t>(a) + b);
}

static std::optional<int64_t> getConstant(Value value) {
  // The matcher folds the op, which costs more than the rest of an address.
  auto literal = value.getDefiningOp<LLVM::ConstantOp>();
  APInt constant;
  if (literal ? !matchPattern(literal.getValue(), m_ConstantInt(&constant))
              : !matchPattern(value, m_ConstantInt(&constant)))
    return std::nullopt;
  return constant.sextOrTrunc(64).getSExtValue();
}

/// An optimizer moves the stride of a byte GEP into its index. This takes it
/// back out where the index cannot have wrapped.
static void addTerm(Address &address, Value index, int64_t stride) {
  constexpr unsigned kMaxDepth = 4;
  for (unsigned depth = 0; depth < kMaxDepth; ++depth) {
    Operation *op = index.getDefiningOp();
    if (isa_and_nonnull<LLVM::SExtOp>(op)) {
      index = op->getOperand(0);
      continue;
    }
    if (!isa_and_nonnull<LLVM::MulOp, LLVM::ShlOp>(op) ||
        !cast<LLVM::IntegerOverflowFlagsInterface>(op).hasNoSignedWrap())
      break;
    std::optional<int64_t> factor = getConstant(op->getOperand(1));
    if (!factor || *factor < 0 || (isa<LLVM::ShlOp>(op) && *factor >= 31))
      break;
    stride = multiply(stride, isa<LLVM::ShlOp>(op) ? 1 << *factor : *factor);
    index = op->getOperand(0);
  }
  if (stride == 0)
    return;
  for (Address::Term &term : address.terms) {
    if (term.index == index && add(term.stride, stride) != 0) {
      term.stride = add(term.stride, stride);
      return;
    }
  }
  address.terms.push_back({index, stride});
}

static void addIndices(Address &address, LLVM::GEPOp gep, Layout &layout) {
  address.isInBounds &=
      bitEnumContainsAll(gep.getNoWrapFlags(), LLVM::GEPNoWrapFlags::inbounds);
  // The first index steps over whole elements, and has no type around it.
  Type type;
  for (auto index : gep.getIndices()) {
    auto value = dyn_cast<Value>(index);
    std::optional<int64_t> constant =
        value ? getConstant(value) : cast<IntegerAttr>(index).getInt();
    if (isa_and_nonnull<LLVM::LLVMStructType>(type)) {
      address.offset = add(address.offset, layout.offsetOf(type, *constant));
      type = getPartType(type, *constant);
      continue;
    }
    Type whole = type;
    type = whole ? getPartType(whole, 0) : gep.getElemType();
    if (constant == 0)
      continue;
    int64_t stride = whole ? layout.offsetOf(whole, 1) : layout.allocSize(type);
    if (constant)
      address.offset = add(address.offset, multiply(*constant, stride));
    else
      addTerm(address, value, stride);
  }
}

const Address &AddressAnalysis::get(Value pointer) {
  if (!tracks || std::exchange(asked, pointer) != pointer)
    answer = decompose(pointer);
  return answer;
}

Address AddressAnalysis::decompose(Value pointer) {
  if (auto entry = known.find(pointer); entry != known.end())
    return entry->second;
  // In unreachable code a GEP may be its own base.
  llvm::SmallSetVector<Value, 8> chain;
  while (!known.contains(pointer) && getBasePointer(pointer) &&
         chain.insert(pointer))
    pointer = getBasePointer(pointer);
  Address address = known.contains(pointer) ? known[pointer] : Address{pointer};
  for (Value link : llvm::reverse(chain)) {
    if (auto gep = link.getDefiningOp<LLVM::GEPOp>())
      addIndices(address, gep, layout);
    known[link] = address;
    if (!tracks)
      continue;
    dependents[address.root].push_back(link);
    for (const Address::Term &term : address.terms)
      dependents[term.index].push_back(link);
  }
  return address;
}

void AddressAnalysis::notifyOperationErased(Operation *op) {
  asked = nullptr;
  for (Value result : op->getResults()) {
    known.erase(result);
    auto entry = dependents.find(result);
    if (entry == dependents.end())
      continue;
    for (Value pointer : entry->second)
      known.erase(pointer);
    dependents.erase(entry);
  }
}
