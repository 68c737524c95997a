// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -O0 -std=c++17 -S -emit-llvm %s -o - \
// RUN:   | llc -mcpu=sm_80 \
// RUN:   | FileCheck %s
// REQUIRES: llc

// With operands, a doubled percent sign yields one, and PTX braces and bars
// pass through. Without operands the text is taken as it stands.

#define __global__ __attribute__((global))

extern "C" __global__ void probe(unsigned *out, unsigned v) {
  unsigned sm, got;
  // CHECK-DAG: mov.u32 %r{{[0-9]+}}, %smid;
  __asm__ volatile("mov.u32 %0, %%smid;" : "=r"(sm));
  // CHECK-DAG: { .reg .pred %ok; shfl.sync.up.b32 %r{{[0-9]+}}|%ok, %r{{[0-9]+}}, 1, 0, -1; }
  __asm__ volatile("{ .reg .pred %%ok; shfl.sync.up.b32 %0|%%ok, %1, 1, 0, -1; }" : "=r"(got) : "r"(v));
  // CHECK-DAG: { .reg .u32 tmp; mov.u32 tmp, %warpid; }
  __asm__ volatile("{ .reg .u32 tmp; mov.u32 tmp, %warpid; }");
  *out = sm + got;
}
