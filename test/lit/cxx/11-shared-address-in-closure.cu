// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -O0 -std=c++17 -S -emit-llvm %s -o - \
// RUN:   | llc -mcpu=sm_80 \
// RUN:   | FileCheck %s --implicit-check-not='{{^[^/]*[.](global|const) .*=.*scratch}}'
// REQUIRES: llc

// The address of shared memory is known only at run time. It may be stored into
// a local closure or aggregate, but PTX allows it in no static initialiser.

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))

extern __shared__ float scratch[];
struct View { float *base; int len; };

template <class F> __device__ float apply(F f) { return f(3); }

// CHECK: .extern .shared {{.*}}scratch[]
extern "C" __global__ void gather(float *out) {
  View v = {scratch, 16};
  auto at = [p = scratch](int i) { return p[i]; };
  out[0] = apply(at) + v.base[v.len - 1];
}
