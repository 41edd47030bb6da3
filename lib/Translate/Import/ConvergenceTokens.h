// DXIL takes convergence from the control flow alone, so it has no tokens.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_CONVERGENCETOKENS_H
#define DXIL_LIB_TRANSLATE_IMPORT_CONVERGENCETOKENS_H

namespace llvm {
class Module;
} // namespace llvm

namespace mlir::dxil {

/// Removes all tokens. What they say beyond the control flow becomes calls of
/// `llvm.dx.loop.iteration` and `llvm.dx.still.in.iteration`. The module need
/// not have been verified.
void translateConvergenceTokens(llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_CONVERGENCETOKENS_H
