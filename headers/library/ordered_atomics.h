// CUDA's atomics that take an order and a scope. Each is a relaxed one between fences, since LLVM's NVPTX back end
// drops the order of a read-modify-write.
#include "shorthand.h"
#define ORDERED_VALUE typename __gocc_when<true, T>::type
#define ORDERED_SCOPE int scope = __NV_THREAD_SCOPE_SYSTEM
#define ORDERED_CALL(name, ...) \
  (scope <= __NV_THREAD_SCOPE_BLOCK ? name##_block(__VA_ARGS__) : scope < __NV_THREAD_SCOPE_SYSTEM ? name(__VA_ARGS__) : name##_system(__VA_ARGS__))
#define ORDERED_FETCH(op, name) \
  template <class T> GPU_FN T __nv_atomic_fetch_##op(T *address, ORDERED_VALUE value, int order, ORDERED_SCOPE) { \
    __gocc_ordering fences(order, scope); \
    return ORDERED_CALL(name, address, value); \
  } \
  template <class T> GPU_FN void __nv_atomic_##op(T *address, ORDERED_VALUE value, int order, ORDERED_SCOPE) { \
    __nv_atomic_fetch_##op(address, value, order, scope); \
  }
#define ORDERED_BITS(T) __remove_extent(decltype(__gocc_pieces<T, sizeof(T)>::pieces))

enum { __NV_ATOMIC_RELAXED, __NV_ATOMIC_CONSUME, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELEASE, __NV_ATOMIC_ACQ_REL, __NV_ATOMIC_SEQ_CST };

enum { __NV_THREAD_SCOPE_THREAD, __NV_THREAD_SCOPE_BLOCK, __NV_THREAD_SCOPE_CLUSTER, __NV_THREAD_SCOPE_DEVICE, __NV_THREAD_SCOPE_SYSTEM };

GPU_FN void __nv_atomic_thread_fence(int order, ORDERED_SCOPE) {
  if (order != __NV_ATOMIC_RELAXED) ORDERED_CALL(__threadfence);
}
struct __gocc_ordering {
  int order, scope;
  __device__ __forceinline__ __gocc_ordering(int order, int scope) : order(order), scope(scope) {
    if (order >= __NV_ATOMIC_RELEASE) __nv_atomic_thread_fence(order, scope);
  }
  __device__ __forceinline__ ~__gocc_ordering() { if (order != __NV_ATOMIC_RELEASE) __nv_atomic_thread_fence(order, scope); }
};

ORDERED_FETCH(add, atomicAdd)

ORDERED_FETCH(sub, atomicSub)

ORDERED_FETCH(and, atomicAnd)

ORDERED_FETCH(or, atomicOr)

ORDERED_FETCH(xor, atomicXor)

ORDERED_FETCH(min, atomicMin)

ORDERED_FETCH(max, atomicMax)

template <class T> GPU_FN T __nv_atomic_load_n(const T *address, int order, ORDERED_SCOPE) {
  static_assert(sizeof(T) <= 8, "an atomic load has at most 8 bytes");
  __gocc_ordering fences(order, scope);
  return __builtin_bit_cast(T, __atomic_load_n((const ORDERED_BITS(T) *)address, __ATOMIC_RELAXED));
}
template <class T> GPU_FN void __nv_atomic_load(const T *address, T *to, int order, ORDERED_SCOPE) { *to = __nv_atomic_load_n(address, order, scope); }

template <class T> GPU_FN void __nv_atomic_store_n(T *address, ORDERED_VALUE value, int order, ORDERED_SCOPE) {
  static_assert(sizeof(T) <= 8, "an atomic store has at most 8 bytes");
  __gocc_ordering fences(order, scope);
  __atomic_store_n((ORDERED_BITS(T) *)address, __builtin_bit_cast(ORDERED_BITS(T), value), __ATOMIC_RELAXED);
}
template <class T> GPU_FN void __nv_atomic_store(T *address, const T *from, int order, ORDERED_SCOPE) { __nv_atomic_store_n(address, *from, order, scope); }

template <class T> GPU_FN T __nv_atomic_exchange_n(T *address, ORDERED_VALUE value, int order, ORDERED_SCOPE) {
  __gocc_ordering fences(order, scope);
  return __builtin_bit_cast(T, ORDERED_CALL(atomicExch, (ORDERED_BITS(T) *)address, __builtin_bit_cast(ORDERED_BITS(T), value)));
}
template <class T> GPU_FN void __nv_atomic_exchange(T *address, const T *from, T *to, int order, ORDERED_SCOPE) {
  *to = __nv_atomic_exchange_n(address, *from, order, scope);
}

template <class T> GPU_FN bool __nv_atomic_compare_exchange_n(T *address, T *expected, ORDERED_VALUE value, bool, int order, int failure, ORDERED_SCOPE) {
  static_assert(sizeof(T) == 4 || sizeof(T) == 8, "this compares 4 or 8 bytes");
  typedef ORDERED_BITS(T) Bits;
  __gocc_ordering fences(failure == __NV_ATOMIC_RELAXED ? order : __NV_ATOMIC_SEQ_CST, scope);
  Bits wanted = __builtin_bit_cast(Bits, *expected), seen = ORDERED_CALL(atomicCAS, (Bits *)address, wanted, __builtin_bit_cast(Bits, value));
  if (seen != wanted) *expected = __builtin_bit_cast(T, seen);
  return seen == wanted;
}
template <class T> GPU_FN bool __nv_atomic_compare_exchange(T *address, T *expected, const T *from, bool weak, int order, int failure, ORDERED_SCOPE) {
  return __nv_atomic_compare_exchange_n(address, expected, *from, weak, order, failure, scope);
}
