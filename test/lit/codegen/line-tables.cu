// Line tables reach the assembly of both targets. A built-in function counts as the line that calls it.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -O2 -gline-tables-only | llc -mcpu=sm_80 | FileCheck %s --implicit-check-not=', debug'
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - -O2 -gline-tables-only | llc -mcpu=gfx90a | FileCheck %s
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -gline-tables-only --llvm-version=14 | opt-14 -passes=verify -disable-output 2>&1 | FileCheck %s --allow-empty --check-prefix=QUIET
// REQUIRES: llc, opt, opt-14
// QUIET-NOT: {{.}}
__device__ inline float twice(float v) {
  return v * 3; // CHECK-DAG: .loc {{[0-9]+}} [[@LINE]] 12
}
__global__ void scale(float *p) {
  unsigned i = threadIdx.x; // CHECK-DAG: .loc {{[0-9]+}} [[@LINE]] {{[0-9]+}}
  p[i] = twice(p[i]); // CHECK-DAG: .loc {{[0-9]+}} [[@LINE]] 8
#line 500 "other.cu"
  p[i + 64] = 0; // CHECK-DAG: .loc {{[0-9]+}} 500 13
}
// CHECK-DAG: .file {{.*}}other.cu"
