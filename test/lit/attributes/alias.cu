// REQUIRES: opt, llc, lld, ptxas
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %gocc run -O0 one.cu | FileCheck %s
// RUN: %gocc run -O0 -x hip --offload-arch=gfx90a -fgpu-rdc one.cu two.cu | FileCheck %s --check-prefix=REPLACED
// RUN: %gocc -cubin -O0 -arch=sm_80 one.cu -o /dev/null
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -fgpu-rdc -O0 -S one.cu -o one.ptx && ptxas -c -arch=sm_80 one.ptx -o /dev/null
// RUN: FileCheck %s --check-prefix=PTX < one.ptx
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -DQUIET -c one.cu -o one.o
// RUN: not %gocc --cuda-device-only -S -emit-llvm wrong.cu -o /dev/null 2>&1 | FileCheck wrong.cu --check-prefix=WRONG

// CHECK: 3 3 4 8 1
// CHECK-NEXT: 8
// REPLACED: 3 30 4 8 1
// PTX-DAG: .weak .func {{.*}} hook(
// PTX-DAG: .alias strong, base;

//--- one.cu
#include <stdio.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define cudaMemcpyFromSymbol hipMemcpyFromSymbol
#endif
#ifdef QUIET
#define printf(format, a, b, c, d, e) (void)(a + b + c + d + (e))
#endif
extern "C" {
__device__ int base() { return 3; }
__device__ int strong() __attribute__((alias("base")));
__device__ int hook() __attribute__((weak, alias("base")));
static __device__ int only_by_alias() { return 4; }
__device__ int exposed() __attribute__((alias("only_by_alias")));
__device__ int value = 7;
}
static __device__ int same __attribute__((alias("value")));
__device__ int (*pointer)() = strong;

__global__ void kernel() { printf("%d %d %d %d %d\n", strong(), hook(), exposed(), ++same, pointer == base); }

#ifndef QUIET
int main() {
  kernel<<<1, 1>>>();
  int got = 0;
  cudaMemcpyFromSymbol(&got, same, sizeof got);
  printf("%d\n", got);
}
#endif

//--- two.cu
extern "C" __device__ int hook() { return 30; }

//--- wrong.cu
// WRONG: wrong.cu:[[@LINE+1]]:{{.*}} error: this file has no definition with the symbol 'missing'
__device__ int a() __attribute__((alias("missing")));
extern "C" __device__ int c();
// WRONG: wrong.cu:[[@LINE+1]]:{{.*}} error: this file has no definition with the symbol 'c'
extern "C" __device__ int b() __attribute__((alias("c")));
extern "C" __device__ int c() __attribute__((alias("b")));
