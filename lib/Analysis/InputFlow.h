// Which inputs of a vertex or pixel shader reach each of its outputs, through
// values, branches or memory.

#ifndef DXIL_LIB_ANALYSIS_INPUTFLOW_H
#define DXIL_LIB_ANALYSIS_INPUTFLOW_H

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Registers.h"

#include <bitset>

namespace mlir::dxil {

/// A packed scalar is numbered 4 * row + column. The view ID follows them.
constexpr unsigned kViewIdSource = signature::kRows * signature::kColumns;
using Sources = std::bitset<kViewIdSource + 1>;

/// For each packed scalar of the outputs, all that it may depend on. Nothing
/// for another stage, or for code whose calls or pointers are not followed.
std::optional<std::vector<Sources>> traceInputs(EntryOp entry);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_INPUTFLOW_H
