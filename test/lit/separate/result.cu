// A large result has the alignment of its class, as with nvcc, whose code may be the callee.
// REQUIRES: llc, opt, libstdc++
// RUN: %gocc -ptx -rdc=true -arch=sm_80 %s -o - | FileCheck %s
// RUN: %gocc run -O0 -rdc=true %s | grep -x '3 5'
#include <cstdio>

struct alignas(16) Tile { float x[32]; };

// CHECK: .visible .func (.param .align 16 .b8 func_retval0[128]) _Z4makef(
__device__ __noinline__ Tile make(float last) {
  Tile tile = {{3}};
  tile.x[31] = last;
  return tile;
}

// CHECK: .param .align 16 .b8 retval0[128];
__global__ void use(float last) {
  Tile tile = make(last);
  printf("%g %g\n", tile.x[0], tile.x[31]);
}

int main() {
  use<<<1, 1>>>(5);
  return cudaDeviceSynchronize();
}
