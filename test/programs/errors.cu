// The errors of the runtime API, and the checks on a launch.
// GPUs: sm_80
#include "Inputs/report.h"

__constant__ int table[4];
__global__ void empty() {}
__global__ void __launch_bounds__(128) bounded() {}
__global__ void big(int *out) {
  extern __shared__ int words[];
  words[20000] = 3, *out = words[20000];
}

#define LAUNCH(...) __VA_ARGS__, printf("%s: %s\n", #__VA_ARGS__, cudaGetErrorName(cudaGetLastError()))

int main() {
  int host[8], *device, *out = managed<int>(1);
  MUST(cudaMalloc(&device, 4 * sizeof(int)));
  LAUNCH(empty<<<0, 1>>>());
  LAUNCH(empty<<<1, 1025>>>());
  LAUNCH(empty<<<1, dim3(1, 1, 65)>>>());
  LAUNCH(empty<<<1, dim3(32, 33)>>>());
  LAUNCH(empty<<<dim3(1, 65536), 1>>>());
  LAUNCH(empty<<<dim3(1, 65535), 1>>>());
  LAUNCH(bounded<<<1, 256>>>());
  LAUNCH(big<<<1, 1, 80 << 10>>>(out));
  SHOW(cudaFuncSetAttribute(big, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
  SHOW(cudaFuncSetAttribute(big, cudaFuncAttributeMaxDynamicSharedMemorySize, 80 << 10));
  LAUNCH(big<<<1, 1, 80 << 10>>>(out));
  compare("dynamic", out, 1, [](int) { return 3; });

  SHOW(cudaMalloc(&out, 1ul << 50));
  SHOW(cudaFree(host));
  SHOW(cudaFree(nullptr));
  SHOW(cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(device, host, 4, (cudaMemcpyKind)9));
  SHOW(cudaMemcpy(nullptr, host, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 4, host, 8, 8, 1, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 4, host, 8, 8, 2, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpyToSymbol(table, host, sizeof host));
  SHOW(cudaMemcpyToSymbol(host, host, 4));
  SHOW(cudaSetDevice(99));
  SHOW(cudaFree(device));
  SHOW(cudaFree(device));

  cudaEvent_t never;
  float time;
  MUST(cudaEventCreate(&never));
  SHOW(cudaEventQuery(never));
  SHOW(cudaEventElapsedTime(&time, never, never));

  cudaSetDevice(99);
  int peeked = cudaPeekAtLastError(), got = cudaGetLastError();
  printf("%d %d %d: %s\n", peeked, got, cudaGetLastError(), cudaGetErrorString((cudaError_t)got));
}
