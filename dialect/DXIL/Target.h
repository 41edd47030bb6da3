// The shader model that a module is compiled for.

#ifndef DXIL_DIALECT_DXIL_TARGET_H
#define DXIL_DIALECT_DXIL_TARGET_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/TargetParser/Triple.h"

namespace mlir::dxil {

struct Target {
  static constexpr unsigned kNewestMinor = 9;
  static constexpr unsigned kNewestValidatorMinor = 10;

  /// Compute, Library, Pixel and so on.
  llvm::Triple::EnvironmentType stage = llvm::Triple::Library;
  /// The x of shader model 6.x.
  unsigned minor = 3;
  /// The n of validator version 1.n.
  unsigned validatorMinor = 3;
  bool native16BitTypes = false;

  bool isLibrary() const { return stage == llvm::Triple::Library; }
  bool hasNativeVectors() const { return minor >= 9; }

  /// DXIL's number for the stage, and its short name, such as `cs`.
  unsigned getStageNumber() const;
  StringRef getStageName() const;
  /// Such as `cs_6_2`.
  std::string getProfile() const;
  /// The target of a profile, with the oldest validator that knows it.
  static std::optional<Target> fromProfile(StringRef profile);

  StringRef getDataLayout() const;
};

/// The target of the module that is or holds `op`. A module that names none,
/// as when a pass runs alone on another triple, has the default above.
Target getTarget(Operation *op);
bool hasTarget(ModuleOp module);
void setTarget(ModuleOp module, const Target &target);

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_TARGET_H
