// Which types DXIL has, and their sizes.

#include "dialect/DXIL/Dialect.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::dxil;

static constexpr int64_t kMostLanes = 1024;

static unsigned getKind(Type type) {
  if (auto integer = dyn_cast<IntegerType>(type)) {
    if (!integer.isSignless())
      return 0;
    switch (integer.getWidth()) {
    case 1:
      return KindI1;
    case 16:
      return KindI16;
    case 32:
      return KindI32;
    case 64:
      return KindI64;
    default:
      return 0;
    }
  }
  if (isa<Float32Type>(type))
    return KindF32;
  if (isa<Float16Type>(type))
    return KindF16;
  return isa<Float64Type>(type) ? KindF64 : 0;
}

bool dxil::isScalarOf(Type type, unsigned kinds) {
  return (getKind(type) & kinds) != 0;
}

bool dxil::isVectorOf(Type type, unsigned kinds) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.getRank() == 1 && !vector.isScalable() &&
         vector.getNumElements() <= kMostLanes &&
         isScalarOf(vector.getElementType(), kinds);
}

bool dxil::isMemoryType(Type type) {
  if (auto array = dyn_cast<ArrayType>(type))
    type = array.getElementType();
  return isScalarOrVectorOf(type, AnyKind);
}

bool dxil::isOpaque(Type type) {
  return isa<HandleType, NodeHandleType, NodeRecordHandleType, HitObjectType>(
      type);
}

StringRef dxil::getOpaqueName(Type type) {
  if (isa<HandleType>(type))
    return "dx.types.Handle";
  if (isa<HitObjectType>(type))
    return "dx.types.HitObject";
  return isa<NodeHandleType>(type) ? "dx.types.NodeHandle"
                                   : "dx.types.NodeRecordHandle";
}

bool dxil::isStorable(Type type) {
  while (auto array = dyn_cast<ArrayType>(type))
    type = array.getElementType();
  if (auto named = dyn_cast<StructType>(type))
    return llvm::all_of(named.getFields(), [](Type field) {
      // An empty struct of HLSL holds one byte.
      return field.isSignlessInteger(8) || isStorable(field);
    });
  return isOpaque(type) || isScalarOrVectorOf(type, AnyKind);
}

bool dxil::isPointerToMemory(Type type) {
  auto pointer = dyn_cast<PointerType>(type);
  return pointer && isStorable(pointer.getPointee());
}

bool dxil::isPointerToStruct(Type type) {
  return isPointerToMemory(type) && isa<StructType>(getPointeeOrSelf(type));
}

std::optional<uint64_t> dxil::countMembers(Type type) {
  if (auto named = dyn_cast<StructType>(type))
    return named.getFields().size();
  if (auto array = dyn_cast<ArrayType>(type))
    return array.getSize();
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getNumElements();
  return std::nullopt;
}

Type dxil::getMemberType(Type type, std::optional<uint64_t> index) {
  if (auto named = dyn_cast<StructType>(type))
    return index && *index < named.getFields().size()
               ? named.getFields()[*index]
               : Type();
  if (auto array = dyn_cast<ArrayType>(type))
    return array.getElementType();
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.getElementType() : Type();
}

Type dxil::getWithShapeOf(Type shape, Type scalar) {
  if (auto vector = dyn_cast<VectorType>(shape))
    return vector.cloneWith(std::nullopt, scalar);
  return scalar;
}

Type dxil::getPointeeOrSelf(Type type) {
  auto pointer = dyn_cast<PointerType>(type);
  return pointer ? pointer.getPointee() : type;
}

static int64_t getLaneCount(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.getNumElements() : 1;
}

bool dxil::isValidCast(unsigned opcode, Type from, Type to) {
  using llvm::Instruction;
  auto source = dyn_cast<PointerType>(from);
  auto target = dyn_cast<PointerType>(to);
  if (source || target)
    return source && target &&
           (source.getAddressSpace() == target.getAddressSpace()) ==
               (opcode == Instruction::BitCast);

  if (!isScalarOrVectorOf(from, AnyKind) || !isScalarOrVectorOf(to, AnyKind))
    return false;
  Type fromScalar = getElementTypeOrSelf(from);
  unsigned fromBits = fromScalar.getIntOrFloatBitWidth();
  unsigned toBits = getElementTypeOrSelf(to).getIntOrFloatBitWidth();
  if (opcode == Instruction::BitCast)
    return fromBits * getLaneCount(from) == toBits * getLaneCount(to);
  if (getWithShapeOf(to, fromScalar) != from)
    return false;
  switch (opcode) {
  case Instruction::Trunc:
  case Instruction::FPTrunc:
    return fromBits > toBits;
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::FPExt:
    return fromBits < toBits;
  default:
    return true;
  }
}

static uint64_t getAlignment(Type type, bool isMinPrecision) {
  if (auto named = dyn_cast<StructType>(type)) {
    uint64_t alignment = 1;
    for (Type field : named.getFields())
      alignment = std::max(alignment, getAlignment(field, isMinPrecision));
    return alignment;
  }
  Type element = getMemberType(type, 0);
  return element ? getAlignment(element, isMinPrecision)
                 : getAllocSize(type, isMinPrecision);
}

uint64_t dxil::getFieldOffset(StructType type, size_t index,
                              bool isMinPrecision) {
  uint64_t offset = 0;
  for (auto [position, field] : llvm::enumerate(type.getFields())) {
    offset = llvm::alignTo(offset, getAlignment(field, isMinPrecision));
    if (position == index)
      return offset;
    offset = llvm::SaturatingAdd(offset, getAllocSize(field, isMinPrecision));
  }
  return llvm::alignTo(offset, getAlignment(type, isMinPrecision));
}

uint64_t dxil::getAllocSize(Type type, bool isMinPrecision) {
  constexpr uint64_t kWordBytes = 4;
  if (auto named = dyn_cast<StructType>(type))
    return getFieldOffset(named, named.getFields().size(), isMinPrecision);
  if (auto array = dyn_cast<ArrayType>(type))
    return llvm::SaturatingMultiply(
        array.getSize(), getAllocSize(array.getElementType(), isMinPrecision));
  // Unlike LLVM's, DXIL's vectors are laid out as arrays.
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getNumElements() *
           getAllocSize(vector.getElementType(), isMinPrecision);
  if (!type.isIntOrFloat() || type.isInteger(1))
    return kWordBytes;
  return std::max<uint64_t>(type.getIntOrFloatBitWidth() / 8,
                            isMinPrecision ? kWordBytes : 1);
}

static Type getArrayElement(Type type) {
  if (auto array = dyn_cast<ArrayType>(type))
    return array.getElementType();
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return array.getElementType();
  return {};
}

std::string dxil::explainIllegalType(Type type) {
  if (auto pointer = dyn_cast<PointerType>(type)) {
    type = pointer.getPointee();
    if (isa<PointerType, LLVM::LLVMPointerType>(type))
      return "DXIL has no pointers in memory [Types.NoPtrToPtr]";
  }
  if (Type element = getArrayElement(type)) {
    if (getArrayElement(element))
      return "DXIL has no arrays of arrays [Types.NoMultiDim]";
    type = element;
  }
  if (isStorable(type))
    return {};
  Type scalar = getElementTypeOrSelf(type);
  if (scalar.isSignlessInteger(8))
    return "DXIL has no i8 values [Types.I8]";
  if (scalar.isSignlessInteger() && !isScalarOf(scalar, AnyKind))
    return llvm::formatv("DXIL has no {0} values [Types.IntWidth]", scalar);
  return llvm::formatv("DXIL has no type {0} [Types.Defined]", type);
}
