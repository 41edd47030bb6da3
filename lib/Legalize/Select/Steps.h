// The C++ parts of the stages prepare, select and finalize.

#ifndef DXIL_LIB_LEGALIZE_SELECT_STEPS_H
#define DXIL_LIB_LEGALIZE_SELECT_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step kDropNewAttributes;

extern const Step kSelectSymbols;
extern const NativeRule kSelectCall;
extern const Step kDropUnusedSymbols;
/// Reports the first thing that selection left behind, and what DXIL forbids.
LogicalResult checkSelected(ModuleOp module);
/// Reports a kernel's call of a function that is neither defined nor a builtin.
LogicalResult checkBuiltinsLowered(ModuleOp module);

extern const Step kShareConstants;
/// Runs the verifier on a module that must hold nothing but `dxil` ops.
LogicalResult checkLegal(ModuleOp module);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SELECT_STEPS_H
