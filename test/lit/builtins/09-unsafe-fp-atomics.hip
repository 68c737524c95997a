// REQUIRES: llc, opt
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx908 -nogpuinc -nogpulib -O0 -std=c++17 -munsafe-fp-atomics -S -emit-llvm %s -o - \
// RUN:   | opt -force-remove-attribute=optnone -force-remove-attribute=noinline -passes='forceattrs,default<O2>' -S \
// RUN:   | llc -mcpu=gfx908 \
// RUN:   | FileCheck %s --check-prefix=FAST --implicit-check-not=cmpswap
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx908 -nogpuinc -nogpulib -O0 -std=c++17 -S -emit-llvm %s -o - \
// RUN:   | opt -force-remove-attribute=optnone -force-remove-attribute=noinline -passes='forceattrs,default<O2>' -S \
// RUN:   | llc -mcpu=gfx908 \
// RUN:   | FileCheck %s --check-prefix=SAFE --implicit-check-not=atomic_add_f32

// With the flag, a float add whose result is unused becomes the hardware
// instruction on gfx908. Without it, a compare-and-swap loop stays.

#define __global__ __attribute__((global))

extern "C" __global__ void deposit(float *grid, const float *mass) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  // FAST: global_atomic_add_f32
  // SAFE: atomic_cmpswap
  __hip_atomic_fetch_add(grid + i, mass[i], __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}
