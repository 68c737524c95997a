// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -O0 -std=c++17 -S -emit-llvm %s -o - \
// RUN:   | llc -mcpu=sm_80 \
// RUN:   | FileCheck %s --implicit-check-not='{{[^[:print:][:space:]]}}'
// REQUIRES: llc

// This file starts with a byte order mark and has CRLF line ends: keep them.
// Text such as Δt ≤ 5 µs may stand in comments; the PTX stays plain ASCII.

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))

#define TWICE(x) \
  ((x) + (x))

// CHECK: .b8 unit[4] = {194, 181, 115{{(, 0)?}}};
__device__ char unit[] = "µs";

// CHECK: .entry step(
extern "C" __global__ void step(int *out) { *out = TWICE(unit[0]); /* größer */ }
