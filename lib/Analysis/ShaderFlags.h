// What a legal module needs of the device. The validator works all this out
// again and wants the same answer, so a spare flag fails like a missing one.

#ifndef DXIL_LIB_ANALYSIS_SHADERFLAGS_H
#define DXIL_LIB_ANALYSIS_SHADERFLAGS_H

#include "lib/Analysis/ResourceTable.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::dxil {

struct FunctionNeeds {
  uint64_t flags = 0;
  /// The x of the lowest shader model 6.x that it can be linked for.
  unsigned minor = 0;
  StageMask stages = kAllStages;
  /// The resources and the functions that its own body names.
  llvm::SmallSetVector<Operation *, 8> symbols;
};

class ShaderFlags {
public:
  ShaderFlags(ModuleOp module, const ResourceTable &resources);

  /// The flags in the module's metadata.
  uint64_t getModuleFlags() const { return moduleFlags; }
  const FunctionNeeds &getNeeds(FuncOp function) const {
    return functions.at(function);
  }
  bool hasWideAtomics(ResourceOp resource) const {
    return wideAtomicResources.contains(resource);
  }

  /// The same flags in the order of the SFI0 and RDAT parts.
  static uint64_t toFeatures(uint64_t flags);

private:
  FunctionNeeds collect(FuncOp function);
  void collectOperation(OperationInterface op, FunctionNeeds &needs);
  void collectResourceUse(OperationInterface op, FunctionNeeds &needs);
  void inheritFromCallees();
  uint64_t getDeclarationFlags() const;

  const ResourceTable &resources;
  const Target &target;
  DenseMap<Operation *, FunctionNeeds> functions;
  DenseSet<Operation *> wideAtomicResources;
  uint64_t moduleFlags = 0;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_SHADERFLAGS_H
