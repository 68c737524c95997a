// REQUIRES: opt, llc
// RUN: %gocc run --check %s | FileCheck %s
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=WHOLE
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -fgpu-rdc -S -emit-llvm %s -o - | FileCheck %s --check-prefix=PART

// As with nvcc, an extern __shared__ object with a size has memory of its own, unless another file may define it.

#include <stdio.h>

struct State { int head; float slots[8]; };
// WHOLE-DAG: @state = {{.*}}addrspace(3) global %struct.State undef
// PART-DAG: @state = external {{.*}}addrspace(3) global %struct.State
extern __shared__ State state;
extern __shared__ int sized[4];
// WHOLE-DAG: @dynamic = external {{.*}}addrspace(3) global [0 x i8], align 16
extern __shared__ char dynamic[];

template <class T> __device__ T &cell() {
  extern __shared__ T one;
  return one;
}

__global__ void kernel() {
  // The qualifier may follow the star.
  int *__shared__ pointer;
  if (threadIdx.x == 0) {
    state.head = 1, sized[0] = 2, dynamic[0] = 3, cell<double>() = 4;
    pointer = sized;
  }
  __syncthreads();
  // CHECK: 1 2 3 4 2
  if (threadIdx.x == 1) printf("%d %d %d %g %d\n", state.head, sized[0], dynamic[0], cell<double>(), *pointer);
}

int main() {
  kernel<<<1, 2, sizeof(int)>>>();
  cudaDeviceSynchronize();
}
