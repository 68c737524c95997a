// C11's family of atomic builtins, which counts a pointer's steps in elements.
struct Wide { long a, b, c; };

__global__ void test(unsigned *out) __asm__("test");
__global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  struct Wide wide[20];
  _Atomic(struct Wide *) cursor;
  _Atomic(short) count;
  _Atomic(float) sum;
  short expected = 1;
  __c11_atomic_init(&cursor, wide);
  __c11_atomic_init(&count, t);
  __c11_atomic_store(&sum, 0.5f, __ATOMIC_RELEASE);
  *o++ = __c11_atomic_fetch_add(&cursor, t + 2, __ATOMIC_RELAXED) == wide;
  *o++ = __c11_atomic_fetch_sub(&cursor, 1, __ATOMIC_SEQ_CST) - wide;
  *o++ = __c11_atomic_load(&cursor, __ATOMIC_ACQUIRE) - wide;
  *o++ = __c11_atomic_compare_exchange_strong(&count, &expected, -5, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED);
  *o++ = expected;
  *o++ = __c11_atomic_fetch_min(&count, 3, __ATOMIC_RELAXED);
  *o++ = __c11_atomic_fetch_nand(&count, 6, __ATOMIC_RELAXED);
  *o++ = __c11_atomic_exchange(&count, 0, __ATOMIC_ACQ_REL);
  __c11_atomic_thread_fence(__ATOMIC_SEQ_CST);
  __c11_atomic_signal_fence(__ATOMIC_SEQ_CST);
  *o++ = 2 * __c11_atomic_fetch_add(&sum, t, __ATOMIC_RELAXED);
  *o++ = 2 * sum;
}
