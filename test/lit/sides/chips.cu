// The host registers one symbol for a kernel, so every chip gives it that of the first.
// REQUIRES: llc, opt, lld
// RUN: %gocc -x hip -nogpulib --offload-arch=gfx90a --offload-arch=gfx1100 -S -emit-llvm -save-temps %s -o - | FileCheck --check-prefix=HOST %s
// RUN: cat *gfx90a*.ll | FileCheck %s
// RUN: cat *gfx1100*.ll | FileCheck %s
#include <hip/hip_runtime.h>

template <class F> __global__ void run(F f, int *out) { *out = f(); }

void launch(int *out) {
#ifdef __gfx1100__
  [] {}();
#elif !defined __HIP_DEVICE_COMPILE__
  [] {}();
  [] {}();
#endif
  run<<<1, 1>>>([] __device__ { return 11; }, out);
  run<<<1, 1>>>([] __device__ { return 22; }, out);
}

// HOST: c"_Z3runIZ6launchPiEUlvE_EvT_S0_\00"
// HOST: c"_Z3runIZ6launchPiEUlvE0_EvT_S0_\00"
// CHECK-LABEL: define {{.*}} @_Z3runIZ6launchPiEUlvE_EvT_S0_(
// CHECK: i32 11
// CHECK-LABEL: define {{.*}} @_Z3runIZ6launchPiEUlvE0_EvT_S0_(
// CHECK: i32 22
