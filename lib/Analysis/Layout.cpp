#include "lib/Analysis/Layout.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/IR/DerivedTypes.h"

using namespace mlir;
using namespace mlir::dxil;

StringRef dxil::getLayoutString(Operation *op) {
  while (op->getParentOp() && !isa<ModuleOp>(op))
    op = op->getParentOp();
  auto text =
      op->getAttrOfType<StringAttr>(LLVM::LLVMDialect::getDataLayoutAttrName());
  return text ? text.getValue() : "";
}

bool dxil::isFixedVector(Type type) {
  return isa<VectorType>(type) && !isScalableVector(type);
}

bool dxil::isScalableVector(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

bool dxil::isAggregate(Type type) {
  return isa<LLVM::LLVMStructType, LLVM::LLVMArrayType>(type);
}

std::optional<uint64_t> dxil::getNumParts(Type type) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return record.getBody().size();
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return array.getNumElements();
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getNumElements();
  return std::nullopt;
}

Type dxil::getPartType(Type type, uint64_t index) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return record.getBody()[index];
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return array.getElementType();
  return cast<VectorType>(type).getElementType();
}

Layout::Layout(Operation *op)
    : translator(context), layout(getLayoutString(op)) {}

uint64_t Layout::storeSize(Type type) {
  return layout.getTypeStoreSize(toLLVM(type)).getKnownMinValue();
}

uint64_t Layout::allocSize(Type type) {
  return layout.getTypeAllocSize(toLLVM(type)).getKnownMinValue();
}

uint64_t Layout::bitSize(Type type) {
  return layout.getTypeSizeInBits(toLLVM(type)).getKnownMinValue();
}

uint64_t Layout::alignment(Type type) {
  return layout.getABITypeAlign(toLLVM(type)).value();
}

uint64_t Layout::offsetOf(Type type, uint64_t index) {
  if (isa<LLVM::LLVMStructType>(type))
    return layout.getStructLayout(llvm::cast<llvm::StructType>(toLLVM(type)))
        ->getElementOffset(index)
        .getKnownMinValue();
  // Lanes are packed, whatever their type's alignment.
  Type part = getPartType(type, 0);
  return index * (isa<VectorType>(type) ? storeSize(part) : allocSize(part));
}

SmallVector<Leaf> Layout::leaves(Type type, uint64_t begin, uint64_t end) {
  SmallVector<Leaf> result;
  collectLeaves(type, 0, begin, end, result);
  return result;
}

void Layout::collectLeaves(Type type, uint64_t offset, uint64_t begin,
                           uint64_t end, SmallVectorImpl<Leaf> &leaves) {
  std::optional<uint64_t> parts = getNumParts(type);
  if (!parts) {
    if (offset >= begin && offset + storeSize(type) <= end)
      leaves.push_back({offset, type});
    return;
  }
  uint64_t first = 0;
  if (!isa<LLVM::LLVMStructType>(type)) {
    uint64_t stride = offsetOf(type, 1);
    if (stride == 0)
      return;
    first = begin > offset ? (begin - offset) / stride : 0;
  }
  for (uint64_t i = first; i < *parts && offset + offsetOf(type, i) < end; ++i)
    collectLeaves(getPartType(type, i), offset + offsetOf(type, i), begin, end,
                  leaves);
}
