// The keywords of CUDA and HIP, which are attributes underneath.
#pragma once

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
#define __grid_constant__ __attribute__((grid_constant))
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(n) __attribute__((aligned(n)))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __maxnreg__(n) __attribute__((maxnreg(n)))
#define __cluster_dims__(...) __attribute__((cluster_dims(__VA_ARGS__)))
#define __no_cluster__ __attribute__((no_cluster))
#define __builtin_align__(n) __align__(n)
#define __device_builtin__
#define __inline_hint__ __attribute__((nv_inline_hint))
#define __nv_pure__ __attribute__((nv_pure))
#define __local_maxnreg__(n) __attribute__((local_maxnreg(n)))
