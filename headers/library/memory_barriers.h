// Barriers in shared memory, at which a thread arrives first and waits later.
#include "shorthand.h"
#define MBARRIER_IN_HARDWARE __has_builtin(__nvvm_mbarrier_init_shared)

typedef unsigned long __mbarrier_t, __mbarrier_token_t;

ANY_FN unsigned __mbarrier_maximum_count() { return (1 << 14) - 1; }

#if MBARRIER_IN_HARDWARE
GPU_FN void __mbarrier_init(__mbarrier_t *barrier, unsigned count) { __nvvm_mbarrier_init_shared((long *)barrier, count); }
GPU_FN void __mbarrier_inval(__mbarrier_t *barrier) { __nvvm_mbarrier_inval_shared((long *)barrier); }
GPU_FN __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *barrier) { return __nvvm_mbarrier_arrive_shared((long *)barrier); }
GPU_FN __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *barrier) { return __nvvm_mbarrier_arrive_drop_shared((long *)barrier); }
GPU_FN unsigned __mbarrier_token_pending_count(__mbarrier_token_t token) { return __nvvm_mbarrier_pending_count(token); }
GPU_FN bool __mbarrier_test_wait(__mbarrier_t *barrier, __mbarrier_token_t token) { return __nvvm_mbarrier_test_wait_shared((long *)barrier, token); }
GPU_FN bool __mbarrier_test_wait_parity(__mbarrier_t *barrier, bool parity) {
  unsigned over;
  asm volatile("{ .reg .pred p; mbarrier.test_wait.parity.shared.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
               : "=r"(over) : "r"((unsigned)__cvta_generic_to_shared(barrier)), "r"((unsigned)parity) : "memory");
  return over;
}
#else
// Bit 31 is the phase, the 15 below it the threads that a phase expects, and the low 16 those still awaited.
GPU_FN void __mbarrier_init(__mbarrier_t *barrier, unsigned count) { *barrier = count << 16 | count; }
GPU_FN void __mbarrier_inval(__mbarrier_t *) {}
GPU_FN __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *barrier) {
  __threadfence_block();
  unsigned *word = (unsigned *)barrier, before = atomicSub_block(word, 1);
  if ((before & 0xffff) == 1) {
    __threadfence_block();
    atomicAdd_block(word, 0x80000000 + (before >> 16 & 0x7fff));
  }
  return before;
}
GPU_FN __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *barrier) {
  atomicSub_block((unsigned *)barrier, 1 << 16);
  return __mbarrier_arrive(barrier);
}
GPU_FN unsigned __mbarrier_token_pending_count(__mbarrier_token_t token) { return token & 0xffff; }
GPU_FN bool __mbarrier_test_wait_parity(__mbarrier_t *barrier, bool parity) {
  bool over = atomicAdd_block((unsigned *)barrier, 0) >> 31 != parity;
  __threadfence_block();
  return over;
}
GPU_FN bool __mbarrier_test_wait(__mbarrier_t *barrier, __mbarrier_token_t token) { return __mbarrier_test_wait_parity(barrier, token >> 31); }
#endif

// These may wait up to a time. They do not.
GPU_FN bool __mbarrier_try_wait(__mbarrier_t *barrier, __mbarrier_token_t token, unsigned) { return __mbarrier_test_wait(barrier, token); }
GPU_FN bool __mbarrier_try_wait_parity(__mbarrier_t *barrier, bool parity, unsigned) { return __mbarrier_test_wait_parity(barrier, parity); }
