// Address space 2 holds the members of constant buffers, which have no values.
// Other triples keep tables there, which are memory like any other.

#ifndef DXIL_LIB_ANALYSIS_CONSTANTTABLES_H
#define DXIL_LIB_ANALYSIS_CONSTANTTABLES_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::dxil {

class ConstantTables {
public:
  explicit ConstantTables(ModuleOp module);

  /// Whether the root of a pointer into address space 2 leads to a table. In a
  /// kernel it never leads to a member.
  bool holds(Value root) const;

private:
  DenseSet<StringAttr> tables;
  bool hasMembers = false;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_CONSTANTTABLES_H
