// RUN: %gocc --offload-arch=gfx90a --cuda-device-only -S -O3 %s -o - | FileCheck --check-prefixes=CHECK,SAFE %s
// RUN: %gocc -x cuda --offload-arch=gfx90a --cuda-device-only -S -O3 %s -o - | FileCheck --check-prefixes=CHECK,SAFE %s
// RUN: %gocc --offload-arch=gfx90a -munsafe-fp-atomics --cuda-device-only -S -O3 %s -o - \
// RUN:   | FileCheck --check-prefixes=CHECK,UNSAFE %s
// REQUIRES: llc, opt
//
// gfx90a's floating instructions are lost on fine-grained memory, and all but addition and exchange across PCIe.
#define KERNEL(name, T, call) \
  extern "C" __global__ void name(T *p, T *out) { out[threadIdx.x] = call(p + threadIdx.x, 3); }

// CHECK-LABEL: add_float:
// SAFE: global_atomic_cmpswap
// UNSAFE: global_atomic_add_f32
KERNEL(add_float, float, atomicAdd)

// CHECK-LABEL: subtract_double:
// SAFE: global_atomic_cmpswap_x2
// UNSAFE: global_atomic_add_f64
KERNEL(subtract_double, double, atomicSub)

// CHECK-LABEL: add_double_in_system:
// CHECK: global_atomic_cmpswap_x2
KERNEL(add_double_in_system, double, atomicAdd_system)

// CHECK-LABEL: max_in_system:
// CHECK: global_atomic_cmpswap
KERNEL(max_in_system, unsigned, atomicMax_system)

// CHECK-LABEL: xor_in_system:
// CHECK: global_atomic_cmpswap_x2
KERNEL(xor_in_system, unsigned long long, atomicXor_system)

// CHECK-LABEL: increment_in_system:
// CHECK: global_atomic_cmpswap
KERNEL(increment_in_system, unsigned, atomicInc_system)

// CHECK-LABEL: add_in_system:
// CHECK: global_atomic_add v
KERNEL(add_in_system, int, atomicAdd_system)

// CHECK-LABEL: min_on_device:
// CHECK: global_atomic_smin
KERNEL(min_on_device, int, atomicMin)

// CHECK-LABEL: add_unsafely:
// CHECK: global_atomic_add_f64
KERNEL(add_unsafely, double, unsafeAtomicAdd)
