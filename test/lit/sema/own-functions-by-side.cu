// RUN: %gocc run %s | FileCheck --match-full-lines %s
// RUN: %gocc run -x hip --offload-arch=gfx90a %s | FileCheck --match-full-lines %s
// REQUIRES: llc, opt
//
// A program's function replaces a built-in one on the sides that it serves, and on no other.
#include <cstdio>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define cudaDeviceSynchronize hipDeviceSynchronize
#endif

static inline int min(int, int);
static inline int min(int, int) { return 100; }
inline float2 make_float2(float, float) { return {101, 101}; }
__device__ int max(int, int) { return 102; }
__host__ __device__ float rsqrtf(float) { return 103; }

__host__ __device__ void show(const char *side, int a, int b) {
  printf("%s %d %g %d %g\n", side, min(a, b), make_float2(a, b).y, max(a, b), rsqrtf(4));
}

__global__ void kernel(int a, int b) {
  show("both", a, b);
  int (*smaller)(int, int) = min;
  printf("device %d %d %d\n", min(a, b), smaller(a, b), max(a, b));
}

int main() {
  kernel<<<1, 1>>>(1, 2);
  (void)cudaDeviceSynchronize();
  // CHECK: both 1 2 102 103
  // CHECK: device 1 1 102
  show("both", 1, 2);
  // CHECK: both 100 101 2 103
  printf("host %d %d %g\n", min(1, 2), max(1, 2), rsqrtf(4));
  // CHECK: host 100 2 103
}
