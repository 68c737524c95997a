// A pair that the vendor copies by hand is returned and passed in memory, and a kernel still gets its bytes.
// RUN: %gocc --cuda-host-only -S -emit-llvm %s -o - | FileCheck %s --check-prefix=CUDA
// RUN: %gocc -x hip --cuda-host-only -S -emit-llvm %s -o - | FileCheck %s --check-prefix=HIP
// RUN: %gocc -x c++ -nostdlibinc -DPLAIN -S -emit-llvm %s -o - | FileCheck %s --check-prefix=HIP
// RUN: %gocc run %s | FileCheck %s
// REQUIRES: llc, opt
#if defined __HIP__ || defined PLAIN
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
typedef __hip_bfloat162 Pair;
#else
#include <cuda_bf16.h>
typedef __nv_bfloat162 Pair;
#endif

// CUDA: define {{.*}}void @_Z4same7__half2(ptr {{.*}}sret
// HIP: define {{.*}}i32 @_Z4same7__half2(i32
half2 same(half2 x) { return x; }

// CUDA: define {{.*}}void @_Z4same14__nv_bfloat162(ptr {{.*}}sret
// HIP: define {{.*}}void @_Z4same15__hip_bfloat162(ptr {{.*}}sret
Pair same(Pair x) { return x; }

#if !defined __HIP__ && !defined PLAIN
__global__ void k(char, half2 a, Pair b) { printf("%g %g\n", (float)a.y, (float)b.x); }

// CHECK: 2 3
int main() {
  k<<<1, 1>>>(0, half2(1.f, 2.f), Pair(3.f, 4.f));
  return cudaDeviceSynchronize();
}
#endif
