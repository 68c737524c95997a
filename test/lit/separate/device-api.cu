// The rest of the runtime API in device code.
// REQUIRES: llc, opt, ptxas, libcudart, libstdc++
// RUN: %gocc run -O0 -rdc=true %s | FileCheck %s --match-full-lines
// RUN: %gocc -rdc=true -arch=sm_80 %s -o for-gpu

// CHECK:      device 0 of 1, version 12090, warp 32
// CHECK-NEXT: bounds 64, shared 16, blocks 1
// CHECK-NEXT: refused: cudaErrorInvalidValue cudaErrorInvalidMemcpyDirection
// CHECK-NEXT: aab. aab. .... ....
// CHECK-NEXT: .... ..ab .... ..cc
// CHECK-NEXT: large 65536
#include <cstdio>
#include <cstring>

__global__ void __launch_bounds__(64) show(char *text) {
  __shared__ char rows[4][4];
  memcpy(rows, text, sizeof rows);
  printf("%.4s %.4s %.4s %.4s\n", rows[0], rows[1], rows[2], rows[3]);
}
__global__ void large(int size) { printf("large %d\n", size); }
__global__ void release(char *p) { cudaFree(p); }

__device__ void ask() {
  int device, count, version, warp, blocks;
  cudaGetDevice(&device);
  cudaGetDeviceCount(&count);
  cudaRuntimeGetVersion(&version);
  cudaDeviceGetAttribute(&warp, cudaDevAttrWarpSize, device);
  printf("device %d of %d, version %d, warp %d\n", device, count, version, warp);

  cudaFuncAttributes attributes;
  cudaFuncGetAttributes(&attributes, show);
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, show, 64, 0);
  printf("bounds %d, shared %d, blocks %d\n", attributes.maxThreadsPerBlock, (int)attributes.sharedSizeBytes, blocks > 0);

  cudaEvent_t timed;
  cudaError_t event = cudaEventCreateWithFlags(&timed, 0);
  cudaError_t copy = cudaMemcpyAsync(&device, &count, 4, cudaMemcpyHostToDevice);
  printf("refused: %s %s\n", cudaGetErrorName(event), cudaGetErrorName(copy));
}

__global__ void parent() {
  ask();
  char *first;
  cudaMalloc(&first, 32);
  char *second = first + 16;
  cudaMemsetAsync(first, '.', 32);
  cudaMemset2DAsync(first, 4, 'a', 2, 2);
  cudaMemset3DAsync({first + 2, 4, 4, 2}, 'b', {1, 2, 1});
  show<<<1, 1>>>(first);

  cudaStream_t stream;
  cudaEvent_t filled;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaEventCreateWithFlags(&filled, cudaEventDisableTiming);
  cudaEventRecord(filled);
  cudaStreamWaitEvent(stream, filled);
  cudaMemcpy3DParms box = {};
  box.srcPtr = {first, 4, 4, 2};
  box.dstPtr = {second, 4, 4, 2};
  box.srcPos = {1, 0, 0};
  box.dstPos = {2, 1, 0};
  box.extent = {2, 1, 1};
  box.kind = cudaMemcpyDeviceToDevice;
  cudaMemcpy3DAsync(&box, stream);
  cudaMemsetAsync(first, 'c', 8, stream);
  cudaMemcpy2DAsync(second + 14, 4, first, 4, 2, 1, cudaMemcpyDeviceToDevice, stream);
  show<<<1, 1, 0, stream>>>(second);

  large<<<1, 1, 65536, cudaStreamTailLaunch>>>(65536);
  release<<<1, 1, 0, cudaStreamTailLaunch>>>(first);
}

int main() {
  cudaFuncSetAttribute(large, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536);
  parent<<<1, 1>>>();
  return cudaDeviceSynchronize() + cudaGetLastError();
}
