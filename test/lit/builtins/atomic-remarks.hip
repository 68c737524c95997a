// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx908 -nogpulib -munsafe-fp-atomics -Rpass=atomics -S -emit-llvm %s -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark:

// A remark stands at the user's call, and follows the pointer and the use of the result into the built-in headers.

#include <hip/hip_runtime.h>

__global__ void kernel(float *sums, float **rows, double *wide, int *count) {
  __shared__ float bins[8];
  float *mine = sums + threadIdx.x;
  // CHECK: :[[@LINE+1]]:{{.*}} remark: floating-point atomic is a native instruction on gfx908: {{.*}} [-Rpass=atomics]
  atomicAdd(mine, 1.0f);
  // CHECK: :[[@LINE+1]]:{{.*}} remark: {{.*}} is a compare-and-swap loop on gfx908: {{.*}}cannot return the old value; for an instruction, leave the result unused
  float old = atomicAdd(&sums[2], 1.0f);
  // CHECK: :[[@LINE+1]]:{{.*}} remark: {{.*}} is a native instruction on gfx908: the chip has an atomic addition of float in shared memory
  old += atomicAdd(&bins[3], 1.0f);
  // CHECK: :[[@LINE+1]]:{{.*}} remark: {{.*}} depends on the pointer's address space on gfx908. It is a native instruction in shared memory{{.*}} known only at run time, it is a compare-and-swap loop
  *sums = atomicAdd(rows[0], old);
  // CHECK: :[[@LINE+1]]:{{.*}} remark: {{.*}} loop on gfx908: the chip has no atomic addition of double in global memory [
  atomicAdd(wide, 1.0);
  atomicAdd(count, 1);
}
