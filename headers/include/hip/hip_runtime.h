// HIP's runtime API.
#pragma once

#include "../__gocc_attributes.h"
#include "../__gocc_hip_runtime_flags.h"
#include "../stddef.h"
#include "../stdint.h"

#define __gocc_coordinates
#define __gocc_hip_runtime_constants
#define __gocc_hip_runtime_functions
#define __gocc_hip_runtime_templates
#define __gocc_hip_runtime_types
#define __gocc_launch
#define __gocc_vectors

#if !defined __NVPTX__ && !defined __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif
#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 4
#define HIP_VERSION_PATCH 43484
#define HIP_VERSION 60443484
#define HIP_VERSION_GITHASH ""
#define HIP_VERSION_BUILD_ID 0
#define HIP_VERSION_BUILD_NAME ""
#ifdef __HIP__
#define __HIP_CLANG_ONLY__ 1
#else
#define __HIP_CLANG_ONLY__ 0
#endif

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_SYMBOL(symbol) symbol
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_DYNAMIC_SHARED_ATTRIBUTE
#define hipLaunchKernelGGL(kernel, grid, block, shared, stream, ...) \
  do { (kernel)<<<(grid), (block), (shared), (stream)>>>(__VA_ARGS__); } while (0)
#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)

#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
#define __HIP_STREAM_PER_THREAD
#endif

// The library keeps the forms of HIP 5 under the plain names.
#define hipChooseDevice hipChooseDeviceR0600
#define hipDeviceProp_t hipDeviceProp_tR0600
#define hipGetDeviceProperties hipGetDevicePropertiesR0600

#define hipThreadIdx_x (threadIdx.x)
#define hipThreadIdx_y (threadIdx.y)
#define hipThreadIdx_z (threadIdx.z)
#define hipBlockIdx_x (blockIdx.x)
#define hipBlockIdx_y (blockIdx.y)
#define hipBlockIdx_z (blockIdx.z)
#define hipBlockDim_x (blockDim.x)
#define hipBlockDim_y (blockDim.y)
#define hipBlockDim_z (blockDim.z)
#define hipGridDim_x (gridDim.x)
#define hipGridDim_y (gridDim.y)
#define hipGridDim_z (gridDim.z)

// On the host's side the GPU has nothing, which is how a __host__ __device__ function may choose its code.
#ifdef __HIP_DEVICE_COMPILE__
#define __gocc_hip_on_device 1
#else
#define __gocc_hip_on_device 0
#endif
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_DOUBLES__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_WARP_VOTE__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_WARP_BALLOT__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_3DGRID__ __gocc_hip_on_device
#define __HIP_ARCH_HAS_DYNAMIC_PARALLEL__ 0
#define __HIP_ARCH_HAS_SURFACE_FUNCS__ 0
#define __HIP_ARCH_HAS_SYNC_THREAD_EXT__ 0
#define __HIP_ARCH_HAS_WARP_FUNNEL_SHIFT__ 0
