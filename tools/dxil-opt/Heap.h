#ifndef DXIL_TOOLS_DXIL_OPT_HEAP_H
#define DXIL_TOOLS_DXIL_OPT_HEAP_H

namespace mlir::dxil {

/// Asks that the heap, beyond what a small input needs, lie in huge pages. A
/// walk over a large function otherwise misses the TLB at almost every op.
void preferHugePages();

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_HEAP_H
