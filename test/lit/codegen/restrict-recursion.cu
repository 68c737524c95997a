// A __restrict__ pointer that is written is not noalias if a barrier can be reached, even through a cycle of calls.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -O1 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - | FileCheck %s

__device__ void waits(int n);
__device__ void returns(int n) {
  if (n) waits(n - 1);
}
__device__ void waits(int n) {
  returns(n);
  __syncthreads();
}
__device__ void counts(int n) {
  if (n) counts(n - 1);
}

extern "C" {
// CHECK-DAG: @first(ptr %p
__global__ void first(int *__restrict__ p) { waits(++*p); }
// CHECK-DAG: @second(ptr %p
__global__ void second(int *__restrict__ p) { returns(++*p); }
// CHECK-DAG: @third(ptr noalias %p
__global__ void third(int *__restrict__ p) { counts(++*p); }
}
