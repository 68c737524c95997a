// REQUIRES: llc, opt
// DEFINE: %{hip} = %gocc -x hip --cuda-device-only -nogpuinc -nogpulib -O2 -S -o - %s
// RUN: %{hip} --offload-arch=gfx803 -munsafe-fp-atomics | FileCheck %s --check-prefixes=CHECK,DROP-CAS,KEEP-CAS
// RUN: %{hip} --offload-arch=gfx908 | FileCheck %s --check-prefixes=CHECK,DROP-CAS,KEEP-CAS
// RUN: %{hip} --offload-arch=gfx908 -munsafe-fp-atomics | FileCheck %s --check-prefixes=CHECK,DROP-ADD,KEEP-CAS
// RUN: %{hip} --offload-arch=gfx908 -munsafe-fp-atomics -mllvm -global-isel | FileCheck %s --check-prefixes=CHECK,DROP-ADD,KEEP-CAS
// RUN: %{hip} --offload-arch=gfx90a | FileCheck %s --check-prefixes=CHECK,DROP-CAS,KEEP-CAS
// RUN: %{hip} --offload-arch=gfx90a -munsafe-fp-atomics | FileCheck %s --check-prefixes=CHECK,DROP-ADD,KEEP-ADD
// RUN: %{hip} --offload-arch=gfx90a -munsafe-fp-atomics -mllvm -global-isel | FileCheck %s --check-prefixes=CHECK,DROP-ADD,KEEP-ADD
// RUN: %{hip} --offload-arch=gfx942 | FileCheck %s --check-prefixes=CHECK,DROP-ADD,KEEP-ADD
// RUN: %{hip} --offload-arch=gfx1030 -munsafe-fp-atomics | FileCheck %s --check-prefixes=CHECK,DROP-CAS,KEEP-CAS
// RUN: not %{hip} --offload-arch=gfx908 -DBUILTIN 2>&1 | FileCheck %s --check-prefix=REFUSED

// Which float adds become an instruction depends on the chip, on whether the old value is
// used (gfx908 cannot return it), and on -munsafe-fp-atomics.

#define __global__ __attribute__((global))
#define ADD(p, v) \
  __hip_atomic_fetch_add((p) + __builtin_amdgcn_workitem_id_x(), v, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)

// CHECK-LABEL: {{^}}drop:
// DROP-ADD: global_atomic_add_f32
// DROP-CAS: atomic_cmpswap
extern "C" __global__ void drop(float *sums, float v) { ADD(sums, v); }

// CHECK-LABEL: {{^}}keep:
// KEEP-ADD: global_atomic_add_f32
// KEEP-CAS: atomic_cmpswap
extern "C" __global__ void keep(float *sums, float v, float *old) { *old = ADD(sums, v); }

#ifdef BUILTIN
// REFUSED: atomics-global-fadd.hip:[[@LINE+1]]:{{.*}}error:{{.*}}atomic-fadd-rtn-insts
extern "C" __global__ void direct(float *p) { *p = __builtin_amdgcn_global_atomic_fadd_f32(p, 1.0f); }
#endif
