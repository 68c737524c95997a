// REQUIRES: opt, llc, ptxas
// RUN: %gocc --cuda-device-only --offload-arch=sm_90a -O0 -S %s -o O0.ptx && ptxas -arch=sm_90a O0.ptx -o /dev/null
// RUN: FileCheck %s --check-prefix=PTX < O0.ptx
// RUN: %gocc --cuda-device-only --offload-arch=sm_90a -O3 -S %s -o - | FileCheck %s --check-prefix=PTX
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -S -emit-llvm %s -o - | FileCheck %s --check-prefix=AMD
// RUN: %gocc run -O0 --check -arch=sm_90 %s | FileCheck %s

// A __grid_constant__ parameter is used in place: every thread sees one address, in the space of parameters.

#include <stdio.h>

struct alignas(64) Map { int words[32]; };

__device__ const void *seen[64];
__device__ __noinline__ void note(const void *p) { seen[blockIdx.x * blockDim.x + threadIdx.x] = p; }

// PTX-LABEL: .entry whole(
// PTX-NOT: st.local
// PTX: cvta.param
// AMD-LABEL: define {{.*}} @whole(
// AMD-NOT: memcpy
// AMD: addrspacecast ptr addrspace(4) %map to ptr
extern "C" __global__ void whole(int, const __grid_constant__ Map map);
extern "C" __global__ void whole(int, const __grid_constant__ Map map) { note(&map.words[3]); }

// What may hold a tensor map is used in place unasked.
// PTX-LABEL: .entry unmarked(
// PTX-NOT: st.local
// PTX: cvta.param
extern "C" __global__ void unmarked(const Map map) { note(&map); }

// PTX-LABEL: .entry scalar(
// PTX: cvta.param
extern "C" __global__ void scalar(char, const __grid_constant__ int n) {
  [&] { note(&n); }();
}

#ifndef __HIP__
// PTX-LABEL: .entry ask(
extern "C" __global__ void ask(const __grid_constant__ Map map) {
  auto *again = (const int *)__cvta_grid_constant_to_generic(__cvta_generic_to_grid_constant(&map.words[1]));
  printf("%d %d\n", __isGridConstant(&map), *again);
}
#endif

// PTX-LABEL: .entry _Z4pack
// PTX: cvta.param
template <class... T> __global__ void pack(const __grid_constant__ T... all) { (note(&all), ...); }

__global__ void compare() { printf("%d\n", seen[0] == seen[1] && seen[0] == seen[63]); }

int main() {
  Map map = {{4, 5}};
  // CHECK: 1
  whole<<<2, 32>>>(0, map), compare<<<1, 1>>>();
  // CHECK-NEXT: 1
  scalar<<<2, 32>>>(0, 7), compare<<<1, 1>>>();
  // CHECK-NEXT: 1
  pack<<<2, 32>>>(1.0, map), compare<<<1, 1>>>();
#ifndef __HIP__
  // CHECK-NEXT: 1 5
  ask<<<1, 1>>>(map);
  cudaDeviceSynchronize();
#endif
}
