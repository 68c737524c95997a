// What a kernel can do to graphs. NVIDIA's driver supplies these functions when it loads the code.
#include "shorthand.h"

extern "C" __device__ cudaError_t cudaGraphLaunch(cudaGraphExec_t, cudaStream_t);

extern "C" __device__ void cudaGraphSetConditional(cudaGraphConditionalHandle, unsigned);

extern "C" __device__ cudaError_t cudaGraphKernelNodeSetEnabled(cudaGraphDeviceNode_t, bool);

extern "C" __device__ cudaError_t cudaGraphKernelNodeSetGridDim(cudaGraphDeviceNode_t, dim3);

extern "C" __device__ cudaError_t cudaGraphKernelNodeUpdatesApply(const cudaGraphKernelNodeUpdate *, size_t);

extern "C" __device__ cudaError_t cudaGraphKernelNodeSetParam(cudaGraphDeviceNode_t, size_t, const void *, size_t);
template <class T>
GPU_FN cudaError_t cudaGraphKernelNodeSetParam(cudaGraphDeviceNode_t node, size_t at, const T &value) {
  return cudaGraphKernelNodeSetParam(node, at, &value, sizeof value);
}

GPU_FN cudaGraphExec_t cudaGetCurrentGraphExec() {
  unsigned long long graph = 0;  // no graph can launch from an AMD GPU
#ifndef __AMDGCN__
  asm("mov.u64 %0, %%current_graph_exec;" : "=l"(graph));
#endif
  return (cudaGraphExec_t)graph;
}
