// The one type that each opaque pointer points to, as typed pointers need.

#ifndef DXIL_LIB_ANALYSIS_POINTERTYPES_H
#define DXIL_LIB_ANALYSIS_POINTERTYPES_H

#include "lib/Engine/RuleContext.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir::dxil {

class PointerTypes : public TrackingAnalysis {
public:
  explicit PointerTypes(ModuleOp module) : symbols(module) {}

  /// The type from the pointer's definition or else from its uses: i8 if they
  /// conflict, and null if none tells. Later changes to the uses do not count.
  Type getPointee(Value pointer);

private:
  void notifyOperationErased(Operation *op) override {
    for (Value result : op->getResults())
      inferred.erase(result);
  }
  Type getDefinedPointee(Value pointer) const;

  SymbolTable symbols;
  DenseMap<Value, Type> inferred;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_POINTERTYPES_H
