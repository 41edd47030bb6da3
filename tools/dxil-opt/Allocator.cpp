// The settings that jemalloc looks for by this name. Huge pages spare page
// faults, and misses of the TLB in a walk over a large function.
// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage)
const char *malloc_conf = "thp:always";
