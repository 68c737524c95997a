// The GPU's threads, barriers and atomics are operations of gocc's own IR, whoever makes the GPU.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -gline-tables-only -S -emit-gocc-ir %s -o - | FileCheck %s --check-prefixes=CHECK,NV
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -gline-tables-only -S -emit-gocc-ir %s -o - | FileCheck %s --check-prefixes=CHECK,AMD
// NV:  target nvptx "sm_80" llvm 22
// AMD: target amdgcn "gfx90a" llvm 22
// CHECK: func @count({{.*}} kernel {{.*}}own-ir.cu":[[@LINE+5]]:
// CHECK-DAG: = thread_id.x
// CHECK-DAG: = block_dim.x
// CHECK-DAG: barrier i32 0
// CHECK-DAG: = atomic.add {{.*}} relaxed scope device
extern "C" __global__ void count(unsigned *total) {
  __syncthreads();
  atomicAdd(total, threadIdx.x * blockDim.x);
}
