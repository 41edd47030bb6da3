// A legal module's resources, as its metadata and container list them.

#ifndef DXIL_LIB_ANALYSIS_RESOURCETABLE_H
#define DXIL_LIB_ANALYSIS_RESOURCETABLE_H

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Target.h"

#include <array>

namespace mlir::dxil {

class ResourceTable {
public:
  explicit ResourceTable(ModuleOp module);

  const SymbolTable &getSymbols() const { return symbols; }
  const Target &getTarget() const { return target; }

  /// The resources of one class, in the order of their IDs.
  ArrayRef<ResourceOp> get(ResourceClass resourceClass) const {
    return classes[static_cast<unsigned>(resourceClass)];
  }
  /// Constant buffers, samplers, SRVs and then UAVs, as the container has them.
  SmallVector<ResourceOp> getInContainerOrder() const;
  unsigned getID(ResourceOp resource) const { return ids.lookup(resource); }

  /// `element`, or an array of one for each of the resource's registers.
  static Type getRangeOf(ResourceOp resource, Type element);
  /// The type of the variable that metadata names for a resource.
  static Type getDeclaredType(ResourceOp resource);
  /// The type of a library's global for a resource. From shader model 6.6 on it
  /// holds handles, and metadata casts it to the declared type.
  Type getGlobalType(ResourceOp resource) const;

private:
  SymbolTable symbols;
  Target target;
  std::array<SmallVector<ResourceOp>, 4> classes;
  DenseMap<Operation *, unsigned> ids;
};

Type getScalarType(ComponentType type, MLIRContext *context);

inline StringRef getReflectedName(ResourceOp resource) {
  return resource.getReflectedName().value_or(resource.getShownName());
}

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_RESOURCETABLE_H
