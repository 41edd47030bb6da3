// Suits jemalloc to this program. It is compiled only if jemalloc is linked.

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/MemAlloc.h"

#include <algorithm>
#include <cstddef>

// The settings that jemalloc looks for by this name. Huge pages spare page
// faults, and misses of the TLB in a walk over a large function.
// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage)
const char *malloc_conf = "thp:always";

// These two stand in for LLVM's, which name an alignment for every table and
// string. That keeps jemalloc off its fast path, though few need more than
// malloc gives.

void *llvm::allocate_buffer(size_t size, size_t alignment) {
  void *buffer = alignment <= alignof(std::max_align_t)
                     ? std::malloc(std::max(size, alignment))
                     : std::aligned_alloc(alignment, size);
  if (!buffer)
    report_bad_alloc_error("no memory is left for a buffer");
  return buffer;
}

void llvm::deallocate_buffer(void *buffer, size_t, size_t) {
  std::free(buffer);
}
