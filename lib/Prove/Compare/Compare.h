// Decides whether a function refines another: whether, for one thread, it
// returns and writes to shared memory only what the first may.

#ifndef DXIL_LIB_PROVE_COMPARE_COMPARE_H
#define DXIL_LIB_PROVE_COMPARE_COMPARE_H

#include "lib/Prove/Compare/World.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir::dxil::prove {

struct Comparison {
  enum Verdict : uint8_t { Proved, Bounded, Unknown, Refuted };
  Verdict verdict;
  /// The bound, the reason, or the counterexample.
  std::string detail;
  /// Of a counterexample.
  Assignment inputs;
};

StringRef getVerdictName(Comparison::Verdict verdict);

/// The functions of `before` that `after` must still have.
SmallVector<FunctionOpInterface> getComparedFunctions(ModuleOp before,
                                                      ModuleOp after);

/// Compares `before` with the function of its name in `after`, for the inputs
/// that agree with `given`.
Comparison compare(FunctionOpInterface before, ModuleOp after, Budget &budget,
                   const Assignment &given = {});

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_COMPARE_COMPARE_H
