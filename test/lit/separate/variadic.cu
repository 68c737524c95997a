// Arguments for "..." travel as with nvcc, so either compiler's code may be the callee.
// REQUIRES: ptxas
// RUN: %gocc -ptx -rdc=true -arch=sm_80 %s -o %t.ptx && FileCheck %s < %t.ptx && ptxas -arch=sm_80 -c %t.ptx -o %t.cubin

// CHECK: .extern .func (.param .b32 func_retval0) sum(
// CHECK-NEXT: .param .b32 sum_param_0,
// CHECK-NEXT: .param .align 8 .b8 sum_param_1[]
extern "C" __device__ int sum(int count, ...);

// CHECK: .param .align 8 .b8 param1[16];
// CHECK: call.uni (retval0), sum, (param0, param1);
__global__ void k(int *p) { *p = sum(2, 1, 2.5); }
