// What is known of an offset into a resource: its low bits, and its range.

#ifndef DXIL_LIB_ANALYSIS_RESOURCEOFFSETS_H
#define DXIL_LIB_ANALYSIS_RESOURCEOFFSETS_H

#include "lib/Analysis/ResourceAccess.h"

namespace mlir::dxil {

/// A power of two, up to a word, that the low bits of its indices make divide
/// the address.
uint64_t computeAlignment(const Address &address);

/// Whether a pointer into a typed or structured buffer may have stepped out of
/// the element that it started in.
bool mayLeaveElement(Value pointer);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_RESOURCEOFFSETS_H
