#include "tools/dxil-opt/Heap.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <cstdint>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

void mlir::dxil::preferHugePages() {
  constexpr int mebibyte = 1 << 20;
  constexpr int smallPart = 4 * mebibyte;
  constexpr int reserve = 256 * mebibyte;
  // The next growth of the heap reserves addresses, but touches no page.
  mallopt(M_MMAP_THRESHOLD, 32 * mebibyte);
  mallopt(M_TRIM_THRESHOLD, 2 * reserve);
  mallopt(M_TOP_PAD, reserve);
  char *begin = static_cast<char *>(sbrk(0));
  void *volatile growth = std::malloc(mebibyte);
  std::free(growth);
  mallopt(M_TOP_PAD, mebibyte);
  if (static_cast<char *>(sbrk(0)) - begin < reserve)
    return;
  begin +=
      smallPart - reinterpret_cast<uintptr_t>(begin) % sysconf(_SC_PAGESIZE);
  madvise(begin, reserve - smallPart, MADV_HUGEPAGE);
}
#else
void mlir::dxil::preferHugePages() {}
#endif
