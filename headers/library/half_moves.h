// The shuffles, atomics and cache hints of half and bfloat16.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals
#include "half_shorthand.h"
// The template loses to the overloads for numbers unless the value is one of these classes.
#define HALF_SHUFFLE(name) \
  template <class T, class = typename T::__bits, class... Rest> GPU_FN auto name(T value, Rest... rest) { \
    return T::__with(name((unsigned)value.__word(), rest...)); \
  }
#define HALF_SHUFFLE_SYNC(name) \
  template <class Mask, class T, class = typename T::__bits, class... Rest> \
  GPU_FN auto name(Mask mask, T value, Rest... rest) { \
    return T::__with(name(mask, (unsigned)value.__word(), rest...)); \
  }
// LLVM does not select the instruction for a pair, which NVIDIA's GPUs have from sm_60 on, or for bfloat16 from sm_90 on.
#ifdef __NVPTX__
#define HALF_ADD_PAIR(P, type, ...) \
  if constexpr (__CUDA_ARCH__ >= HALF_BY_TYPE(type, 600, 900)) { \
    unsigned old; \
    asm volatile("atom.add.noftz." #type "x2 %0, [%1], %2;" : "=r"(old) : "l"(address), "r"(value.__word()) : "memory"); \
    return P::__with(old); \
  }
#else
#define HALF_ADD_PAIR(...)
#endif
#define HALF_ADD_IN_LOOP(V, add) \
  V::__bits *word = (V::__bits *)address, seen = __scoped_atomic_load_n(word, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE); \
  while (!__scoped_atomic_compare_exchange_n(word, &seen, add(V::__with(seen), value).__word(), false, \
                                             __ATOMIC_RELAXED, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)) {} \
  return V::__with(seen);
// Without the instruction LLVM makes a loop, whose sum may flush denormals.
#define HALF_NEEDS_LOOP(type) \
  (HALF_BY_TYPE(type, false, HALF_IN_HIP) || (HALF_KEEPS_DENORMALS && HALF_SM < HALF_BY_TYPE(type, 70, 90)))
#define HALF_ATOMIC_ADD(T, P, type, name) \
  GPU_FN T name(T *address, T value) { \
    if constexpr (HALF_NEEDS_LOOP(type)) { \
      HALF_ADD_IN_LOOP(T, __hadd_rn) \
    } else { \
      typedef HALF_BY_TYPE(type, _Float16, __bf16) Native; \
      const Native addend = __builtin_bit_cast(Native, value); \
      return __builtin_bit_cast(T, __scoped_atomic_fetch_add((Native *)address, addend, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)); \
    } \
  } \
  GPU_FN P name(P *address, P value) { \
    HALF_ADD_PAIR(P, type, name) \
    HALF_ADD_IN_LOOP(P, __hadd2_rn) \
  }
// A pair is not trivially copyable, as the general forms need.
#define HALF_LOAD(T, P, type, name) \
  GPU_FN P name(const P *address) { return P::__with(name((const P::__any_bits *)address)); }
#define HALF_STORE(T, P, type, name) \
  GPU_FN void name(P *address, P value) { name((P::__any_bits *)address, value.__word()); }

HALF_EACH(HALF_ATOMIC_ADD, atomicAdd)

HALF_EACH(HALF_ATOMIC_ADD, unsafeAtomicAdd)

HALF_SHUFFLE_SYNC(__shfl_sync)

HALF_SHUFFLE(__shfl)

HALF_SHUFFLE_SYNC(__shfl_up_sync)

HALF_SHUFFLE(__shfl_up)

HALF_SHUFFLE_SYNC(__shfl_down_sync)

HALF_SHUFFLE(__shfl_down)

HALF_SHUFFLE_SYNC(__shfl_xor_sync)

HALF_SHUFFLE(__shfl_xor)

HALF_EACH(HALF_LOAD, __ldg)

HALF_EACH(HALF_LOAD, __ldca)

HALF_EACH(HALF_LOAD, __ldcg)

HALF_EACH(HALF_LOAD, __ldcs)

HALF_EACH(HALF_LOAD, __ldlu)

HALF_EACH(HALF_LOAD, __ldcv)

HALF_EACH(HALF_STORE, __stwb)

HALF_EACH(HALF_STORE, __stcg)

HALF_EACH(HALF_STORE, __stcs)

HALF_EACH(HALF_STORE, __stwt)
