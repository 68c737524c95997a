// What the lanes of a warp do together: shuffle, vote, match and reduce.
#include "shorthand.h"
// A set of lanes as a result, and as an argument.
#if WARP_LANES == 64 || defined(__HIP__) && defined(__AMDGCN__)
#define WARP_SET unsigned long long
#else
#define WARP_SET unsigned
#endif
#if WARP_LANES == 64 && defined(__cplusplus)
#define WARP_MASK __gocc_wave64_mask
#define WARP_BITS(mask) mask.bits
#elif WARP_LANES == 64
#define WARP_MASK unsigned long long
#define WARP_BITS(mask) mask
#else
#define WARP_MASK WARP_SET
#define WARP_BITS(mask) (unsigned)mask
#endif
#ifdef __NVPTX__
// The last operand holds the lanes that lie outside a segment, and the limit within it.
#define WARP_MOVE(kind, mask, limit) __nvvm_shfl_sync_##kind##_i32(mask, value, lane, (32 - width) << 8 | limit)
#else
#define WARP_MOVE(kind, mask, limit) __builtin_amdgcn_ds_bpermute(4 * __gocc_source_##kind(__lane_id(), lane, width), value)
#endif
#define WARP_OVERLOADS(name, Lane, T, Word) \
  GPU_FN T name##_sync(WARP_MASK mask, T value, Lane lane, int width = warpSize) { \
    return __builtin_bit_cast(T, __gocc##name(WARP_BITS(mask), __builtin_bit_cast(Word, value), lane, width)); \
  } \
  GPU_FN T name(T value, Lane lane, int width = warpSize) { return name##_sync(__activemask(), value, lane, width); }
#define WARP_SHUFFLE(name, kind, Lane, limit) \
  GPU_FN int __gocc##name(unsigned mask, int value, int lane, int width) { return WARP_MOVE(kind, mask, limit); } \
  GPU_FN long __gocc##name(unsigned mask, long value, int lane, int width) { \
    typedef int Halves __attribute__((ext_vector_type(2))); \
    int low = __builtin_bit_cast(Halves, value).x, high = __builtin_bit_cast(Halves, value).y; \
    high = __gocc##name(mask, high, lane, width), low = __gocc##name(mask, low, lane, width); \
    return __builtin_bit_cast(long, (Halves{low, high})); \
  } \
  WARP_FOR_TYPES(WARP_OVERLOADS, name, Lane) \
  WARP_FOR_NARROW_TYPES(name, Lane)
// HIP's masked shuffles give back the type that they are given, where CUDA's promote it.
#if defined(__HIP__) && defined(__cplusplus)
#define WARP_FOR_NARROW_TYPES(name, Lane) \
  template <class T, class = typename __gocc_when<__is_integral(T) && sizeof(T) < sizeof(int)>::type> \
  GPU_FN T name##_sync(WARP_MASK mask, T value, Lane lane, int width = warpSize) { \
    return name##_sync(mask, (int)value, lane, width); \
  }
#else
#define WARP_FOR_NARROW_TYPES(name, Lane)
#endif
// HIP compares floats by value, so the two zeros match. CUDA compares bits.
#ifdef HIP_ON_AMD
#define WARP_MATCHED(value) (value == 0 ? 0 : value)
#else
#define WARP_MATCHED(value) value
#endif
#define WARP_FOR_TYPES(define, ...) \
  define(__VA_ARGS__, int, int) define(__VA_ARGS__, unsigned, int) define(__VA_ARGS__, float, int) \
  define(__VA_ARGS__, long, long) define(__VA_ARGS__, unsigned long, long) define(__VA_ARGS__, double, long) \
  define(__VA_ARGS__, long long, long) define(__VA_ARGS__, unsigned long long, long)
#define WARP_MATCH(unused, T, Word) \
  GPU_FN WARP_SET __match_any_sync(WARP_MASK mask, T value) { \
    return __gocc_match(mask, __builtin_bit_cast(Word, WARP_MATCHED(value))); \
  } \
  GPU_FN WARP_SET __match_all_sync(WARP_MASK mask, T value, int *all) { \
    *all = __match_any_sync(mask, value) == __ballot_sync(mask, 1); \
    return *all ? WARP_BITS(mask) : 0; \
  } \
  GPU_FN WARP_SET __match_any(T value) { return __match_any_sync(__activemask(), value); } \
  GPU_FN WARP_SET __match_all(T value, int *all) { return __match_all_sync(__activemask(), value, all); }
#if __has_builtin(__nvvm_redux_sync_add)
#define WARP_REDUCE(name, T, op, combined) GPU_FN T __reduce_##name##_sync(unsigned mask, T value) { return __nvvm_redux_sync_##op(value, mask); }
#else
#define WARP_REDUCE(name, T, op, combined) \
  GPU_FN T __reduce_##name##_sync(WARP_MASK mask, T value) { \
    unsigned long long lanes = __ballot_sync(mask, 1); \
    T a = value, b; \
    if (__popcll(lanes) == warpSize) { \
      _Pragma("unroll") for (int step = 1; step < warpSize; step *= 2) b = __shfl_xor_sync(mask, a, step), a = combined; \
      return a; \
    } \
    for (a = __shfl_sync(mask, value, __builtin_ctzll(lanes)); lanes &= lanes - 1; a = combined) b = __shfl_sync(mask, value, __builtin_ctzll(lanes)); \
    return a; \
  }
#endif

// A 32-bit mask such as 0xffffffff would silently leave half the lanes out.
struct __gocc_wave64_mask {
  unsigned long long bits;
  template <class T> __device__ __forceinline__ __gocc_wave64_mask(T mask) : bits(mask) {
    static_assert(sizeof(T) == 8, "a warp of this GPU has 64 lanes, so its mask must have 64 bits");
  }
};

GPU_FN unsigned __lane_id() {
#if defined(__NVPTX__)
  return __nvvm_read_ptx_sreg_laneid();
#elif WARP_LANES == 32
  return __builtin_amdgcn_mbcnt_lo(~0u, 0);
#else
  return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
#endif
}

#ifdef __HIP__
GPU_FN unsigned long __lanemask_eq() { return 1ull << __lane_id(); }
// Of the lanes below and above, only those that are active.
GPU_FN unsigned long __lanemask_lt() { return (__lanemask_eq() - 1) & __activemask(); }
GPU_FN unsigned long __lanemask_gt() { return ~1ull << __lane_id() & __activemask(); }
#endif

#if defined(__AMDGCN__)
GPU_FN WARP_SET __activemask() { return __ballot(1); }
#elif __has_builtin(__nvvm_activemask)
GPU_FN unsigned __activemask() { return __nvvm_activemask(); }
#else
GPU_FN unsigned __activemask() { unsigned mask; asm volatile("activemask.b32 %0;" : "=r"(mask)); return mask; }
#endif

#ifdef __NVPTX__
GPU_FN void __syncwarp(unsigned mask = ~0u) { __nvvm_bar_warp_sync(mask); }
#else
// The lanes of a wave run in step, so only the compiler has to be held back.
GPU_FN void __syncwarp() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
GPU_FN void __syncwarp(WARP_MASK) { __syncwarp(); }
#endif

#ifdef __NVPTX__
GPU_FN unsigned __ballot_sync(unsigned mask, int predicate) { return __nvvm_vote_ballot_sync(mask, predicate); }
GPU_FN int __any_sync(unsigned mask, int predicate) { return __nvvm_vote_any_sync(mask, predicate); }
GPU_FN int __all_sync(unsigned mask, int predicate) { return __nvvm_vote_all_sync(mask, predicate); }
GPU_FN int __uni_sync(unsigned mask, int predicate) { return __nvvm_vote_uni_sync(mask, predicate); }
GPU_FN unsigned __ballot(int predicate) { return __ballot_sync(__activemask(), predicate); }
#else
#if WARP_LANES == 32
GPU_FN WARP_SET __ballot(int predicate) { return __builtin_amdgcn_ballot_w32(predicate); }
#else
GPU_FN WARP_SET __ballot(int predicate) { return __builtin_amdgcn_ballot_w64(predicate); }
#endif
GPU_FN unsigned long long __ballot64(int predicate) { return __ballot(predicate); }
GPU_FN WARP_SET __ballot_sync(WARP_MASK mask, int predicate) { return __ballot(predicate) & WARP_BITS(mask); }
GPU_FN int __any_sync(WARP_MASK mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
GPU_FN int __all_sync(WARP_MASK mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }
GPU_FN int __uni_sync(WARP_MASK mask, int predicate) { return __all_sync(mask, predicate) | __all_sync(mask, !predicate); }
#endif
GPU_FN int __any(int predicate) { return __ballot(predicate) != 0; }
GPU_FN int __all(int predicate) { return __ballot(!predicate) == 0; }

// The lane that a shuffle reads from. One that would leave its segment reads itself, but for xor with an earlier segment.
#ifdef __AMDGCN__
GPU_FN int __gocc_source_idx(int self, int lane, int width) { return (self & -width) | (lane & (width - 1)); }
// As in HIP, a negative distance goes the other way.
GPU_FN int __gocc_source_up(int self, unsigned delta, int width) {
  return int(self - delta) >= (self & -width) ? self - delta : self;
}
GPU_FN int __gocc_source_down(int self, unsigned delta, int width) {
  return int((self & (width - 1)) + delta) < width ? self + delta : self;
}
GPU_FN int __gocc_source_bfly(int self, int bits, int width) { return (self ^ bits) <= (self | (width - 1)) ? self ^ bits : self; }
#endif

WARP_SHUFFLE(__shfl, idx, int, 31)

WARP_SHUFFLE(__shfl_up, up, unsigned, 0)

WARP_SHUFFLE(__shfl_down, down, unsigned, 31)

WARP_SHUFFLE(__shfl_xor, bfly, int, 31)

#if __has_builtin(__nvvm_match_any_sync_i32)
GPU_FN unsigned __gocc_match(unsigned mask, int value) { return __nvvm_match_any_sync_i32(mask, value); }
// In halves, since ptxas refuses what LLVM 14 makes of the 64-bit instruction.
GPU_FN unsigned __gocc_match(unsigned mask, long value) { return __gocc_match(mask, (int)value) & __gocc_match(mask, (int)(value >> 32)); }
#else
template <class Word> GPU_FN WARP_SET __gocc_match(WARP_MASK mask, Word value) {
  WARP_SET matching = 0;
  for (WARP_SET left = __ballot_sync(mask, 1); left;) {
    bool same = value == __shfl_sync(mask, value, __builtin_ctzll(left));
    WARP_SET group = __ballot_sync(mask, same);
    matching = same ? group : matching, left &= ~group;
  }
  return matching;
}
#endif
WARP_FOR_TYPES(WARP_MATCH, )

WARP_REDUCE(add, int, add, (unsigned)a + b)
WARP_REDUCE(add, unsigned, add, a + b)

WARP_REDUCE(min, int, min, min(a, b))
WARP_REDUCE(min, unsigned, umin, min(a, b))

WARP_REDUCE(max, int, max, max(a, b))
WARP_REDUCE(max, unsigned, umax, max(a, b))

WARP_REDUCE(and, unsigned, and, a & b)
WARP_REDUCE(or, unsigned, or, a | b)
WARP_REDUCE(xor, unsigned, xor, a ^ b)
