// Host code of real projects, compiled for the host.
// REQUIRES: libstdc++, opt
// RUN: %gocc --cuda-host-only --offload-arch=gfx90a -S -emit-llvm %s -o - | opt -passes=verify -S | FileCheck %s
// RUN: %gocc -x cuda -DNVIDIA --cuda-host-only --offload-arch=sm_80 -S -emit-llvm %s -o - | opt -passes=verify -S | FileCheck %s
#include <hip/hip_runtime.h>
#include <string>

__global__ void kernel() {}

// CHECK-DAG: call{{.*}} @{{cudaGetDeviceProperties_v2|hipGetDevicePropertiesR0600}}(
void fit(int *grid, int *block) {
#ifdef NVIDIA
  cudaOccupancyMaxPotentialBlockSize(grid, block, kernel);
#else
  hipOccupancyMaxPotentialBlockSize(grid, block, kernel);
#endif
}

// CHECK-DAG: define{{.*}} @_Z7largestss(
__host__ __device__ short largest(short a, short b) { return max(a, b); }

// CHECK-DAG: define{{.*}} @_Z4joinB5cxx11v(
std::string join() { return std::to_string(1) + std::to_string(2); }
