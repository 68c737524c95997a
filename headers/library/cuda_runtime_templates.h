// The inline functions of CUDA's runtime API.
#include "../include/__gocc_cuda_runtime_flags.h"
#include "runtime_templates.h"

RUNTIME_ALLOCATE(cuda)

RUNTIME_ALLOCATE_MORE(cuda)

RUNTIME_SYMBOLS(cuda)

RUNTIME_KERNELS(cuda, cudaFuncCache)

RUNTIME_OCCUPANCY(cuda)

RUNTIME_CHANNELS(cuda)

RUNTIME_SHAPES(cuda)

template <class T>
RUNTIME_FN cudaError_t cudaMallocHost(
    T **p, size_t size, unsigned flags = 0) { return cudaHostAlloc((void **)p, size, flags); }

RUNTIME_FN cudaError_t cudaEventCreate(
    cudaEvent_t *event, unsigned flags) { return cudaEventCreateWithFlags(event, flags); }

template <class T>
RUNTIME_FN cudaError_t cudaStreamAttachMemAsync(
    cudaStream_t stream, T *p, size_t size = 0, unsigned flags = cudaMemAttachSingle) {
  return cudaStreamAttachMemAsync(stream, (void *)p, size, flags);
}

RUNTIME_FN cudaError_t cudaGraphInstantiate(
    cudaGraphExec_t *exec, cudaGraph_t graph, cudaGraphNode_t *, char *, size_t) {
  return cudaGraphInstantiate(exec, graph, 0);
}

RUNTIME_FN cudaError_t cudaGraphExecUpdate(
    cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphNode_t *node, cudaGraphExecUpdateResult *result) {
  cudaGraphExecUpdateResultInfo info;
  cudaError_t error = cudaGraphExecUpdate(exec, graph, &info);
  if (node) *node = info.errorNode;
  if (result) *result = info.result;
  return error;
}

template <class... Parameters, class... Arguments>
RUNTIME_FN cudaError_t cudaLaunchKernelEx(
    const cudaLaunchConfig_t *config, void (*kernel)(Parameters...), Arguments &&...arguments) {
  return [&](Parameters... converted) {
    void *addresses[] = {(void *)&converted..., nullptr};
    return cudaLaunchKernelExC(config, (const void *)kernel, addresses);
  }(static_cast<Arguments &&>(arguments)...);
}

template <class T>
RUNTIME_FN cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *shared, T *kernel, int blocks, int threads) {
  return cudaOccupancyAvailableDynamicSMemPerBlock(shared, (const void *)kernel, blocks, threads);
}
template <class T>
RUNTIME_FN cudaError_t cudaOccupancyMaxPotentialClusterSize(int *size, T *kernel, const cudaLaunchConfig_t *config) {
  return cudaOccupancyMaxPotentialClusterSize(size, (const void *)kernel, config);
}
template <class T>
RUNTIME_FN cudaError_t cudaOccupancyMaxActiveClusters(int *count, T *kernel, const cudaLaunchConfig_t *config) {
  return cudaOccupancyMaxActiveClusters(count, (const void *)kernel, config);
}

template <class... Arguments>
RUNTIME_FN cudaError_t cudaLaunchKernelEx(
    const cudaLaunchConfig_t *config, cudaKernel_t kernel, Arguments &&...arguments) {
  void *addresses[] = {(void *)&arguments..., nullptr};
  return cudaLaunchKernelExC(config, (const void *)kernel, addresses);
}

template <class T> RUNTIME_FN cudaError_t cudaFuncGetName(const char **name, T *kernel) {
  return cudaFuncGetName(name, (const void *)kernel);
}
template <class T> RUNTIME_FN cudaError_t cudaGetKernel(cudaKernel_t *handle, T *kernel) {
  return cudaGetKernel(handle, (const void *)kernel);
}

template <class T>
RUNTIME_FN cudaError_t cudaLibraryGetGlobal(T **p, size_t *size, cudaLibrary_t library, const char *name) {
  return cudaLibraryGetGlobal((void **)p, size, library, name);
}
template <class T>
RUNTIME_FN cudaError_t cudaLibraryGetManaged(T **p, size_t *size, cudaLibrary_t library, const char *name) {
  return cudaLibraryGetManaged((void **)p, size, library, name);
}
template <class T>
RUNTIME_FN cudaError_t cudaLibraryGetUnifiedFunction(T **p, cudaLibrary_t library, const char *name) {
  return cudaLibraryGetUnifiedFunction((void **)p, library, name);
}

template <class T>
RUNTIME_FN cudaError_t cudaMemAdvise(T *p, size_t size, cudaMemoryAdvise advice, cudaMemLocation place) {
  return cudaMemAdvise_v2((const void *)p, size, advice, place);
}

template <class T>
RUNTIME_FN cudaError_t cudaMemPrefetchAsync(
    T *p, size_t size, cudaMemLocation place, unsigned flags, cudaStream_t stream = 0) {
  return cudaMemPrefetchAsync_v2((const void *)p, size, place, flags, stream);
}

template <class To, class From>
RUNTIME_FN cudaError_t cudaMemcpyBatchAsync(
    To **to, From **from, size_t *sizes, size_t count, cudaMemcpyAttributes *attributes,
                                            size_t *starts, size_t kinds, size_t *failed, cudaStream_t stream) {
  return cudaMemcpyBatchAsync((void **)to, (void **)from, sizes, count, attributes, starts, kinds, failed, stream);
}
template <class To, class From>
RUNTIME_FN cudaError_t cudaMemcpyBatchAsync(
    To **to, From **from, size_t *sizes, size_t count, cudaMemcpyAttributes attributes,
                                            size_t *failed, cudaStream_t stream) {
  size_t start = 0;
  return cudaMemcpyBatchAsync((void **)to, (void **)from, sizes, count, &attributes, &start, 1, failed, stream);
}

template <class T>
RUNTIME_FN cudaError_t cudaUserObjectCreate(cudaUserObject_t *handle, T *object, unsigned references, unsigned flags) {
  return cudaUserObjectCreate(handle, object, [](void *p) { delete static_cast<T *>(p); }, references, flags);
}

// These take the variable itself. Were it a pointer, C's functions would take its value on the host for the symbol.
template <class T>
RUNTIME_FN cudaError_t cudaGraphAddMemcpyNodeToSymbol(
    cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *needs,
    size_t count, const T &symbol, const void *from, size_t size, size_t offset, cudaMemcpyKind kind) {
  return cudaGraphAddMemcpyNodeToSymbol(node, graph, needs, count, (const void *)&symbol, from, size, offset, kind);
}
template <class T>
RUNTIME_FN cudaError_t cudaGraphAddMemcpyNodeFromSymbol(
    cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *needs,
    size_t count, void *to, const T &symbol, size_t size, size_t offset, cudaMemcpyKind kind) {
  return cudaGraphAddMemcpyNodeFromSymbol(node, graph, needs, count, to, (const void *)&symbol, size, offset, kind);
}
template <class T>
RUNTIME_FN cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(
    cudaGraphNode_t node, const T &symbol, const void *from, size_t size, size_t offset, cudaMemcpyKind kind) {
  return cudaGraphMemcpyNodeSetParamsToSymbol(node, (const void *)&symbol, from, size, offset, kind);
}
template <class T>
RUNTIME_FN cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(
    cudaGraphNode_t node, void *to, const T &symbol, size_t size, size_t offset, cudaMemcpyKind kind) {
  return cudaGraphMemcpyNodeSetParamsFromSymbol(node, to, (const void *)&symbol, size, offset, kind);
}
template <class T>
RUNTIME_FN cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
    cudaGraphExec_t exec, cudaGraphNode_t node, const T &symbol, const void *from, size_t size, size_t offset,
    cudaMemcpyKind kind) {
  return cudaGraphExecMemcpyNodeSetParamsToSymbol(exec, node, (const void *)&symbol, from, size, offset, kind);
}
template <class T>
RUNTIME_FN cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
    cudaGraphExec_t exec, cudaGraphNode_t node, void *to, const T &symbol, size_t size, size_t offset, cudaMemcpyKind
    kind) {
  return cudaGraphExecMemcpyNodeSetParamsFromSymbol(exec, node, to, (const void *)&symbol, size, offset, kind);
}

RUNTIME_API cudaError_t cudaProfilerStart();
RUNTIME_API cudaError_t cudaProfilerStop();

// Functions that check errors are often written for both sides. On the device these come from NVIDIA's libcudadevrt.
#ifdef __CUDA__
extern "C" __device__ const char *cudaGetErrorName(cudaError_t) __asm__("__cudaCDP2GetErrorName");
extern "C" __device__ const char *cudaGetErrorString(cudaError_t) __asm__("__cudaCDP2GetErrorString");
extern "C" __device__ cudaError_t cudaGetLastError() __asm__("__cudaCDP2GetLastError");
extern "C" __device__ cudaError_t cudaPeekAtLastError() __asm__("__cudaCDP2PeekAtLastError");
#endif
