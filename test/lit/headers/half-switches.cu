// The vendors' macros turn off half's operators and conversions, so that a program can have its own.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -fsyntax-only %s
#define __CUDA_NO_HALF_OPERATORS__
#define __CUDA_NO_HALF_CONVERSIONS__
struct __half;
#include <cuda_fp16.h>

template <class T> constexpr auto adds(int) -> decltype(T() + T(), true) { return true; }
template <class T> constexpr bool adds(long) { return false; }
static_assert(!adds<half>(0) && adds<half2>(0) && !__is_convertible(float, half) && !__is_convertible(half, float));

__device__ int operator*(half, half);
__device__ int own(__half a) { return __hadd(a, __float2half(1)) * a; }
