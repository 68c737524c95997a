// REQUIRES: llc, llc-14, opt
// DEFINE: %{hip} = %gocc -x hip --cuda-device-only --offload-arch=gfx803 -nogpuinc -nogpulib -O2 -munsafe-fp-atomics -fgpu-flush-denormals-to-zero -S -o - %s
// RUN: %{hip} -DFEATURE='"atomic-fadd-no-rtn-insts"' | FileCheck %s
// RUN: %{hip} -DFEATURE='"atomic-fadd-no-rtn-insts"' -emit-llvm | llc -mcpu=gfx803 -filetype=obj \
// RUN:   | llvm-objdump -d --mcpu=gfx803 - | FileCheck %s --check-prefix=BYTES
// RUN: %{hip} -DFEATURE='"atomic-fadd-insts"' --llvm-version=14 -emit-llvm | llc-14 -mcpu=gfx803 | FileCheck %s

// The feature decides, not the chip's name: a function may force one that gfx803 lacks.

// CHECK-LABEL: {{^}}forced:
// CHECK: global_atomic_add_f32
// BYTES: .long 0xdd348000
extern "C" __attribute__((global, target(FEATURE))) void forced(float *sums) {
  __hip_atomic_fetch_add(sums + __builtin_amdgcn_workitem_id_x(), 4.0f, __ATOMIC_SEQ_CST, __HIP_MEMORY_SCOPE_AGENT);
}

// CHECK-LABEL: {{^}}ordinary:
// CHECK: atomic_cmpswap
extern "C" __attribute__((global)) void ordinary(float *sums) {
  __hip_atomic_fetch_add(sums + __builtin_amdgcn_workitem_id_x(), 4.0f, __ATOMIC_SEQ_CST, __HIP_MEMORY_SCOPE_AGENT);
}
