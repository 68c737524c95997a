// The math functions of half and bfloat16. Each is the vendor's own sequence of approximate instructions, since that
// decides the last bit.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals __gocc_lacks_ocml
#include "half_shorthand.h"
// The argument is a, and x as a float.
#define HALF_FUNCTION(T, P, type, name, of_half, of_brain) \
  GPU_FN T h##name(T a) { \
    const float x = a.__float(); \
    return T::__of(HALF_BY_TYPE(type, of_half, of_brain)); \
  } \
  GPU_FN P h2##name(P a) { return P(h##name(a.x), h##name(a.y)); }
// A half is never a denormal float, so it can take the instructions that flush those.
#ifdef __NVPTX__
#define HALF_APPROXIMATION(name, of_half, of_brain, on_amd) HALF_EACH(HALF_FUNCTION, name, of_half, of_brain)
#else
#define HALF_APPROXIMATION(name, of_half, of_brain, on_amd) \
  HALF_EACH(HALF_FUNCTION, name, on_amd, HALF_BY_VENDOR(HALF_BRAIN_##name, name##f(x)))
#endif
// CUDA's bfloat16 on AMD's GPUs needs no library.
#define HALF_BRAIN_sqrt __builtin_sqrtf(x)
#define HALF_BRAIN_rsqrt rsqrtf(x)
#define HALF_BRAIN_exp __builtin_elementwise_exp2(x * 1.44269504f)
#define HALF_BRAIN_exp2 __builtin_elementwise_exp2(x)
#define HALF_BRAIN_exp10 __builtin_elementwise_exp2(x * 3.32192809f)
#define HALF_BRAIN_log __logf(x)
#define HALF_BRAIN_log2 __log2f(x)
#define HALF_BRAIN_log10 __log10f(x)
// An approximation rounds the wrong way for a few arguments. Each is followed by its result.
#define HALF_MENDED(approximation, ...) (__gocc_mended<__VA_ARGS__>(a, decltype(a)::__of(approximation)).__value())

template <unsigned short Argument, unsigned short Result, unsigned short... More, class T>
GPU_FN T __gocc_mended(T argument, T result) {
  if constexpr (sizeof...(More) > 0) result = __gocc_mended<More...>(argument, result);
  return T::__with(argument.__word() == Argument ? Result : result.__word());
}

HALF_EACH(HALF_FUNCTION, ceil, __builtin_ceilf(x), __gocc_ceil(a))

HALF_EACH(HALF_FUNCTION, floor, __builtin_floorf(x), __gocc_floor(a))

HALF_EACH(HALF_FUNCTION, rint, __builtin_rintf(x), __builtin_rintf(x))

HALF_EACH(HALF_FUNCTION, trunc, __builtin_truncf(x), __builtin_truncf(x))

HALF_APPROXIMATION(sqrt, __nvvm_sqrt_approx_ftz_f(x), __nvvm_sqrt_approx_f(x), __builtin_elementwise_sqrt(a.__value()))

HALF_APPROXIMATION(rsqrt, __nvvm_rsqrt_approx_ftz_f(x), __nvvm_rsqrt_approx_f(x),
                   HALF_BY_VENDOR(__builtin_amdgcn_rsqf(x), 1 / __builtin_elementwise_sqrt(a.__value())))

HALF_EACH(HALF_FUNCTION, rcp, BY_TARGET(__nvvm_rcp_approx_ftz_f(x), 1 / a.__value()), __gocc_divide(a.__of(1), a).__value())

HALF_APPROXIMATION(exp,
                   HALF_MENDED(__nvvm_ex2_approx_ftz_f(x * 1.44269504f),
                               0x1f79, 0x3c07, 0x25cf, 0x3c17, 0xc13b, 0x2caf, 0xc1ef, 0x2a97),
                   __nvvm_ex2_approx_f(x * 0x1.715478p0f),
                   __builtin_amdgcn_exp2f(x * 1.44269504f))

#ifdef __NVPTX__
GPU_FN float __gocc_nudged(float x) { return __builtin_fmaf(x, 0x1p-24f, x); }
#endif
HALF_APPROXIMATION(exp2, __gocc_nudged(__nvvm_ex2_approx_ftz_f(x)), __nvvm_ex2_approx_f(x),
                   __builtin_elementwise_exp2(a.__value()))

HALF_APPROXIMATION(exp10,
                   HALF_MENDED(__nvvm_ex2_approx_ftz_f(x * 3.32192809f),
                               0x34de, 0x4007, 0x9766, 0x3bf7, 0x9972, 0x3bf4, 0xa5c4, 0x3b99, 0xbf0a, 0x2473),
                   HALF_MENDED(__nvvm_ex2_approx_f(x * 3.32192809f), 0xbc95, 0x3f75),
                   __builtin_amdgcn_exp2f(x * 3.32192809f))

HALF_APPROXIMATION(log,
                   HALF_MENDED(__nvvm_lg2_approx_ftz_f(x) * 0.693147181f,
                               0x160d, 0xc685, 0x3bfe, 0x9401, 0x3c0b, 0x2178, 0x6051, 0x4651),
                   __nvvm_lg2_approx_f(x) * 0.693147181f,
                   __builtin_amdgcn_logf(x) * 0.693147181f)

HALF_APPROXIMATION(log2, HALF_MENDED(__nvvm_lg2_approx_ftz_f(x), 0x3489, 0xbf47, 0x3bed, 0xa2e3), __nvvm_lg2_approx_f(x),
                   __builtin_elementwise_log2(a.__value()))

HALF_APPROXIMATION(log10,
                   HALF_MENDED(__nvvm_lg2_approx_ftz_f(x) * 0.301029996f,
                               0x338f, 0xb903, 0x33f8, 0xb8d5, 0x57e1, 0x4033, 0x719d, 0x440f),
                   __nvvm_lg2_approx_f(x) * 0.301029996f,
                   __builtin_amdgcn_logf(x) * 0.301029996f)

// Returns first + x * (next + x * ...), rounded the same on every GPU.
template <class... More> GPU_FN float __gocc_polynomial(float x, float first, More... more) {
  if constexpr (sizeof...(More) == 0) return first;
  else return __builtin_fmaf(x, __gocc_polynomial(x, more...), first);
}
// The sine of x and some quarter turns more, for an x that is a half. Its range needs no long reduction.
GPU_FN float __gocc_half_sine(float x, int quarters) {
  const float turns = __builtin_rintf(x * 0.636619772f);
  const float rest = __builtin_fmaf(turns, 4.37113883e-8f, __builtin_fmaf(turns, -1.57079637f, x));
  const float square = rest * rest;
  const float cosine = __gocc_polynomial(square, 1, -1.0f / 2, 1.0f / 24, -1.0f / 720, 1.0f / 40320);
  const float excess = square * __gocc_polynomial(square, -1.0f / 6, 1.0f / 120, -1.0f / 5040, 1.0f / 362880);
  const float sine = x == 0 ? x : __builtin_fmaf(rest, excess, rest);
  quarters += __float2int_rz(turns);
  const float size = quarters & 1 ? cosine : sine;
  return quarters & 2 ? -size : size;
}

// A function that is near its argument at zero must give a denormal back, though float's may flush it.
#if HALF_IN_HIP && defined __AMDGCN__
#ifndef __gocc_lacks_ocml
extern "C" __device__ __attribute__((const)) _Float16 __ocml_sin_f16(_Float16);
#endif
HALF_EACH(HALF_FUNCTION, sin, __ocml_sin_f16(a.__value()), sinf(x))
#else
HALF_EACH(HALF_FUNCTION, sin,
          HALF_MENDED(__gocc_half_sine(x, 0), 0x32b3, 0x32a7, 0xb2b3, 0xb2a7, 0x5cb0, 0xbbff, 0xdcb0, 0x3bff),
          a.__word() & 0x7f80 ? sinf(x) : x)
#endif

#if HALF_IN_HIP && defined __AMDGCN__
#ifndef __gocc_lacks_ocml
extern "C" __device__ __attribute__((const)) _Float16 __ocml_cos_f16(_Float16);
#endif
HALF_EACH(HALF_FUNCTION, cos, __ocml_cos_f16(a.__value()), cosf(x))
#else
HALF_EACH(HALF_FUNCTION, cos, HALF_MENDED(__gocc_half_sine(x, 1), 0x2b7c, 0x3bfd, 0xab7c, 0x3bfd), cosf(x))
#endif

HALF_EACH(HALF_FUNCTION, tanh, tanhf(x), a.__word() & 0x7f80 ? __tanhf(x) : x)

#define HALF_APPROXIMATE_TANH(T, P, type, ...) \
  GPU_FN T htanh_approx(T a) { \
    HALF_PTX(type, 75, 90, T, "h", "tanh.approx." #type " %0, %1;", "h"(a.__word())) \
    return htanh(a); \
  } \
  GPU_FN P h2tanh_approx(P a) { \
    HALF_PTX(type, 75, 90, P, "r", "tanh.approx." #type "x2 %0, %1;", "r"(a.__word())) \
    return h2tanh(a); \
  }
HALF_EACH(HALF_APPROXIMATE_TANH)
