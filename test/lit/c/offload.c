// RUN: %gocc -x cuda -std=c11 --offload-arch=sm_80 --cuda-device-only -S -emit-llvm %s -o - | FileCheck %s
// RUN: %gocc -x hip -std=gnu11 --offload-arch=gfx90a --cuda-device-only -S -emit-llvm %s -o - | FileCheck %s

// CUDA and HIP in C: names are mangled, inline is C++'s, and the built-in types and launches are there.

static __device__ int only_the_host_names_it;

// CHECK-DAG: @{{.*}}only_the_host_names_it
// CHECK-DAG: define linkonce_odr {{.*}}@_Z6length6float4(
// CHECK-DAG: attributes {{.*}}noinline
__device__ __noinline__ inline float length(float4 v) { return v.x + v.y + v.z + v.w; }

// CHECK-DAG: define {{.*}}_kernel void @_Z5scalePfi(
// CHECK-DAG: !"llvm.loop.unroll.count", i32 4
__global__ void __launch_bounds__(128) scale(float *p, int n) {
  __shared__ float tile[128];
  int float2 = threadIdx.x + blockIdx.x * blockDim.x;
  tile[threadIdx.x] = length(make_float4(p[float2], 1, 2, 3)) + length((float4){1, 2, 3, 4});
  __syncthreads();
#pragma unroll 2 * 2
  for (int i = 0; i < n; i++) atomicAdd(p + i, sqrtf(tile[i]));
}

void *host(float *p, int n) {
  dim3 grid = {2, 1, 1};
  scale<<<grid, n >> 1, 0>>>(p, n);
  scale<<<1, n >> 1>>>(p, n);
  return &only_the_host_names_it;
}
