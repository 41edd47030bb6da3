// The bits of constants and of the initializers of globals.

#ifndef DXIL_LIB_ANALYSIS_CONSTANTS_H
#define DXIL_LIB_ANALYSIS_CONSTANTS_H

#include "lib/Analysis/Layout.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::dxil {

/// The bits of a scalar integer or float constant. Undef and poison may be
/// anything, and count as zero here as everywhere.
std::optional<APInt> getConstantBits(Value value);
/// The value of a scalar float constant of the llvm dialect.
std::optional<APFloat> getFloatConstant(Value value);
bool isAllZeros(Value value);
APInt getBits(Attribute number, unsigned width);
/// The integer or float attribute of `type` that has those bits.
TypedAttr getNumberAttr(Type type, const APInt &bits);
/// The type of the dense attribute that holds a vector, or a dxil array of
/// scalars or vectors; else null.
ShapedType getDenseShape(Type type);

/// The memory that a global starts with.
struct Initializer {
  /// A place that holds the address of a symbol, plus `addend`.
  struct Relocation {
    uint64_t offset;
    uint64_t size;
    StringAttr symbol;
    int64_t addend;
  };

  /// Zero where the value is undefined or a relocation.
  std::string bytes;
  SmallVector<Relocation, 0> relocations;
  bool isLittleEndian = true;
  /// Whether any part of the value is other than undef or poison.
  bool isDefined = false;

  APInt read(uint64_t offset, uint64_t size) const;
  void write(uint64_t offset, const APInt &bits);
};

/// None if the global has no initializer, or one that only a linker could
/// compute.
std::optional<Initializer> getInitializer(LLVM::GlobalOp global,
                                          Layout &layout);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_CONSTANTS_H
