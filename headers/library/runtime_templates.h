// The C++ conveniences of the runtime API, which CUDA and HIP have alike but for the prefix.
// The macros here are for cuda_runtime_templates.h and hip_runtime_templates.h.
#pragma once
#include "shorthand.h"
#define RUNTIME_FN static __host__ inline
#define RUNTIME_ALLOCATE(api) \
  template <class T> RUNTIME_FN api##Error_t api##Malloc(T **p, size_t size) { return api##Malloc((void **)p, size); }
#define RUNTIME_ALLOCATE_MORE(api) \
  template <class T> RUNTIME_FN api##Error_t api##MallocManaged(T **p, size_t size, unsigned flags = api##MemAttachGlobal) { \
    return api##MallocManaged((void **)p, size, flags); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##MallocPitch(T **p, size_t *pitch, size_t width, size_t height) { \
    return api##MallocPitch((void **)p, pitch, width, height); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##HostAlloc(T **p, size_t size, unsigned flags) { return api##HostAlloc((void **)p, size, flags); } \
  template <class T> RUNTIME_FN api##Error_t api##HostGetDevicePointer(T **p, void *host, unsigned flags) { \
    return api##HostGetDevicePointer((void **)p, host, flags); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##MallocAsync(T **p, size_t size, api##Stream_t stream) { return api##MallocAsync((void **)p, size, stream); } \
  template <class T> RUNTIME_FN api##Error_t api##MallocAsync(T **p, size_t size, api##MemPool_t pool, api##Stream_t stream) { \
    return api##MallocFromPoolAsync((void **)p, size, pool, stream); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##MallocFromPoolAsync(T **p, size_t size, api##MemPool_t pool, api##Stream_t stream) { \
    return api##MallocFromPoolAsync((void **)p, size, pool, stream); \
  }
#define RUNTIME_SYMBOLS(api) \
  template <class T> RUNTIME_FN api##Error_t api##MemcpyToSymbol( \
      const T &symbol, const void *from, size_t size, size_t offset = 0, api##MemcpyKind kind = api##MemcpyHostToDevice) { \
    return api##MemcpyToSymbol((const void *)&symbol, from, size, offset, kind); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##MemcpyFromSymbol( \
      void *to, const T &symbol, size_t size, size_t offset = 0, api##MemcpyKind kind = api##MemcpyDeviceToHost) { \
    return api##MemcpyFromSymbol(to, (const void *)&symbol, size, offset, kind); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##MemcpyToSymbolAsync( \
      const T &symbol, const void *from, size_t size, size_t offset = 0, api##MemcpyKind kind = api##MemcpyHostToDevice, api##Stream_t stream = 0) { \
    return api##MemcpyToSymbolAsync((const void *)&symbol, from, size, offset, kind, stream); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##MemcpyFromSymbolAsync( \
      void *to, const T &symbol, size_t size, size_t offset = 0, api##MemcpyKind kind = api##MemcpyDeviceToHost, api##Stream_t stream = 0) { \
    return api##MemcpyFromSymbolAsync(to, (const void *)&symbol, size, offset, kind, stream); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##GetSymbolAddress(void **p, const T &symbol) { return api##GetSymbolAddress(p, (const void *)&symbol); } \
  template <class T> RUNTIME_FN api##Error_t api##GetSymbolSize(size_t *size, const T &symbol) { return api##GetSymbolSize(size, (const void *)&symbol); }
#define RUNTIME_KERNELS(api, Cache) \
  template <class T> RUNTIME_FN api##Error_t api##FuncGetAttributes(api##FuncAttributes *to, T *kernel) { \
    return api##FuncGetAttributes(to, (const void *)kernel); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##FuncSetAttribute(T *kernel, api##FuncAttribute attribute, int value) { \
    return api##FuncSetAttribute((const void *)kernel, attribute, value); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##FuncSetCacheConfig(T *kernel, Cache config) { return api##FuncSetCacheConfig((const void *)kernel, config); } \
  template <class T> RUNTIME_FN api##Error_t api##FuncSetSharedMemConfig(T *kernel, api##SharedMemConfig config) { \
    return api##FuncSetSharedMemConfig((const void *)kernel, config); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##LaunchKernel(T *kernel, dim3 grid, dim3 block, void **arguments, size_t shared = 0, api##Stream_t stream = 0) { \
    return api##LaunchKernel((const void *)kernel, grid, block, arguments, shared, stream); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##LaunchCooperativeKernel( \
      T *kernel, dim3 grid, dim3 block, void **arguments, size_t shared = 0, api##Stream_t stream = 0) { \
    return api##LaunchCooperativeKernel((const void *)kernel, grid, block, arguments, (RUNTIME_SHARED_SIZE_##api)shared, stream); \
  }
#define RUNTIME_OCCUPANCY(api) \
  template <class T> RUNTIME_FN api##Error_t api##OccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel, int threads, size_t shared) { \
    return api##OccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void *)kernel, threads, shared); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##OccupancyMaxActiveBlocksPerMultiprocessorWithFlags( \
      int *blocks, T kernel, int threads, size_t shared, unsigned flags) { \
    return api##OccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void *)kernel, threads, shared, flags); \
  } \
  /* Of the block sizes that keep most threads resident, the largest. */ \
  template <class Shared, class T> RUNTIME_FN api##Error_t api##OccupancyMaxPotentialBlockSizeVariableSMemWithFlags( \
      int *grid, int *block, T kernel, Shared shared, int limit = 0, unsigned flags = 0) { \
    int device, resident = 0; \
    api##FuncAttributes attributes; \
    RUNTIME_PROPERTIES_##api properties; \
    api##Error_t error; \
    if ((error = api##GetDevice(&device)) || (error = RUNTIME_DESCRIBE_##api(&properties, device)) || \
        (error = api##FuncGetAttributes(&attributes, (const void *)kernel))) return error; \
    if (limit <= 0 || limit > attributes.maxThreadsPerBlock) limit = attributes.maxThreadsPerBlock; \
    *grid = *block = 0; \
    for (int threads = limit, blocks; threads > 0; threads = (threads - 1) / properties.warpSize * properties.warpSize) { \
      if ((error = api##OccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&blocks, (const void *)kernel, threads, shared(threads), flags))) return error; \
      if (blocks * threads > resident) resident = blocks * threads, *block = threads, *grid = blocks * properties.multiProcessorCount; \
    } \
    return api##Success; \
  } \
  template <class Shared, class T> RUNTIME_FN api##Error_t api##OccupancyMaxPotentialBlockSizeVariableSMem( \
      int *grid, int *block, T kernel, Shared shared, int limit = 0) { \
    return api##OccupancyMaxPotentialBlockSizeVariableSMemWithFlags(grid, block, kernel, shared, limit); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##OccupancyMaxPotentialBlockSizeWithFlags( \
      int *grid, int *block, T kernel, size_t shared = 0, int limit = 0, unsigned flags = 0) { \
    return api##OccupancyMaxPotentialBlockSizeVariableSMemWithFlags(grid, block, kernel, [=](int) { return shared; }, limit, flags); \
  } \
  template <class T> RUNTIME_FN api##Error_t api##OccupancyMaxPotentialBlockSize(int *grid, int *block, T kernel, size_t shared = 0, int limit = 0) { \
    return api##OccupancyMaxPotentialBlockSizeWithFlags(grid, block, kernel, shared, limit); \
  }
#define RUNTIME_SHARED_SIZE_cuda size_t
#define RUNTIME_SHARED_SIZE_hip unsigned
#define RUNTIME_PROPERTIES_cuda cudaDeviceProp
#define RUNTIME_PROPERTIES_hip hipDeviceProp_tR0600
#define RUNTIME_DESCRIBE_cuda cudaGetDeviceProperties_v2
#define RUNTIME_DESCRIBE_hip hipGetDevicePropertiesR0600
#define RUNTIME_CHANNELS(api) \
  template <class T> RUNTIME_FN api##ChannelFormatDesc api##CreateChannelDesc() { \
    typedef decltype(__gocc_channel((T *)0)) Channel; \
    const int bits = 8 * sizeof(Channel), count = sizeof(T) / sizeof(Channel); \
    return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0, \
            !__is_integral(Channel) ? api##ChannelFormatKindFloat : __is_signed(Channel) ? api##ChannelFormatKindSigned : api##ChannelFormatKindUnsigned}; \
  } \
  RUNTIME_FN api##ChannelFormatDesc api##CreateChannelDescHalf() { return {16, 0, 0, 0, api##ChannelFormatKindFloat}; } \
  RUNTIME_FN api##ChannelFormatDesc api##CreateChannelDescHalf1() { return {16, 0, 0, 0, api##ChannelFormatKindFloat}; } \
  RUNTIME_FN api##ChannelFormatDesc api##CreateChannelDescHalf2() { return {16, 16, 0, 0, api##ChannelFormatKindFloat}; } \
  RUNTIME_FN api##ChannelFormatDesc api##CreateChannelDescHalf4() { return {16, 16, 16, 16, api##ChannelFormatKindFloat}; }
#define RUNTIME_SHAPES(api) \
  RUNTIME_FN api##Extent make_##api##Extent(size_t width, size_t height, size_t depth) { return {width, height, depth}; } \
  RUNTIME_FN api##Pos make_##api##Pos(size_t x, size_t y, size_t z) { return {x, y, z}; } \
  RUNTIME_FN api##PitchedPtr make_##api##PitchedPtr(void *p, size_t pitch, size_t width, size_t height) { return {p, pitch, width, height}; }
