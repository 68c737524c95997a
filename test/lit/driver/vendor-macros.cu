// Macros by which programs choose their code have the vendors' values. Each of these is what nvcc or AMD's headers give.
// RUN: %gocc -fsyntax-only --offload-arch=sm_80,sm_90a,sm_101a,sm_103f,sm_121a %s
// RUN: %gocc -fsyntax-only -x hip --offload-arch=gfx90a %s
static_assert(__FLT_EVAL_METHOD__ == 0 && __cpp_threadsafe_static_init == 200806);

#ifdef __HIP__
#include <hip/hip_runtime.h>

#ifdef __HIP_DEVICE_COMPILE__
static_assert(__HIP_ARCH_HAS_WARP_SHUFFLE__ && __HIP_ARCH_HAS_DOUBLES__);
#else
static_assert(!__HIP_ARCH_HAS_WARP_SHUFFLE__ && !__HIP_ARCH_HAS_DOUBLES__);
#endif
static_assert(!__HIP_ARCH_HAS_DYNAMIC_PARALLEL__);

#else
#include <math.h>
static_assert(__FLOAT_WORD_ORDER__ == __BYTE_ORDER__ && __STDC_IEC_559__);

#ifdef __CUDA_ARCH__
constexpr int chip = __CUDA_ARCH__ / 10;
static_assert(CUDA_DOUBLE_MATH_FUNCTIONS);
#else
constexpr int chip = 0;
#endif
static_assert(__CUDA_HAS_ARCH_SPECIFIC(90) == (chip == 90) && !__CUDA_HAS_ARCH_SPECIFIC(103));
static_assert(__CUDA_HAS_ARCH_FAMILY_SPECIFIC(100) == (chip == 103));
static_assert(__CUDA_HAS_ARCH_FAMILY_SPECIFIC(101) == (chip == 101));
static_assert(__CUDA_HAS_ARCH_FAMILY_SPECIFIC(120) == (chip == 121));
#if __CUDA_ARCH_HAS_FEATURE__(SM90_ALL) != (__CUDA_ARCH__ == 900)
#error
#endif
#endif
