// CUDA's runtime API on the device, by which kernels launch kernels. It needs relocatable code.
// Sees: __CUDART_API_PER_THREAD_DEFAULT_STREAM
#include "shorthand.h"
#define DEVRT_API extern "C" __device__
// NVIDIA's libcudadevrt has an older design under the plain names.
#define DEVRT_NAME(name) __asm__("__cudaCDP2" #name)
#ifdef __CUDART_API_PER_THREAD_DEFAULT_STREAM
#define DEVRT_STREAM_NAME(name) __asm__("__cudaCDP2" #name "_ptsz")
#else
#define DEVRT_STREAM_NAME(name) DEVRT_NAME(name)
#endif

DEVRT_API cudaError_t cudaDeviceGetAttribute(int *, cudaDeviceAttr, int) DEVRT_NAME(DeviceGetAttribute);

DEVRT_API cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache *) DEVRT_NAME(DeviceGetCacheConfig);

DEVRT_API cudaError_t cudaDeviceGetLimit(size_t *, cudaLimit) DEVRT_NAME(DeviceGetLimit);

DEVRT_API cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *) DEVRT_NAME(DeviceGetSharedMemConfig);

DEVRT_API cudaError_t cudaGetDevice(int *) DEVRT_NAME(GetDevice);

DEVRT_API cudaError_t cudaGetDeviceCount(int *) DEVRT_NAME(GetDeviceCount);

DEVRT_API cudaError_t cudaRuntimeGetVersion(int *) DEVRT_NAME(RuntimeGetVersion);

DEVRT_API cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *, const void *) DEVRT_NAME(FuncGetAttributes);

DEVRT_API cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *, const void *, int, size_t)
    DEVRT_NAME(OccupancyMaxActiveBlocksPerMultiprocessor);

DEVRT_API cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, const void *, int, size_t, unsigned)
    DEVRT_NAME(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags);

DEVRT_API cudaError_t cudaStreamCreateWithFlags(cudaStream_t *, unsigned) DEVRT_NAME(StreamCreateWithFlags);

DEVRT_API cudaError_t cudaStreamDestroy(cudaStream_t) DEVRT_NAME(StreamDestroy);

DEVRT_API cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned = 0) DEVRT_STREAM_NAME(StreamWaitEvent);

DEVRT_API cudaError_t cudaEventCreateWithFlags(cudaEvent_t *, unsigned) DEVRT_NAME(EventCreateWithFlags);

DEVRT_API cudaError_t cudaEventDestroy(cudaEvent_t) DEVRT_NAME(EventDestroy);

DEVRT_API cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t = 0) DEVRT_STREAM_NAME(EventRecord);

DEVRT_API cudaError_t cudaEventRecordWithFlags(cudaEvent_t, cudaStream_t = 0, unsigned = 0)
    DEVRT_STREAM_NAME(EventRecordWithFlags);

DEVRT_API cudaError_t cudaMalloc(void **, size_t) DEVRT_NAME(Malloc);

DEVRT_API cudaError_t cudaFree(void *) DEVRT_NAME(Free);

DEVRT_API cudaError_t cudaMemcpyAsync(void *, const void *, size_t, cudaMemcpyKind, cudaStream_t = 0)
    DEVRT_STREAM_NAME(MemcpyAsync);

DEVRT_API cudaError_t cudaMemcpy2DAsync(void *, size_t, const void *, size_t, size_t, size_t, cudaMemcpyKind, cudaStream_t = 0)
    DEVRT_STREAM_NAME(Memcpy2DAsync);

DEVRT_API cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *, cudaStream_t = 0) DEVRT_STREAM_NAME(Memcpy3DAsync);

DEVRT_API cudaError_t cudaMemsetAsync(void *, int, size_t, cudaStream_t = 0) DEVRT_STREAM_NAME(MemsetAsync);

DEVRT_API cudaError_t cudaMemset2DAsync(void *, size_t, int, size_t, size_t, cudaStream_t = 0)
    DEVRT_STREAM_NAME(Memset2DAsync);

DEVRT_API cudaError_t cudaMemset3DAsync(cudaPitchedPtr, int, cudaExtent, cudaStream_t = 0)
    DEVRT_STREAM_NAME(Memset3DAsync);

DEVRT_API void *cudaGetParameterBuffer(size_t, size_t) DEVRT_NAME(GetParameterBuffer);

DEVRT_API void *cudaGetParameterBufferV2(void *, dim3, dim3, unsigned) DEVRT_NAME(GetParameterBufferV2);

DEVRT_API cudaError_t cudaLaunchDevice(void *, void *, dim3, dim3, unsigned, cudaStream_t)
    DEVRT_STREAM_NAME(LaunchDevice);

DEVRT_API cudaError_t cudaLaunchDeviceV2(void *, cudaStream_t) DEVRT_STREAM_NAME(LaunchDeviceV2);

template <class T> GPU_FN cudaError_t cudaMalloc(T **p, size_t size) { return cudaMalloc((void **)p, size); }

template <class T> GPU_FN cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *to, T *kernel) {
  return cudaFuncGetAttributes(to, (const void *)kernel);
}

template <class T>
GPU_FN cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel, int threads, size_t shared) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void *)kernel, threads, shared);
}

template <class T>
GPU_FN cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *blocks, T kernel, int threads, size_t shared, unsigned flags) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, (const void *)kernel, threads, shared, flags);
}

// Puts an argument into the buffer of a launch, after those that end at an offset. It returns the new end.
template <class T> struct __gocc_argument {
  static __device__ __forceinline__ size_t put(char *buffer, size_t end, const T &value) {
    size_t offset = (end + alignof(T) - 1) / alignof(T) * alignof(T);
    __builtin_memcpy(__builtin_assume_aligned(buffer + offset, alignof(T)), __builtin_addressof(value), sizeof(T));
    return offset + sizeof(T);
  }
};
template <class T> struct __gocc_argument<T &> {
  static __device__ __forceinline__ size_t put(char *buffer, size_t end, T &object) {
    return __gocc_argument<T *>::put(buffer, end, __builtin_addressof(object));
  }
};

// What kernel<<<grid, block, shared, stream>>>(arguments) is in device code.
template <class... Params>
GPU_FN void __gocc_launch_from_device(dim3 grid, dim3 block, size_t shared, cudaStream_t stream,
                                      void (*kernel)(Params...),
                                      typename __gocc_when<true, Params>::type... arguments) {
  char *buffer = (char *)cudaGetParameterBufferV2((void *)kernel, grid, block, shared);
  if (!buffer) return;
  size_t end = 0;
  size_t in_order[] = {end, end = __gocc_argument<Params>::put(buffer, end, arguments)...};
  (void)in_order;
  cudaLaunchDeviceV2(buffer, stream);
}
