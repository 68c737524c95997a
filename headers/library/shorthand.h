// The macros that the files of the device API share.
#pragma once
#include "../include/__gocc_attributes.h"
#define GPU_FN static __device__ __forceinline__
#define ANY_FN static __host__ __device__ __forceinline__
#ifdef __NVPTX__
#define BY_TARGET(nvidia, amd) nvidia
#else
#define BY_TARGET(nvidia, amd) amd
#endif
// Where HIP's functions give other values than CUDA's. For NVIDIA's GPUs, hipcc hands a file to nvcc.
#if defined(__HIP__) && defined(__AMDGCN__)
#define HIP_ON_AMD
#endif
// Where a type is another in HIP than in CUDA.
#ifdef __HIP__
#define BY_LANGUAGE(cuda, hip) hip
#else
#define BY_LANGUAGE(cuda, hip) cuda
#endif
#if defined(__NVPTX__) || __has_builtin(__builtin_amdgcn_ballot_w32)
#define WARP_LANES 32
#else
#define WARP_LANES 64
#endif
// The results and parameters of functions that come for several types.
#define TYPE_ITSELF(T) T
#define TYPE_INT(T) int
#define TAKES_X(T) (T x)
#define TAKES_XY(T) (T x, T y)
#define TAKES_XN(T) (T x, int n)
#define TAKES_NX(T) (int n, T x)
#define TAKES_XYZ(T) (T x, T y, T z)
#define TAKES_XYZW(T) (T x, T y, T z, T w)
// C programs get no overloads where these would change what a call means.
#ifdef __cplusplus
#define CXX_ONLY(...) __VA_ARGS__
#else
#define CXX_ONLY(...)
#endif
#ifdef __HIP__
#define CUDA_OVERLOAD(...)
#else
#define CUDA_OVERLOAD CXX_ONLY
#endif
#if defined(__CUDA__) || defined(__HIP__)
#define RUNTIME_API extern "C" __host__
#else
#define RUNTIME_API extern "C"
#endif
