// The shader model that a module is compiled for.

#ifndef DXIL_DIALECT_DXIL_TARGET_H
#define DXIL_DIALECT_DXIL_TARGET_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/TargetParser/Triple.h"

namespace mlir::dxil {

struct Target {
  /// Compute, Library, Pixel and so on.
  llvm::Triple::EnvironmentType stage = llvm::Triple::Library;
  /// The x of shader model 6.x.
  unsigned minor = 3;
  /// The n of validator version 1.n.
  unsigned validatorMinor = 3;
  bool native16BitTypes = false;

  bool isLibrary() const { return stage == llvm::Triple::Library; }
  bool hasNativeVectors() const { return minor >= 9; }
};

/// The target of the module that is or holds `op`. A module that names none,
/// as when a pass runs alone on another triple, has the default above.
Target getTarget(Operation *op);
bool hasTarget(ModuleOp module);
void setTarget(ModuleOp module, const Target &target);

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_TARGET_H
