// The approximate functions, which are an instruction or two each. Several of HIP's are accurate on AMD's GPUs.
// Sees: __gocc_flush_denormals
#include "shorthand.h"
#ifdef __gocc_flush_denormals
#define FAST_PTX(name) __nvvm_##name##_ftz_f
#else
#define FAST_PTX(name) __nvvm_##name##_f
#endif
// AMD's instructions take a denormal for zero, and HIP leaves it at that.
#if defined(HIP_ON_AMD) && __has_builtin(__builtin_amdgcn_exp2f)
#define FAST_EXP2 __builtin_amdgcn_exp2f
#define FAST_LOG2 __builtin_amdgcn_logf
#else
#define FAST_EXP2 BY_TARGET(FAST_PTX(ex2_approx), __builtin_elementwise_exp2)
#define FAST_LOG2 BY_TARGET(FAST_PTX(lg2_approx), __builtin_elementwise_log2)
#endif

GPU_FN float __gocc_fast_exp2(float x) { return FAST_EXP2(x); }
GPU_FN float __expf(float x) { return __gocc_fast_exp2(x * 1.44269504f); }
GPU_FN float __exp10f(float x) { return __gocc_fast_exp2(x * 3.32192809f); }

GPU_FN float __log2f(float x) { return FAST_LOG2(x); }
#ifdef HIP_ON_AMD
GPU_FN float __logf(float x) { return __builtin_elementwise_log(x); }
GPU_FN float __log10f(float x) { return __builtin_elementwise_log10(x); }
#else
GPU_FN float __logf(float x) { return __log2f(x) * 0.693147181f; }
GPU_FN float __log10f(float x) { return __log2f(x) * 0.301029996f; }
#endif

#ifdef HIP_ON_AMD
GPU_FN float __powf(float x, float y) { return powf(x, y); }
#else
GPU_FN float __powf(float x, float y) { return __gocc_fast_exp2(y * __log2f(x)); }
#endif

GPU_FN float __sinf(float x) { return BY_TARGET(FAST_PTX(sin_approx), __builtin_elementwise_sin)(x); }
GPU_FN float __cosf(float x) { return BY_TARGET(FAST_PTX(cos_approx), __builtin_elementwise_cos)(x); }
GPU_FN float __tanf(float x) {
  return BY_TARGET(__fdividef(__sinf(x), __cosf(x)), __sinf(x) * __builtin_amdgcn_rcpf(__cosf(x)));
}
GPU_FN void __sincosf(float x, float *sine, float *cosine) {
  *sine = __sinf(x);
  *cosine = __cosf(x);
}

GPU_FN float __tanhf(float x) { return BY_TARGET(__gocc_fast_tanh, tanhf)(x); }

#if defined(__NVPTX__)
GPU_FN float __fdividef(float x, float y) { return FAST_PTX(div_approx)(x, y); }
#elif defined(__HIP__)
GPU_FN float __fdividef(float x, float y) { return x / y; }
#else
GPU_FN float __fdividef(float x, float y) { return x * __builtin_amdgcn_rcpf(y); }
#endif

// CUDA makes 0 of a NaN, and HIP keeps it.
#if defined(__NVPTX__)
GPU_FN float __saturatef(float x) { return FAST_PTX(saturate)(x); }
#elif defined(__HIP__)
GPU_FN float __saturatef(float x) { return x < 0 ? 0 : x > 1 ? 1 : x; }
#else
GPU_FN float __saturatef(float x) { return x >= 1 ? 1 : x > 0 ? x : 0; }
#endif
