// Sizes and offsets of llvm-dialect types, by the module's own data layout.

#ifndef DXIL_LIB_ANALYSIS_LAYOUT_H
#define DXIL_LIB_ANALYSIS_LAYOUT_H

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/Target/LLVMIR/TypeToLLVM.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/LLVMContext.h"

namespace mlir::dxil {

/// A scalar inside a larger type.
struct Leaf {
  uint64_t offset;
  Type type;
};

/// MLIR's data layout has no entries for vectors, so this asks LLVM's.
class Layout {
public:
  static constexpr bool kReadsOnlyAttributes = true;

  /// The layout of the module that is or holds `op`. Making one is slow, so
  /// rules and steps `ask` for it.
  explicit Layout(Operation *op);

  llvm::LLVMContext &getContext() { return context; }
  const llvm::DataLayout &get() const { return layout; }
  llvm::Type *toLLVM(Type type) { return translator.translateType(type); }

  /// The bytes that a store writes; the least, for a scalable vector.
  uint64_t storeSize(Type type);
  /// The distance between two elements of an array.
  uint64_t allocSize(Type type);
  uint64_t bitSize(Type type);
  uint64_t alignment(Type type);
  /// Where a field of a struct, an array or a vector starts.
  uint64_t offsetOf(Type type, uint64_t index);

  /// The scalars of `type` that lie wholly in the bytes [begin, end), in order.
  SmallVector<Leaf> leaves(Type type, uint64_t begin = 0,
                           uint64_t end = UINT64_MAX);

private:
  void collectLeaves(Type type, uint64_t offset, uint64_t begin, uint64_t end,
                     SmallVectorImpl<Leaf> &leaves);

  llvm::LLVMContext context;
  LLVM::TypeToLLVMIRTranslator translator;
  llvm::DataLayout layout;
};

/// The layout string of the module that is or holds `op`.
StringRef getLayoutString(Operation *op);

bool isFixedVector(Type type);
bool isScalableVector(Type type);
bool isAggregate(Type type);

/// How many fields, elements or lanes `type` has; none for a scalar.
std::optional<uint64_t> getNumParts(Type type);
Type getPartType(Type type, uint64_t index);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_LAYOUT_H
