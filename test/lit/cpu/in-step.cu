// On AMD's chips and before Volta, the lanes of a warp pass values through memory without __syncwarp.
// REQUIRES: llc, opt
// RUN: %gocc run --offload-arch=gfx90a %s | FileCheck --match-full-lines %s
// RUN: %gocc run --offload-arch=sm_60 %s | FileCheck --match-full-lines %s
#include <stdio.h>

__managed__ int values[64];

__global__ void scan(volatile int *v) {
  v[threadIdx.x] = 1;
  for (unsigned step = 1; step < 32; step *= 2)
    if (threadIdx.x >= step) v[threadIdx.x] += v[threadIdx.x - step];
}

__global__ void reverse(int *out) {
  __shared__ int plain[32];
  plain[threadIdx.x] = threadIdx.x + 100;
  __threadfence_block();
  out[threadIdx.x] = plain[31 - threadIdx.x];
}

void show() {
  cudaDeviceSynchronize();
  printf("%d %d %d\n", values[0], values[17], values[31]);
}

int main() {
  // CHECK: 1 18 32
  scan<<<1, 32>>>(values);
  show();
  // CHECK-NEXT: 131 114 100
  reverse<<<1, 32>>>(values);
  show();
}
