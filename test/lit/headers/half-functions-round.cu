// As nvcc's do, hsin and hcos give the nearest half for every argument.
// RUN: %gocc run -O0 %s | FileCheck %s
// REQUIRES: llc, opt
// CHECK: wrong: 0
#include <cuda_fp16.h>

__device__ int differs(half got, double want) { return !__hequ(got, __double2half(want)); }

__global__ void k() {
  int wrong = 0;
  for (int bits = 0; bits < 0x10000; bits++) {
    const half h = __ushort_as_half(bits);
    const double x = (float)h;
    wrong += differs(hsin(h), sin(x)) + differs(hcos(h), cos(x));
  }
  printf("wrong: %d\n", wrong);
}

int main() {
  k<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
