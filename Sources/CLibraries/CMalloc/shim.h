#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// By default glibc hands each large block back to the system, and every page and card then faults its memory in anew.
static inline void keep_freed_memory(void) {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
  mallopt(M_TOP_PAD, 1 << 20);
#endif
}
