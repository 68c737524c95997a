// The runtime API under HIP's names, with device code in two files.
// GPUs: gfx90a sm_80
// Flags: -fgpu-rdc %S/Inputs/scale.hip
#include <hip/hip_runtime.h>
#include <stdio.h>

#define MUST(call) do { if (hipError_t error = (call)) return printf("line %d: %s\n", __LINE__, hipGetErrorName(error)); } while (0)

extern __constant__ float factor;
extern __managed__ int calls;
__device__ float scale(float x);

__global__ void reverse(float *values) {
  HIP_DYNAMIC_SHARED(float, staged)
  staged[hipThreadIdx_x] = scale(values[hipThreadIdx_x]);
  __syncthreads();
  values[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x];
}

int main() {
  const unsigned count = 6, size = count * sizeof(float);
  float *device, *host, three = 3;
  hipStream_t stream;
  hipEvent_t done;
  hipDeviceProp_t properties;
  int grid, block;
  MUST(hipGetDeviceProperties(&properties, 0));
  MUST(hipOccupancyMaxPotentialBlockSize(&grid, &block, reverse));
  printf("%d threads, %d\n", properties.maxThreadsPerBlock, grid > 0 && block % properties.warpSize == 0);
  MUST(hipMalloc(&device, size));
  MUST(hipHostMalloc(&host, size));
  MUST(hipStreamCreate(&stream));
  MUST(hipEventCreate(&done));
  for (unsigned i = 0; i < count; i++) host[i] = i;
  MUST(hipMemcpyToSymbol(HIP_SYMBOL(factor), &three, sizeof three));
  MUST(hipMemcpyHtoDAsync(device, host, size, stream));
  hipLaunchKernelGGL(reverse, 1, count, size, stream, device);
  void *arguments[] = {&device};
  MUST(hipLaunchCooperativeKernel(reverse, 1, count - 1, arguments, size, stream));
  MUST(hipMemcpyAsync(host, device, size, hipMemcpyDeviceToHost, stream));
  MUST(hipEventRecord(done, stream));
  MUST(hipEventSynchronize(done));
  for (unsigned i = 0; i < count; i++) printf("%g ", host[i]);
  reverse<<<1, 2048>>>(device);
  printf("%s, %d calls\n", hipGetErrorName(hipGetLastError()), calls);
  MUST(hipHostFree(host));
  MUST(hipFree(device));
}
