// Whether a module needs 64-bit integers, which not every device has.

#ifndef DXIL_LIB_ANALYSIS_LONGUSE_H
#define DXIL_LIB_ANALYSIS_LONGUSE_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::dxil {

/// An optimizer fuses two words into an i64 to copy them. A module in which
/// each i64 is only moved, packed and unpacked is as well off with words.
class LongUse {
public:
  explicit LongUse(ModuleOp module);

  /// With loads and stores of its own memory cut in two, it would be such.
  bool onlyCopies() const { return !computes; }
  /// It is such, once each block argument is carried as two.
  bool onlyMoves() const { return !computes && !accessesMemory; }
  /// It is such now, or its splitting has begun and must go on.
  bool splits() const { return hasHalves || (onlyMoves() && !hasArguments); }

private:
  void visit(Operation *op);

  bool computes = false;
  bool accessesMemory = false;
  bool hasArguments = false;
  bool hasHalves = false;
};

/// Whether any block has an argument of `i64`.
bool hasLongArguments(ModuleOp module);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_LONGUSE_H
