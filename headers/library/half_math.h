// Arithmetic, comparisons, functions, shuffles and atomics of half and bfloat16.
// Sees: __gocc_bfloat16
#include "half_shorthand.h"
#ifdef __gocc_bfloat16
#define HALF_EACH(define, ...) define(__half, __half2, __VA_ARGS__) define(HALF_BRAIN, HALF_BRAIN2, __VA_ARGS__)
#else
#define HALF_EACH(define, ...) define(__half, __half2, __VA_ARGS__)
#endif
#define HALF_ARITHMETIC(T, P, name, pairwise, op) \
  ANY_FN T name(T a, T b) { return T::__of(a.__value() op b.__value()); } \
  ANY_FN P pairwise(P a, P b) { return P::__of(a.__value() op b.__value()); }
#define HALF_DIVISION(T, P, ...) \
  ANY_FN T __hdiv(T a, T b) { return T::__of(__gocc_divide(a.__value(), b.__value())); } \
  ANY_FN P __h2div(P a, P b) { return P::__of(__gocc_divide(a.__value(), b.__value())); }
#define HALF_UNFUSED(T, P, name, op) \
  ANY_FN T name##_rn(T a, T b) { _Pragma("clang fp contract(off)") return T::__of(a.__value() op b.__value()); } \
  ANY_FN P name##2_rn(P a, P b) { _Pragma("clang fp contract(off)") return P::__of(a.__value() op b.__value()); }
// The maximum comes first, so that NaN gives 0.
#define HALF_UNIT(two, zero, one, value) __hmin##two(__hmax##two(value, zero), one)
#define HALF_TWICE(T, P, value) P(T::__of(value), T::__of(value))
#define HALF_SATURATED(T, P, name) \
  ANY_FN T name##_sat(T a, T b) { return HALF_UNIT(, T::__of(0.0f), T::__of(1.0f), name(a, b)); } \
  ANY_FN P name##2_sat(P a, P b) { return HALF_UNIT(2, HALF_TWICE(T, P, 0.0f), HALF_TWICE(T, P, 1.0f), name##2(a, b)); }
#define HALF_FMA(T, P, ...) \
  GPU_FN T __hfma(T a, T b, T c) { return T::__of(__builtin_elementwise_fma(a.__value(), b.__value(), c.__value())); } \
  GPU_FN P __hfma2(P a, P b, P c) { return P::__of(__builtin_elementwise_fma(a.__value(), b.__value(), c.__value())); }
#define HALF_SATURATED_FMA(T, P, ...) \
  GPU_FN T __hfma_sat(T a, T b, T c) { return HALF_UNIT(, T::__of(0.0f), T::__of(1.0f), __hfma(a, b, c)); } \
  GPU_FN P __hfma2_sat(P a, P b, P c) { return HALF_UNIT(2, HALF_TWICE(T, P, 0.0f), HALF_TWICE(T, P, 1.0f), __hfma2(a, b, c)); }
#define HALF_RECTIFIED_FMA(T, P, ...) \
  GPU_FN T __hfma_relu(T a, T b, T c) { return __hmax_nan(__hfma(a, b, c), T::__of(0.0f)); } \
  GPU_FN P __hfma2_relu(P a, P b, P c) { return __hmax2_nan(__hfma2(a, b, c), HALF_TWICE(T, P, 0.0f)); }
#define HALF_COMPLEX_FMA(T, P, ...) \
  GPU_FN P __hcmadd(P a, P b, P c) { return P(__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))); }
#define HALF_SIGN(T, P, name, op) \
  ANY_FN T name(T a) { return T::__of(op(a.__value())); } \
  ANY_FN P name##2(P a) { return P::__of(op(a.__value())); }
// A GPU takes -0 to be less than +0, and the CPU does not. Joining the bits of equal numbers picks the right zero.
#ifdef __gocc_host_side
#define HALF_EXTREME(T, P, name, builtin, join) \
  ANY_FN T name(T a, T b) { return a.__value() == b.__value() ? (a.__x join##= b.__x, a) : T::__of(builtin(a.__value(), b.__value())); } \
  ANY_FN P name##2(P a, P b) { return P(name(a.x, b.x), name(a.y, b.y)); }
#else
#define HALF_EXTREME(T, P, name, builtin, join) \
  ANY_FN T name(T a, T b) { return T::__of(builtin(a.__value(), b.__value())); } \
  ANY_FN P name##2(P a, P b) { return P::__of(builtin(a.__value(), b.__value())); }
#endif
#if !defined __gocc_host_side && __has_builtin(__nvvm_fmax_nan_f16)
#define HALF_EXTREME_OR_NAN(T, P, name, builtin) \
  ANY_FN T name##_nan(T a, T b) { return T::__of(builtin(a.__value(), b.__value())); } \
  ANY_FN P name##2_nan(P a, P b) { return P::__of(builtin(a.__value(), b.__value())); }
#else
#define HALF_EXTREME_OR_NAN(T, P, name, builtin) \
  ANY_FN T name##_nan(T a, T b) { return __hisnan(a) || __hisnan(b) ? T(T::__raw{.x = 0x7fff}) : name(a, b); } \
  ANY_FN P name##2_nan(P a, P b) { return P(name##_nan(a.x, b.x), name##_nan(a.y, b.y)); }
#endif
// LLVM makes four instructions of what is one on NVIDIA's GPUs: from sm_53 on for half, and from sm_90 on for bfloat16.
#if defined __NVPTX__ && !defined __gocc_host_side
#define HALF_SET(T, Result, name, of_half, of_brain) { \
    unsigned set, x = __builtin_bit_cast(unsigned, a), y = __builtin_bit_cast(unsigned, b); \
    if constexpr (__CUDA_ARCH__ >= (__is_same(T, __half) ? 530 : 900)) { \
      if constexpr (__is_same(T, __half)) asm("set." #name "." #of_half ".f16x2 %0, %1, %2;" : "=r"(set) : "r"(x), "r"(y)); \
      else asm("set." #name "." #of_brain ".bf16x2 %0, %1, %2;" : "=r"(set) : "r"(x), "r"(y)); \
      return __builtin_bit_cast(Result, set); \
    } \
  }
#else
#define HALF_SET(...)
#endif
#define HALF_COMPARISON(T, P, name, ...) \
  ANY_FN bool __h##name(T first, T second) { auto a = first.__value(), b = second.__value(); return __VA_ARGS__; } \
  ANY_FN P __h##name##2(P a, P b) { \
    HALF_SET(T, P, name, f16x2, bf16x2) \
    return P(T::__of(__h##name(a.x, b.x) ? 1.0f : 0.0f), T::__of(__h##name(a.y, b.y) ? 1.0f : 0.0f)); \
  } \
  ANY_FN bool __hb##name##2(P a, P b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
  ANY_FN unsigned __h##name##2_mask(P a, P b) { \
    HALF_SET(T, unsigned, name, u32, u32) \
    return (__h##name(a.x, b.x) ? 0xffffu : 0) | (__h##name(a.y, b.y) ? 0xffff0000u : 0); \
  }
#define HALF_IS_NAN(T, P, ...) \
  ANY_FN bool __hisnan(T a) { return a.__value() != a.__value(); } \
  ANY_FN P __hisnan2(P a) { return P(T::__of(__hisnan(a.x) ? 1.0f : 0.0f), T::__of(__hisnan(a.y) ? 1.0f : 0.0f)); }
#define HALF_IS_INF(T, P, ...) \
  ANY_FN int __hisinf(T a) { float x = a.__value(); return (x == __builtin_inff()) - (x == -__builtin_inff()); }
#define HALF_FUNCTION(T, P, name, single) \
  GPU_FN T h##name(T a) { return T::__of(single((float)a.__value())); } \
  GPU_FN P h2##name(P a) { return P(h##name(a.x), h##name(a.y)); }
// The approximations of float have bits to spare. A half is never a denormal float, so it can take the forms that flush those.
#define HALF_APPROXIMATION(T, P, name, nvidia, amd) \
  GPU_FN T h##name(T a) { float x = a.__value(); return T::__of(BY_TARGET(nvidia, amd)); } \
  GPU_FN P h2##name(P a) { return P(h##name(a.x), h##name(a.y)); }
#define HALF_SINE(T, P, name, quarters) \
  GPU_FN T h##name(T a) { \
    if constexpr (__is_same(T, __half)) return T::__of(__gocc_half_sine(a.__value(), quarters)); \
    else return T::__of(name##f(a.__value())); \
  } \
  GPU_FN P h2##name(P a) { return P(h##name(a.x), h##name(a.y)); }
#define HALF_IS_HALF __is_same(decltype(a), __half)
#define HALF_APPROXIMATE(name, x) (HALF_IS_HALF ? __nvvm_##name##_approx_ftz_f(x) : __nvvm_##name##_approx_f(x))
#define HALF_AMD_EXP2(x) (HALF_IS_HALF ? __gocc_exp2(x) : __builtin_elementwise_exp2(x))
// The template loses to the overloads for numbers unless the value is one of these classes.
#define HALF_SHUFFLE(name) \
  template <class T, class Bits = typename T::__bits, class... Rest> GPU_FN T name(T value, Rest... rest) { \
    return __builtin_bit_cast(T, (Bits)name((unsigned)__builtin_bit_cast(Bits, value), rest...)); \
  }
#define HALF_SHUFFLE_SYNC(name) \
  template <class Mask, class T, class Bits = typename T::__bits, class... Rest> GPU_FN T name(Mask mask, T value, Rest... rest) { \
    return __builtin_bit_cast(T, (Bits)name(mask, (unsigned)__builtin_bit_cast(Bits, value), rest...)); \
  }
// LLVM does not select the instruction for a pair, which NVIDIA's GPUs have from sm_60 on for half, and from sm_90 on for bfloat16.
#ifdef __NVPTX__
#define HALF_PAIR_ATOMIC(T, P) \
  if constexpr (__CUDA_ARCH__ >= (__is_same(T, __half) ? 600 : 900)) { \
    unsigned old, bits = __builtin_bit_cast(unsigned, value); \
    if constexpr (__is_same(T, __half)) asm volatile("atom.add.noftz.f16x2 %0, [%1], %2;" : "=r"(old) : "l"(address), "r"(bits) : "memory"); \
    else asm volatile("atom.add.noftz.bf16x2 %0, [%1], %2;" : "=r"(old) : "l"(address), "r"(bits) : "memory"); \
    return __builtin_bit_cast(P, old); \
  }
#else
#define HALF_PAIR_ATOMIC(...)
#endif
#define HALF_ATOMIC_ADD(T, P, name) \
  GPU_FN T name(T *address, T value) { \
    return T::__of(__scoped_atomic_fetch_add((T::__native *)address, value.__value(), __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)); \
  } \
  GPU_FN P name(P *address, P value) { \
    HALF_PAIR_ATOMIC(T, P) \
    unsigned seen = __scoped_atomic_load_n((unsigned *)address, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE); \
    while (!__scoped_atomic_compare_exchange_n((unsigned *)address, &seen, \
                                               __builtin_bit_cast(unsigned, __hadd2_rn(__builtin_bit_cast(P, seen), value)), \
                                               false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)) {} \
    return __builtin_bit_cast(P, seen); \
  }

HALF_EACH(HALF_ARITHMETIC, __hadd, __hadd2, +)

HALF_EACH(HALF_UNFUSED, __hadd, +)

HALF_EACH(HALF_SATURATED, __hadd)

HALF_EACH(HALF_ARITHMETIC, __hsub, __hsub2, -)

HALF_EACH(HALF_UNFUSED, __hsub, -)

HALF_EACH(HALF_SATURATED, __hsub)

HALF_EACH(HALF_ARITHMETIC, __hmul, __hmul2, *)

HALF_EACH(HALF_UNFUSED, __hmul, *)

HALF_EACH(HALF_SATURATED, __hmul)

HALF_EACH(HALF_DIVISION)

HALF_EACH(HALF_FMA)

HALF_EACH(HALF_SATURATED_FMA)

HALF_EACH(HALF_RECTIFIED_FMA)

HALF_EACH(HALF_COMPLEX_FMA)

HALF_EACH(HALF_SIGN, __hneg, -)

HALF_EACH(HALF_SIGN, __habs, __builtin_elementwise_abs)

HALF_EACH(HALF_EXTREME, __hmax, __builtin_elementwise_max, &)

HALF_EACH(HALF_EXTREME, __hmin, __builtin_elementwise_min, |)

HALF_EACH(HALF_EXTREME_OR_NAN, __hmax, __builtin_elementwise_maximum)

HALF_EACH(HALF_EXTREME_OR_NAN, __hmin, __builtin_elementwise_minimum)

HALF_EACH(HALF_IS_NAN)

HALF_EACH(HALF_IS_INF)

HALF_EACH(HALF_COMPARISON, eq, a == b)

HALF_EACH(HALF_COMPARISON, ne, a < b || a > b)

HALF_EACH(HALF_COMPARISON, lt, a < b)

HALF_EACH(HALF_COMPARISON, le, a <= b)

HALF_EACH(HALF_COMPARISON, gt, a > b)

HALF_EACH(HALF_COMPARISON, ge, a >= b)

HALF_EACH(HALF_COMPARISON, equ, !(a < b || a > b))

HALF_EACH(HALF_COMPARISON, neu, a != b)

HALF_EACH(HALF_COMPARISON, ltu, !(a >= b))

HALF_EACH(HALF_COMPARISON, leu, !(a > b))

HALF_EACH(HALF_COMPARISON, gtu, !(a <= b))

HALF_EACH(HALF_COMPARISON, geu, !(a < b))

HALF_EACH(HALF_FUNCTION, ceil, __builtin_ceilf)

HALF_EACH(HALF_FUNCTION, floor, __builtin_floorf)

HALF_EACH(HALF_FUNCTION, rint, __builtin_rintf)

HALF_EACH(HALF_FUNCTION, trunc, __builtin_truncf)

HALF_EACH(HALF_APPROXIMATION, sqrt, HALF_APPROXIMATE(sqrt, x), HALF_IS_HALF ? __builtin_amdgcn_sqrtf(x) : __builtin_sqrtf(x))

HALF_EACH(HALF_APPROXIMATION, rcp, HALF_IS_HALF ? __nvvm_rcp_approx_ftz_f(x) : (float)__gocc_divide(a.__of(1.0f).__value(), a.__value()), 1 / x)

HALF_EACH(HALF_APPROXIMATION, rsqrt, HALF_APPROXIMATE(rsqrt, x), HALF_IS_HALF ? __builtin_amdgcn_rsqf(x) : rsqrtf(x))

HALF_EACH(HALF_APPROXIMATION, exp, HALF_APPROXIMATE(ex2, x * 1.44269504f), HALF_AMD_EXP2(x * 1.44269504f))

HALF_EACH(HALF_APPROXIMATION, exp2, HALF_APPROXIMATE(ex2, x), HALF_AMD_EXP2(x))

HALF_EACH(HALF_APPROXIMATION, exp10, HALF_APPROXIMATE(ex2, x * 3.32192809f), HALF_AMD_EXP2(x * 3.32192809f))

HALF_EACH(HALF_APPROXIMATION, log, HALF_APPROXIMATE(lg2, x) * 0.693147181f, __logf(x))

HALF_EACH(HALF_APPROXIMATION, log2, HALF_APPROXIMATE(lg2, x), __log2f(x))

HALF_EACH(HALF_APPROXIMATION, log10, HALF_APPROXIMATE(lg2, x) * 0.301029996f, __log10f(x))

// The sine of x and some quarter turns more, for an x that is a half. Its range needs no long reduction.
GPU_FN float __gocc_half_sine(float x, int quarters) {
  float turns = __builtin_rintf(x * 0.636619772f), rest = __builtin_fmaf(turns, 4.37113883e-8f, __builtin_fmaf(turns, -1.57079637f, x));
  float square = rest * rest;
  quarters += __float2int_rz(turns);
  float size = quarters & 1 ? 1 + square * (-1.0f / 2 + square * (1.0f / 24 + square * (-1.0f / 720 + square * (1.0f / 40320))))
                            : (x == 0 ? x : rest) * (1 + square * (-1.0f / 6 + square * (1.0f / 120 + square * (-1.0f / 5040))));
  return quarters & 2 ? -size : size;
}

HALF_EACH(HALF_SINE, sin, 0)

HALF_EACH(HALF_SINE, cos, 1)

HALF_EACH(HALF_FUNCTION, tanh, tanhf)

HALF_EACH(HALF_FUNCTION, tanh_approx, __tanhf)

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

#ifdef __HIP__
GPU_FN float amd_mixed_dot(__half2 a, __half2 b, float sum, bool saturate) {
  sum = __builtin_fmaf(a.y.__value(), b.y.__value(), __builtin_fmaf(a.x.__value(), b.x.__value(), sum));
  return saturate ? __saturatef(sum) : sum;
}
#endif
