// Copies from global to shared memory that run beside the thread from sm_80 on. Elsewhere they are made at once.
#include "shorthand.h"
#define PIPELINE_IS_ASYNC __has_builtin(__nvvm_cp_async_commit_group)
#define PIPELINE_COPY(cache, bytes) \
  if (size == bytes) return __nvvm_cp_async_##cache##_shared_global_##bytes(to, from);
#define PIPELINE_WAIT(n) case n: return __nvvm_cp_async_wait_group(n);

// The size is 4, 8 or 16, and also the alignment. So many bytes at the end are zeros, and are not read.
GPU_FN void __pipeline_memcpy_async(void *__restrict__ to, const void *__restrict__ from, size_t size, size_t zeros = 0) {
  if (zeros != 0) {
    for (size_t i = 0; i < size; ++i) ((char *)to)[i] = i < size - zeros ? ((const char *)from)[i] : 0;
    return;
  }
#if PIPELINE_IS_ASYNC
  PIPELINE_COPY(ca, 4) PIPELINE_COPY(ca, 8) PIPELINE_COPY(cg, 16)
#endif
  __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4), size);
}

#if PIPELINE_IS_ASYNC
GPU_FN void __pipeline_commit() { __nvvm_cp_async_commit_group(); }
GPU_FN void __pipeline_arrive_on(__mbarrier_t *barrier) { __nvvm_cp_async_mbarrier_arrive_shared((long *)barrier); }
GPU_FN void __pipeline_wait_prior(size_t batches) {
  switch (batches) { PIPELINE_WAIT(0) PIPELINE_WAIT(1) PIPELINE_WAIT(2) PIPELINE_WAIT(3) PIPELINE_WAIT(4) PIPELINE_WAIT(5) PIPELINE_WAIT(6) PIPELINE_WAIT(7) }
  __nvvm_cp_async_wait_group(8);
}
#else
GPU_FN void __pipeline_commit() {}
GPU_FN void __pipeline_arrive_on(__mbarrier_t *) {}
GPU_FN void __pipeline_wait_prior(size_t) {}
#endif
