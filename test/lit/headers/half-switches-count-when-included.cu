// What counts is whether the vendor's own macro is defined where its header is included.
// RUN: %gocc -arch=sm_80 -nogpulib -fsyntax-only -D__CUDA_NO_HALF_CONVERSIONS__ -D__HIP_NO_HALF_OPERATORS__ %s
// RUN: %gocc -x hip --offload-arch=gfx90a -nogpulib -fsyntax-only -D__HIP_NO_HALF_CONVERSIONS__ -D__CUDA_NO_HALF_OPERATORS__ %s
#ifdef __HIP__
#include <hip/hip_fp16.h>
#else
#include <cuda_fp16.h>
#endif
#undef __CUDA_NO_HALF_CONVERSIONS__
#undef __HIP_NO_HALF_CONVERSIONS__
#define __CUDA_NO_HALF2_OPERATORS__

static_assert(!__is_convertible(float, half));
__device__ half2 twice(half a, half2 b) { return __half2half2(a + a) + b; }
