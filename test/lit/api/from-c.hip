// C programs have the device API too, and sin stays a function of doubles.
// RUN: %gocc -x hip -std=gnu11 --cuda-device-only --offload-arch=gfx90a -S -emit-llvm %s -o - | FileCheck %s
#include <hip/hip_runtime.h>

_Static_assert(sizeof(sin(1.0f)) == 8 && _Alignof(struct float4) == 16, "");

// CHECK: define {{.*}}amdgpu_kernel void @{{.*}}kernel
// CHECK-DAG: @__ocml_sin_f64(
// CHECK-DAG: atomicrmw fadd
// CHECK-DAG: @llvm.amdgcn.ds.bpermute(
__global__ void kernel(float4 *v, float *sum) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  v[i] = make_float4(sin(v[i].x), __ldg(sum), min(i, 3u), __shfl_xor_sync(~0ull, v[i].y, 1));
  __syncthreads();
  atomicAdd(sum, v[i].w);
}
