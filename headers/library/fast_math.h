// The approximate functions, which are an instruction or two each.
#include "shorthand.h"

#if __has_builtin(__builtin_amdgcn_exp2f)
GPU_FN float __gocc_exp2(float x) { return __builtin_amdgcn_exp2f(x); } // it flushes a denormal result, as HIP's does
#else
GPU_FN float __gocc_exp2(float x) { return BY_TARGET(__nvvm_ex2_approx_f, __builtin_elementwise_exp2)(x); }
#endif
GPU_FN float __expf(float x) { return __gocc_exp2(x * 1.44269504f); }
GPU_FN float __exp10f(float x) { return __gocc_exp2(x * 3.32192809f); }

GPU_FN float __log2f(float x) { return BY_TARGET(__nvvm_lg2_approx_f, __builtin_elementwise_log2)(x); }
GPU_FN float __logf(float x) { return __log2f(x) * 0.693147181f; }
GPU_FN float __log10f(float x) { return __log2f(x) * 0.301029996f; }

GPU_FN float __powf(float x, float y) { return __gocc_exp2(y * __log2f(x)); }

GPU_FN float __sinf(float x) { return BY_TARGET(__nvvm_sin_approx_f(x), __builtin_elementwise_sin(x)); }
GPU_FN float __cosf(float x) { return BY_TARGET(__nvvm_cos_approx_f(x), __builtin_elementwise_cos(x)); }
GPU_FN float __tanf(float x) { return __fdividef(__sinf(x), __cosf(x)); }
GPU_FN void __sincosf(float x, float *sine, float *cosine) { *sine = __sinf(x), *cosine = __cosf(x); }

#if __CUDA_ARCH__ >= 750 && defined(__NVPTX__)
GPU_FN float __tanhf(float x) { asm("tanh.approx.f32 %0, %0;" : "+f"(x)); return x; }
#else
GPU_FN float __tanhf(float x) { return tanhf(x); }
#endif

GPU_FN float __fdividef(float x, float y) { return BY_TARGET(__nvvm_div_approx_f(x, y), x * __builtin_amdgcn_rcpf(y)); }

GPU_FN float __saturatef(float x) { return BY_TARGET(__nvvm_saturate_f(x), x > 0 ? x < 1 ? x : 1 : 0); }
