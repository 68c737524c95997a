// To another compiler, the keywords of CUDA and HIP say nothing but for alignment and inlining.
#pragma once
#include <stddef.h>
#include <stdint.h>

#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif
#ifndef __global__
#define __global__
#endif
#ifndef __forceinline__
#define __forceinline__ __inline__ __attribute__((always_inline))
#endif
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __align__(n)
#define __device_builtin__

#define __gocc_ANY_FN static __inline__
#ifdef __cplusplus
#define __gocc_RUNTIME_API extern "C"
#define __gocc_default(value) = value
#else
#define __gocc_RUNTIME_API extern
#define __gocc_default(value)
#endif
