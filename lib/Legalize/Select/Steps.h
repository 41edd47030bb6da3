// The C++ parts of the stages prepare, select and finalize.

#ifndef DXIL_LIB_LEGALIZE_SELECT_STEPS_H
#define DXIL_LIB_LEGALIZE_SELECT_STEPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

extern const Step dropNewAttributes;

extern const Step selectSymbols;
extern const NativeRule selectCall;
extern const Step dropUnusedSymbols;
/// Reports the first thing that selection left behind, and what DXIL forbids.
LogicalResult checkSelected(ModuleOp module);

extern const Step shareConstants;
/// Runs the verifier on a module that must hold nothing but `dxil` ops.
LogicalResult checkLegal(ModuleOp module);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_SELECT_STEPS_H
