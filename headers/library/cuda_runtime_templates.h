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

template <class T> RUNTIME_FN cudaError_t cudaMallocHost(T **p, size_t size, unsigned flags = 0) { return cudaHostAlloc((void **)p, size, flags); }

RUNTIME_FN cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) { return cudaEventCreateWithFlags(event, flags); }

template <class T> RUNTIME_FN cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, T *p, size_t size = 0, unsigned flags = cudaMemAttachSingle) {
  return cudaStreamAttachMemAsync(stream, (void *)p, size, flags);
}

RUNTIME_FN cudaError_t cudaGraphInstantiate(cudaGraphExec_t *exec, cudaGraph_t graph, cudaGraphNode_t *, char *, size_t) {
  return cudaGraphInstantiate(exec, graph, 0);
}

RUNTIME_FN cudaError_t cudaGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphNode_t *node, cudaGraphExecUpdateResult *result) {
  cudaGraphExecUpdateResultInfo info;
  cudaError_t error = cudaGraphExecUpdate(exec, graph, &info);
  if (node) *node = info.errorNode;
  if (result) *result = info.result;
  return error;
}

template <class... Parameters, class... Arguments>
RUNTIME_FN cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, void (*kernel)(Parameters...), Arguments &&...arguments) {
  return [&](Parameters... converted) {
    void *addresses[] = {(void *)&converted..., nullptr};
    return cudaLaunchKernelExC(config, (const void *)kernel, addresses);
  }(static_cast<Arguments &&>(arguments)...);
}

template <class T> RUNTIME_FN cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *shared, T *kernel, int blocks, int threads) {
  return cudaOccupancyAvailableDynamicSMemPerBlock(shared, (const void *)kernel, blocks, threads);
}
template <class T> RUNTIME_FN cudaError_t cudaOccupancyMaxPotentialClusterSize(int *size, T *kernel, const cudaLaunchConfig_t *config) {
  return cudaOccupancyMaxPotentialClusterSize(size, (const void *)kernel, config);
}
template <class T> RUNTIME_FN cudaError_t cudaOccupancyMaxActiveClusters(int *count, T *kernel, const cudaLaunchConfig_t *config) {
  return cudaOccupancyMaxActiveClusters(count, (const void *)kernel, config);
}

RUNTIME_API cudaError_t cudaProfilerStart();
RUNTIME_API cudaError_t cudaProfilerStop();

// Functions that check errors are often written for both sides. On the device these come from NVIDIA's libcudadevrt.
#ifdef __CUDA__
extern "C" __device__ const char *cudaGetErrorName(cudaError_t);
extern "C" __device__ const char *cudaGetErrorString(cudaError_t);
extern "C" __device__ cudaError_t cudaGetLastError();
extern "C" __device__ cudaError_t cudaPeekAtLastError();
#endif
