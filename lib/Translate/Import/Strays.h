// The code just before a `break` belongs to an iteration of its loop, but in
// the control flow it lies after the loop. It is a stray if a wave operation
// can tell.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_STRAYS_H
#define DXIL_LIB_TRANSLATE_IMPORT_STRAYS_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"

namespace mlir::dxil {

/// The wave intrinsics, and the functions that call one however indirectly.
using WaveFunctions = llvm::SetVector<llvm::Function *>;
WaveFunctions findWaveFunctions(llvm::Module &module);

/// For a block and the header of a loop that it has left, its last stray.
using Strays =
    llvm::MapVector<std::pair<llvm::BasicBlock *, llvm::BasicBlock *>,
                    llvm::Instruction *>;
Strays findStrays(llvm::Function &function, const WaveFunctions &waveFunctions);

/// Whether the call's convergence token is poison, or depends on one that is.
bool hasLostToken(llvm::CallInst &call);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_STRAYS_H
