// A function that stays a call, and whose only tie to its thread is a shared variable, finds that of its block.
// REQUIRES: llc, opt
// RUN: %gocc run %s | FileCheck %s
// CHECK: 31 0 131 100
__device__ __noinline__ int *tile() {
  __shared__ int memory[32];
  return memory;
}

__global__ void reverse(int *out) {
  tile()[threadIdx.x] = 100 * blockIdx.x + threadIdx.x;
  __syncthreads();
  out[32 * blockIdx.x + threadIdx.x] = tile()[31 - threadIdx.x];
}

int main() {
  int *out;
  cudaMallocManaged(&out, 64 * sizeof *out);
  reverse<<<2, 32>>>(out);
  cudaDeviceSynchronize();
  printf("%d %d %d %d\n", out[0], out[31], out[32], out[63]);
}
