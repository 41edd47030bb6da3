#include "lib/Analysis/Constants.h"

#include "dialect/DXIL/Instructions.h"
#include "lib/Analysis/Address.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;

APInt dxil::getBits(Attribute number, unsigned width) {
  if (auto real = dyn_cast<FloatAttr>(number))
    return real.getValue().bitcastToAPInt();
  // The attribute may have another width, as `index` has.
  return cast<IntegerAttr>(number).getValue().sextOrTrunc(width);
}

ShapedType dxil::getDenseShape(Type type) {
  auto array = dyn_cast<ArrayType>(type);
  if (!array || !isMemoryType(type))
    return dyn_cast<VectorType>(type);
  SmallVector<int64_t, 2> shape = {static_cast<int64_t>(array.getSize())};
  if (auto vector = dyn_cast<VectorType>(array.getElementType()))
    shape.push_back(vector.getNumElements());
  return RankedTensorType::get(shape,
                               getElementTypeOrSelf(array.getElementType()));
}

std::optional<APInt> dxil::getConstantBits(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op || op->getNumOperands() != 0 || !value.getType().isIntOrFloat())
    return std::nullopt;
  unsigned width = value.getType().getIntOrFloatBitWidth();
  if (auto constant = dyn_cast<LLVM::ConstantOp>(op))
    return getBits(constant.getValue(), width);
  if (auto constant = dyn_cast<dxil::ConstantOp>(op))
    return getBits(constant.getValue(), width);
  if (isa<LLVM::ZeroOp, LLVM::UndefOp, LLVM::PoisonOp>(op))
    return APInt::getZero(width);
  return std::nullopt;
}

std::optional<APFloat> dxil::getFloatConstant(Value value) {
  auto constant = value.getDefiningOp<LLVM::ConstantOp>();
  auto number = constant ? dyn_cast<FloatAttr>(constant.getValue()) : nullptr;
  if (!number || number.getType() != value.getType())
    return std::nullopt;
  return number.getValue();
}

TypedAttr dxil::getNumberAttr(Type type, const APInt &bits) {
  if (auto real = dyn_cast<FloatType>(type))
    return FloatAttr::get(type, APFloat(real.getFloatSemantics(), bits));
  return IntegerAttr::get(type, bits);
}

APInt Initializer::read(uint64_t offset, uint64_t size) const {
  APInt bits(8 * size, 0);
  for (uint64_t i = 0; i < size; ++i)
    bits.insertBits(static_cast<uint8_t>(bytes[offset + i]),
                    8 * (isLittleEndian ? i : size - 1 - i), 8);
  return bits;
}

void Initializer::write(uint64_t offset, const APInt &bits) {
  uint64_t size = llvm::divideCeil(bits.getBitWidth(), 8);
  APInt whole = bits.zext(8 * size);
  for (uint64_t i = 0; i < size; ++i)
    bytes[offset + i] = static_cast<char>(whole.extractBitsAsZExtValue(
        8, 8 * (isLittleEndian ? i : size - 1 - i)));
  isDefined = true;
}

namespace {

/// Lays constants out in an initializer. Each method fails on what it cannot
/// compute.
class Writer {
public:
  Writer(Initializer &result, Layout &layout)
      : result(result), layout(layout), addresses(layout) {}

  bool writeAttribute(Attribute value, Type type, uint64_t offset);
  bool writeValue(Value value, uint64_t offset);

private:
  void writeElements(DenseElementsAttr elements, uint64_t &next, Type type,
                     uint64_t offset);
  bool writeInsertions(Value value, uint64_t offset);
  bool writePointer(Value pointer, uint64_t offset);
  bool writeZeros(Type type, uint64_t offset);

  Initializer &result;
  Layout &layout;
  AddressAnalysis addresses;
};

} // namespace

bool Writer::writeZeros(Type type, uint64_t offset) {
  std::fill_n(result.bytes.begin() + offset, layout.storeSize(type), 0);
  result.isDefined = true;
  return true;
}

void Writer::writeElements(DenseElementsAttr elements, uint64_t &next,
                           Type type, uint64_t offset) {
  uint64_t count = *getNumParts(type);
  uint64_t stride = layout.offsetOf(type, 1);
  Type part = getPartType(type, 0);
  if (!part.isIntOrFloat()) {
    for (uint64_t i = 0; i < count; ++i)
      writeElements(elements, next, part, offset + i * stride);
    return;
  }
  unsigned width = part.getIntOrFloatBitWidth();
  auto numbers = elements.bitcast(IntegerType::get(type.getContext(), width))
                     .getValues<APInt>();
  if (!isa<VectorType>(type) || width % 8 == 0) {
    for (uint64_t i = 0; i < count; ++i)
      result.write(offset + i * stride, numbers[next++]);
    return;
  }
  APInt packed(count * width, 0);
  for (uint64_t i = 0; i < count; ++i)
    packed.insertBits(numbers[next++],
                      width * (result.isLittleEndian ? i : count - 1 - i));
  result.write(offset, packed);
}

bool Writer::writeAttribute(Attribute value, Type type, uint64_t offset) {
  if (isa<LLVM::UndefAttr, LLVM::PoisonAttr>(value))
    return true;
  if (isa<LLVM::ZeroAttr>(value))
    return writeZeros(type, offset);
  if (isa<IntegerAttr, FloatAttr>(value) && type.isIntOrFloat()) {
    result.write(offset, getBits(value, type.getIntOrFloatBitWidth()));
    return true;
  }
  if (!getNumParts(type))
    return false;
  if (auto text = dyn_cast<StringAttr>(value)) {
    llvm::copy(text.getValue(), result.bytes.begin() + offset);
    result.isDefined = true;
    return true;
  }
  if (auto elements = dyn_cast<DenseElementsAttr>(value)) {
    uint64_t next = 0;
    writeElements(elements, next, type, offset);
    return true;
  }
  auto parts = dyn_cast<ArrayAttr>(value);
  return parts && llvm::all_of(llvm::enumerate(parts), [&](auto part) {
           return writeAttribute(part.value(), getPartType(type, part.index()),
                                 offset + layout.offsetOf(type, part.index()));
         });
}

/// A chain of insertions is as long as its array, so it is no recursion.
bool Writer::writeInsertions(Value value, uint64_t offset) {
  SmallVector<Operation *> chain;
  while (isa_and_nonnull<LLVM::InsertValueOp, LLVM::InsertElementOp>(
      value.getDefiningOp())) {
    chain.push_back(value.getDefiningOp());
    value = chain.back()->getOperand(0);
  }
  if (!writeValue(value, offset))
    return false;
  for (Operation *op : llvm::reverse(chain)) {
    SmallVector<int64_t> position;
    if (auto insert = dyn_cast<LLVM::InsertValueOp>(op))
      position.assign(insert.getPosition());
    else if (std::optional<APInt> lane = getConstantBits(op->getOperand(2));
             lane && lane->ult(*getNumParts(value.getType())) &&
             layout.bitSize(op->getOperand(1).getType()) % 8 == 0)
      position.push_back(lane->getZExtValue());
    else
      return false;
    Type type = value.getType();
    uint64_t place = offset;
    for (int64_t index : position) {
      place += layout.offsetOf(type, index);
      type = getPartType(type, index);
    }
    if (!writeValue(op->getOperand(1), place))
      return false;
  }
  return true;
}

bool Writer::writePointer(Value pointer, uint64_t offset) {
  Address address = addresses.get(pointer);
  uint64_t size = layout.storeSize(pointer.getType());
  Operation *root = address.root.getDefiningOp();
  if (!address.terms.empty())
    return false;
  if (auto symbol = dyn_cast<LLVM::AddressOfOp>(root)) {
    result.relocations.push_back(
        {offset, size, symbol.getGlobalNameAttr().getAttr(), address.offset});
    result.isDefined = true;
    return true;
  }
  std::optional<APInt> base;
  if (isa<LLVM::ZeroOp>(root))
    base = APInt::getZero(64);
  else if (isa<LLVM::IntToPtrOp>(root))
    base = getConstantBits(root->getOperand(0));
  if (base)
    result.write(
        offset, (base->zextOrTrunc(64) + address.offset).zextOrTrunc(8 * size));
  return base.has_value();
}

bool Writer::writeValue(Value value, uint64_t offset) {
  Operation *op = value.getDefiningOp();
  if (isa<LLVM::UndefOp, LLVM::PoisonOp>(op))
    return true;
  if (isa<LLVM::ZeroOp>(op))
    return writeZeros(value.getType(), offset);
  if (auto constant = dyn_cast<LLVM::ConstantOp>(op))
    return writeAttribute(constant.getValue(), value.getType(), offset);
  if (isa<LLVM::InsertValueOp, LLVM::InsertElementOp>(op))
    return writeInsertions(value, offset);
  if (isa<LLVM::LLVMPointerType>(value.getType()))
    return writePointer(value, offset);
  return isa<LLVM::BitcastOp, LLVM::PtrToIntOp>(op) &&
         layout.bitSize(value.getType()) ==
             layout.bitSize(op->getOperand(0).getType()) &&
         writeValue(op->getOperand(0), offset);
}

std::optional<Initializer> dxil::getInitializer(LLVM::GlobalOp global,
                                                Layout &layout) {
  Block *body = global.getInitializerBlock();
  if (!body && !global.getValueOrNull())
    return std::nullopt;
  Initializer result;
  result.bytes.resize(layout.allocSize(global.getType()));
  result.isLittleEndian = layout.get().isLittleEndian();
  Writer writer(result, layout);
  if (body
          ? writer.writeValue(body->getTerminator()->getOperand(0), 0)
          : writer.writeAttribute(global.getValueOrNull(), global.getType(), 0))
    return result;
  return std::nullopt;
}

bool dxil::isAllZeros(Value value) {
  return value.getDefiningOp<LLVM::ZeroOp>() || matchPattern(value, m_Zero()) ||
         matchPattern(value, m_PosZeroFloat());
}
