#include "lib/Analysis/ResourceOffsets.h"

#include "lib/Analysis/KnownBits.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

uint64_t dxil::computeAlignment(const Address &address) {
  uint64_t bits = address.offset;
  for (auto [index, stride] : address.terms)
    bits |= static_cast<uint64_t>(stride)
            << std::min(countTrailingZeros(index), 2U);
  return llvm::MinAlign(kWordBytes, bits);
}

static uint64_t getGreatest(Value index) {
  APInt divisor;
  if (auto rest = index.getDefiningOp<LLVM::URemOp>();
      rest && matchPattern(rest.getRhs(), m_ConstantInt(&divisor)))
    return divisor.getLimitedValue() - 1;
  llvm::KnownBits bits = computeKnownBits(index);
  return bits.isNonNegative() ? bits.getMaxValue().getLimitedValue()
                              : UINT64_MAX;
}

static bool isBelow(const Address &address, uint64_t end) {
  uint64_t greatest = address.offset;
  for (auto [index, stride] : address.terms)
    greatest = llvm::SaturatingMultiplyAdd<uint64_t>(getGreatest(index), stride,
                                                     greatest);
  return greatest < end;
}

static bool takesIndex(Type type) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return llvm::any_of(record.getBody(), takesIndex);
  return isa<LLVM::LLVMArrayType, VectorType>(type);
}

static bool hasOnlyInBoundsIndices(Value pointer) {
  constexpr unsigned kMaxSteps = 32;
  for (unsigned steps = 0; getBasePointer(pointer); ++steps) {
    auto step = pointer.getDefiningOp<LLVM::GEPOp>();
    if (steps == kMaxSteps ||
        (step && !step.getDynamicIndices().empty() &&
         !bitEnumContainsAll(step.getNoWrapFlags(),
                             LLVM::GEPNoWrapFlags::inbounds)))
      return false;
    pointer = getBasePointer(pointer);
  }
  return true;
}

bool dxil::mayLeaveElement(Value pointer) {
  Address address = ask<AddressAnalysis>().get(pointer);
  if (address.offset == 0 && address.terms.empty())
    return false;
  std::optional<ResourcePlace> place = ResourcePlace::of(pointer);
  if (!place || !place->element || place->getType().isTexture())
    return false;
  Type element = place->getType().getContents();
  uint64_t size = ask<Layout>().allocSize(element);
  if (size == 0 || isBelow(place->address, size))
    return false;
  // This is how a shader indexes an array or a vector inside the element.
  bool indexesMember =
      static_cast<uint64_t>(address.offset) < size && takesIndex(element) &&
      llvm::all_of(
          place->address.terms,
          [&](Address::Term term) {
            return llvm::AbsoluteValue(term.stride) < size;
          }) &&
      !place->address.terms.empty() && hasOnlyInBoundsIndices(pointer);
  return !indexesMember;
}
