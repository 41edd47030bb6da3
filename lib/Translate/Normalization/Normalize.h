// Brings a module to one function for each entry and export, with LLVM's own
// passes. MLIR's inliner and mem2reg take superlinear time.

#ifndef DXIL_LIB_TRANSLATE_NORMALIZATION_NORMALIZE_H
#define DXIL_LIB_TRANSLATE_NORMALIZATION_NORMALIZE_H

#include "mlir/IR/Location.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace llvm {
class Constant;
class Function;
class GlobalValue;
class GlobalVariable;
class Module;
class Use;
} // namespace llvm

namespace mlir::dxil {

struct Target;

LogicalResult normalize(llvm::Module &module, const Target &target,
                        Location file);

// The parts of normalization.

bool isEntry(const llvm::Function &function);
/// Whether a library would export it.
bool isExported(const llvm::GlobalValue &symbol);

/// Promotes allocas to values, and removes the blocks that never run.
void simplifyBody(llvm::Function &function);

/// Variables that are not marked constant, but always hold their initializer.
using UnwrittenGlobals = llvm::SmallPtrSet<llvm::GlobalVariable *, 4>;
UnwrittenGlobals findUnwrittenGlobals(llvm::Module &module);

/// Returns whether a branch had a known condition.
bool foldConstantBranches(llvm::Function &function,
                          const UnwrittenGlobals &unwritten = {});

/// Makes constants of those `operands` whose values are known.
void foldOperands(llvm::Function &function, ArrayRef<llvm::Use *> operands);

/// The result of an `llvm.dx.*` intrinsic, or null.
llvm::Constant *foldShaderIntrinsic(llvm::Function &intrinsic,
                                    ArrayRef<llvm::Constant *> operands);

/// Makes the offsets of texels constants where it can, by unrolling loops.
void unrollOffsetLoops(llvm::Function &function);

/// Gives every loop a single header. Returns whether one had several.
bool makeReducible(llvm::Function &function);

/// Whether a switch jumps back to the header of a loop.
bool isRepeatedBySwitch(llvm::Function &function);

/// Gives a small function the plainest shape of loops and branches.
void untangle(llvm::Function &function);
/// The same for a kernel in which a loop has a switch or several ways out. Its
/// languages promise nothing of which lanes meet after a loop.
void untangleKernel(llvm::Function &function);

void dropDeadSymbols(llvm::Module &module);

/// Inlines into `roots` every call whose target is or becomes known.
LogicalResult inlineCalls(ArrayRef<llvm::Function *> roots);

/// Replaces `llvm.global_ctors` and `llvm.global_dtors` with calls in `roots`.
LogicalResult callConstructors(llvm::Module &module,
                               ArrayRef<llvm::Function *> roots);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_NORMALIZATION_NORMALIZE_H
