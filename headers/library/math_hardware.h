// The instructions that the math library takes from each vendor. test/math has them at their worst in their place.
// Sees: __gocc_flush_denormals
#include "math_shorthand.h"
#ifdef __gocc_flush_denormals
#define HARDWARE_FLUSHING(name) __nvvm_##name##_ftz_f
#else
#define HARDWARE_FLUSHING(name) __nvvm_##name##_f
#endif

// An estimate takes a denormal for zero, and gives none. This one is within 1 ulp, or 2^-19 for a double.
#if defined __AMDGCN__
MATH_FN float __gocc_estimate_reciprocal(float x) { return __builtin_amdgcn_rcpf(x); }
#elif __has_builtin(__nvvm_rcp_approx_ftz_f)
MATH_FN float __gocc_estimate_reciprocal(float x) { return __nvvm_rcp_approx_ftz_f(x); }
#else
MATH_FN float __gocc_estimate_reciprocal(float x) {
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}
#endif
MATH_FN double __gocc_estimate_reciprocal(double x) {
  return BY_TARGET(__nvvm_rcp_approx_ftz_d, __builtin_amdgcn_rcp)(x);
}

// The relative error is at most 2^-22.9, or 2^-19 for a double.
MATH_FN float __gocc_estimate_rsqrt(float x) { return BY_TARGET(__nvvm_rsqrt_approx_ftz_f, __builtin_amdgcn_rsqf)(x); }
MATH_FN double __gocc_estimate_rsqrt(double x) {
#ifdef __AMDGCN__
  return __builtin_amdgcn_rsq(x);
#else
  asm("rsqrt.approx.ftz.f64 %0, %0;" : "+d"(x));
  return x;
#endif
}

// It is within 2 ulp. From 0 to about 1, where the hardware has no argument to reduce, the library counts on 1 ulp.
MATH_FN float __gocc_estimate_exp2(float x) {
#if defined __NVPTX__
  return __nvvm_ex2_approx_ftz_f(x);
#elif __has_builtin(__builtin_amdgcn_exp2f)
  return __builtin_amdgcn_exp2f(x);
#else
  return __builtin_elementwise_exp2(x);
#endif
}

// The error is at most 2^-22: absolute from 1/2 to 2, and relative elsewhere.
MATH_FN float __gocc_estimate_log2(float x) {
#if defined __NVPTX__
  return __nvvm_lg2_approx_ftz_f(x);
#elif __has_builtin(__builtin_amdgcn_logf)
  return __builtin_amdgcn_logf(x);
#else
  return __builtin_elementwise_log2(x);
#endif
}

// This keeps x within [0, 1], and costs nothing behind other arithmetic.
MATH_FN float __gocc_clamp_to_unit(float x) {
  return BY_TARGET(HARDWARE_FLUSHING(saturate)(x), MIN(MAX(x, 0.0f), 1.0f));
}

// For these two the estimate is good enough, once it is made to keep denormals.
MATH_FN float __gocc_exp2(float x) { return BY_TARGET(HARDWARE_FLUSHING(ex2_approx), __builtin_elementwise_exp2)(x); }

MATH_FN float __gocc_rsqrt(float x) {
#ifdef __NVPTX__
  return HARDWARE_FLUSHING(rsqrt_approx)(x);
#else
  const bool is_small = x < 1;
  return __gocc_estimate_rsqrt(is_small ? x * 0x1p24f : x) * (is_small ? 0x1p12f : 1);
#endif
}

// This is tanhf under fast math, where the GPU has an instruction for it.
MATH_FN float __gocc_fast_tanh(float x) {
#if defined __NVPTX__ && __CUDA_ARCH__ >= 750
  asm("tanh.approx.f32 %0, %0;" : "+f"(x));
  return x;
#else
  return __gocc_tanh(x);
#endif
}
