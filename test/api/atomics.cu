// The atomic functions: each alone on a thread's own words in global and in shared memory, and then under contention.
#include "small_floats.h"

constexpr int THREADS = 1024;
static __device__ u64 global_words[THREADS];

// Odd warps use shared memory.
#define OWN_WORD DEVICE(__shared__ u64 shared_words[256]; void *own = i / WARP % 2 ? &shared_words[threadIdx.x] : &global_words[i];)
// The word holds a, and the operands are b and c.
#define UPDATE(T, call, ...) { \
    T a = x, b = y, c = z; \
    DEVICE(T *p = (T *)own; *p = a;) \
    CHECK(call, a); \
    CHECK(*p, (T)(__VA_ARGS__)); \
  }
#define SCOPES(T, name, operands, ...) \
  UPDATE(T, name operands, __VA_ARGS__) UPDATE(T, name##_block operands, __VA_ARGS__) UPDATE(T, name##_system operands, __VA_ARGS__)
#define SUMS(T) SCOPES(T, atomicAdd, (p, b), (u64)a + b) SCOPES(T, atomicExch, (p, b), b) SCOPES(T, atomicCAS, (p, b, c), a == b ? c : a)
#define EXTREMES(T) SCOPES(T, atomicMin, (p, b), smaller(a, b)) SCOPES(T, atomicMax, (p, b), larger(a, b))
#define LOGIC(T) SCOPES(T, atomicAnd, (p, b), a & b) SCOPES(T, atomicOr, (p, b), a | b) SCOPES(T, atomicXor, (p, b), a ^ b)

FAMILY(integer_atomics, u64, any_integer, THREADS / 256) {
  OWN_WORD
  SUMS(int) SUMS(u32) SUMS(u64)
  EXTREMES(int) EXTREMES(u32) EXTREMES(i64) EXTREMES(u64)
  LOGIC(int) LOGIC(u32) LOGIC(i64) LOGIC(u64)
  SCOPES(int, atomicSub, (p, b), (u64)a - b)
  SCOPES(u32, atomicSub, (p, b), a - b)
  SCOPES(u32, atomicInc, (p, b), a >= b ? 0 : a + 1)
  SCOPES(u32, atomicDec, (p, b), a == 0 || a > b ? b : a - 1)
  UPDATE(u16, atomicCAS(p, b, c), a == b ? c : a)
#ifdef __HIP__
  SUMS(unsigned long) EXTREMES(unsigned long) SCOPES(u64, atomicSub, (p, b), a - b)
#endif
}

#if ON_HOST
// NVIDIA's GPUs flush a denormal in an atomic sum of floats in global memory.
static float normal_float(int i, int operand) {
  float x = any_float(i * 2, operand);
  return x != 0 && fabsl(x) < 0x1p-100 ? 0x1p-20f : x;
}
static double spaced_double(int i, int operand) { return any_double(i * 2 + i / 2 % 2, operand); }
#endif

#ifdef __HIP__
#define HIP_FLOATS(T) \
  SCOPES(T, atomicSub, (p, b), a - b) \
  UPDATE(T, unsafeAtomicAdd(p, b), a + b) UPDATE(T, safeAtomicAdd(p, b), a + b) \
  if (x != y) { /* a comparison with NaN fails, and so leaves the word alone */ \
    SCOPES(T, atomicMin, (p, b), b < a ? b : a) SCOPES(T, atomicMax, (p, b), b > a ? b : a) \
    SCOPES(T, atomicCAS, (p, a, b), b) \
    UPDATE(T, unsafeAtomicMin(p, b), b < a ? b : a) UPDATE(T, safeAtomicMin(p, b), b < a ? b : a) \
    UPDATE(T, unsafeAtomicMax(p, b), b > a ? b : a) UPDATE(T, safeAtomicMax(p, b), b > a ? b : a) \
  }
#else
#define HIP_FLOATS(T)
#endif

FAMILY(float_atomics, float, normal_float, THREADS / 256) {
  OWN_WORD
  SCOPES(float, atomicAdd, (p, b), a + b)
  SCOPES(float, atomicExch, (p, b), b)
  HIP_FLOATS(float)
#ifdef __HIP__
  UPDATE(float, (atomicAddNoRet(p, b), a), a + b)
#endif
}

FAMILY(double_atomics, double, spaced_double, THREADS / 256) {
  OWN_WORD
  SCOPES(double, atomicAdd, (p, b), a + b)
  HIP_FLOATS(double)
}

// A sum in one half of a word leaves the other as it was.
#define SMALL_SUMS(add, T, P, from_bits, format) { \
    DEVICE(P *p = (P *)own; *p = P(from_bits(x), from_bits(y));) \
    HOST(Real low = format.decode(x), high = format.decode(y), step = format.decode(z);) \
    CHECK(add(&p->y, from_bits(z)), high); \
    CHECK(p->x, low); \
    CHECK(add(p, P(from_bits(z), from_bits(x))).y, high + step); \
    CHECK(p->x, low + step); \
    CHECK(p->y, format.round(high + step) + low); \
  }

FAMILY(small_float_atomics, u32, random_word, THREADS / 256) {
  OWN_WORD
  SMALL_SUMS(atomicAdd, __half, __half2, __ushort_as_half, F16)
  SMALL_SUMS(atomicAdd, __nv_bfloat16, __nv_bfloat162, __ushort_as_bfloat16, BF16)
#ifdef __HIP__
  SMALL_SUMS(unsafeAtomicAdd, __half, __half2, __ushort_as_half, F16)
#endif
}

#define ORDER_AND_SCOPE __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_DEVICE
#define ORDERED(T, op, ...) \
  UPDATE(T, __nv_atomic_fetch_##op(p, b, ORDER_AND_SCOPE), __VA_ARGS__) \
  UPDATE(T, (__nv_atomic_##op(p, b, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_SYSTEM), a), __VA_ARGS__)
#define ALL_ORDERED(T) \
  ORDERED(T, add, a + b) ORDERED(T, sub, a - b) ORDERED(T, and, a & b) ORDERED(T, or, a | b) ORDERED(T, xor, a ^ b) \
  ORDERED(T, min, smaller(a, b)) ORDERED(T, max, larger(a, b)) \
  UPDATE(T, __nv_atomic_load_n(p, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK), a) \
  UPDATE(T, (__nv_atomic_load(p, &c, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE), c), a) \
  UPDATE(T, (__nv_atomic_store_n(p, b, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_SYSTEM), a), b) \
  UPDATE(T, (__nv_atomic_store(p, &b, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_THREAD), a), b) \
  UPDATE(T, __nv_atomic_exchange_n(p, b, ORDER_AND_SCOPE), b) \
  UPDATE(T, (__nv_atomic_exchange(p, &b, &c, ORDER_AND_SCOPE), c), b) \
  UPDATE(T, (__nv_atomic_compare_exchange_n(p, &b, c, false, __NV_ATOMIC_SEQ_CST, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE) ? a : b), a == b ? c : a) \
  UPDATE(T, (__nv_atomic_compare_exchange(p, &b, &c, false, __NV_ATOMIC_SEQ_CST, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK) == ((T)x == (T)y) ? b : ~a), a == b ? c : a)

FAMILY(ordered_atomics, u64, any_integer, THREADS / 256) {
  OWN_WORD
  ALL_ORDERED(u32) ALL_ORDERED(u64)
  DEVICE(__nv_atomic_thread_fence(ORDER_AND_SCOPE);)
}

struct Totals { u32 arrived, tickets, wrapped, mixed, most, looped; u64 wide; float single; double twice; u32 pair; };
static __device__ Totals totals;
static __device__ u32 by_ticket[THREADS];

// Every thread adds its part, and the first waits until all have.
FAMILY(contended_atomics, u32, random_word, THREADS / 64, 64, true) {
#if !ON_HOST
  by_ticket[atomicAdd(&totals.tickets, 1)] = x;
  atomicInc(&totals.wrapped, 99), atomicXor_system(&totals.mixed, x), atomicMax(&totals.most, x);
  atomicAdd(&totals.wide, (u64)x), atomicAdd(&totals.single, (float)(x % 1024)), atomicAdd_system(&totals.twice, (double)x);
  atomicAdd((__half2 *)&totals.pair, __floats2half2_rn(1, x % 2));
  for (u32 seen = 0, old; (old = atomicCAS(&totals.looped, seen, seen + x)) != seen;) seen = old;
  __threadfence();
  atomicAdd(&totals.arrived, 1);
  __syncthreads();
#endif
  if (i != 0) return;
#if ON_HOST
  u64 sum = 0, small = 0, odd = 0, mixed = 0, most = 0;
  for (int n = 0; n < THREADS; n++) x = random_word(n, 0), sum += x, small += x % 1024, odd += x % 2, mixed ^= x, most = larger(most, x);
#else
  while (atomicAdd(&totals.arrived, 0) != THREADS) {}
  __threadfence();
  volatile Totals &t = totals;
  u64 filed = 0;
  for (volatile u32 &word : by_ticket) filed += word;
#endif
  CHECK(filed, sum);
  CHECK(t.wrapped, THREADS % 100);
  CHECK(t.mixed, mixed);
  CHECK(t.most, most);
  CHECK(t.looped, (u32)sum);
  CHECK(t.wide, sum);
  CHECK(t.single, small);
  CHECK(t.twice, sum);
  CHECK(__ushort_as_half(t.pair), THREADS);
  CHECK(__ushort_as_half(t.pair >> 16), odd);
}
