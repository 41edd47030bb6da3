// Lets LLVM 22 read the text that LLVM 23 writes. Text from LLVM 22 keeps its
// meaning. On a move to LLVM 23, delete this folder and the calls into it.

#ifndef DXIL_LIB_TRANSLATE_READING_LLVM23_ADAPTER_H
#define DXIL_LIB_TRANSLATE_READING_LLVM23_ADAPTER_H

#include "mlir/Support/LLVM.h"

#include <string>
#include <vector>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace mlir::dxil::llvm23 {

/// Stands for "llvm.dx." in the names that LLVM 22 would take for other
/// intrinsics of its own.
constexpr llvm::StringLiteral kHiddenPrefix = "llvm.dx23.";

/// Whether `name` is one of those.
bool needsHiding(StringRef name);

struct AdaptedText {
  /// Has every token on the line where it was.
  std::string text;
  /// The layout had `ve`: a vector aligns as its element.
  bool vectorsAlignAsElements = false;
  /// The intrinsics that the text leaves undeclared and LLVM 22 does not know.
  std::vector<std::string> undeclared;
};

AdaptedText adaptText(StringRef text, llvm::LLVMContext &context);

/// For the empty module that `adapted` is about to be parsed into.
void declareIntrinsics(llvm::Module &module, const AdaptedText &adapted);

/// For a module just parsed from `adapted`, with origins.
LogicalResult adaptModule(llvm::Module &module, const AdaptedText &adapted);

/// For a module that is about to be verified. Text has them hidden already.
void hideIntrinsicNames(llvm::Module &module);

/// For a module that has been verified.
void restoreIntrinsicNames(llvm::Module &module);

/// Gives unbounded resource arrays the size -1 in place of 0. Unoptimized code
/// shows the size only after inlining.
void adaptUnboundedArrays(llvm::Module &module);

/// Pads the structs that the module's layout places differently from `ve`.
LogicalResult padStructs(llvm::Module &module);

} // namespace mlir::dxil::llvm23

#endif // DXIL_LIB_TRANSLATE_READING_LLVM23_ADAPTER_H
