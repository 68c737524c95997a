// REQUIRES: llc, opt
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc -nogpulib -O0 -std=c++17 -S -emit-llvm %s -o - \
// RUN:   | opt -force-remove-attribute=optnone -passes='forceattrs,function(sroa,instcombine<no-verify-fixpoint>)' -S \
// RUN:   | FileCheck %s
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc -nogpulib -O0 -std=c++17 -S -emit-llvm %s -o - \
// RUN:   | llc -mcpu=gfx90a \
// RUN:   | FileCheck %s --check-prefix=ISA

// The LDS float builtins take both a pointer qualified with address space 3 and
// the plain address of a __shared__ object.

#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))

using lds_float = __attribute__((address_space(3))) float;

extern "C" __global__ void tally(float *out, int slot) {
  __shared__ float bins[64];
  // CHECK-DAG: atomicrmw fadd ptr addrspace(3) {{.*}}, float 2.000000e+00
  out[0] = __builtin_amdgcn_ds_faddf((lds_float *)&bins[slot], 2.0f, 0, 0, false);
  // CHECK-DAG: atomicrmw fadd ptr addrspace(3) {{.*}}, float 3.000000e+00
  out[1] = __builtin_amdgcn_ds_atomic_fadd_f32((lds_float *)&bins[slot], 3.0f);
  // CHECK-DAG: atomicrmw fadd ptr addrspace(3) {{.*}}, float 4.000000e+00
  out[2] = __builtin_amdgcn_ds_atomic_fadd_f32(&bins[slot], 4.0f);
  // ISA-COUNT-3: ds_add_rtn_f32
}
