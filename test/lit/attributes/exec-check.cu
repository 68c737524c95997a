// REQUIRES: opt, llc
// RUN: %gocc run -O0 %s 2> errors | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARNING < errors
// RUN: not %gocc --cuda-device-only -DCHECKED -S -emit-llvm %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=ERROR

// After nv_exec_check_disable a __host__ __device__ function may hold a call for the other side, as with nvcc.

#include <stdio.h>

struct OnHost { int operator()() const { return 5; } };

#pragma nv_exec_check_disable
template <class F> __host__ __device__ int call_if(bool wanted, F f = F{}) {
  // WARNING: exec-check.cu:[[@LINE+1]]:{{.*}} warning: the call of the __host__ function {{.*}} traps
  return wanted ? f() : 1;
}

// The pragma holds for one declaration.
template <class F> __host__ __device__ int checked(F f) {
  // ERROR: exec-check.cu:[[@LINE+1]]:{{.*}} error: reference to __host__ function
  return f();
}

__global__ void kernel(bool wanted) {
  printf("%d\n", call_if(wanted, OnHost()));
#ifdef CHECKED
  checked(OnHost());
#endif
}

int main() {
  // CHECK: 1
  kernel<<<1, 1>>>(false);
  cudaDeviceSynchronize();
  // CHECK-NEXT: 5
  printf("%d\n", call_if(true, OnHost()));
}
