// DEFINE: %{cc1} = %gocc -cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -x hip -fcuda-is-device -emit-llvm -o -
// RUN: %{cc1} %s | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %{cc1} -munsafe-fp-atomics %s | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %{cc1} --llvm-version=14 %s | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %{cc1} %s | llc -mcpu=gfx90a | FileCheck %s --check-prefix=ISA
// RUN: %{cc1} --llvm-version=14 %s | llc-14 -mcpu=gfx90a | FileCheck %s --check-prefix=ISA
// REQUIRES: llc, llc-14

// A pointer is cast to the builtin's address space exactly when the two differ.

#define __device__ __attribute__((device))
typedef __attribute__((address_space(3))) float lds_float;

// CHECK-LABEL: define {{.*}}@_Z12from_genericPff(
// NEW: %[[P:.*]] = addrspacecast ptr %{{.*}} to ptr addrspace(3)
// NEW: atomicrmw fadd ptr addrspace(3) %[[P]], float
// OLD: %[[P:.*]] = addrspacecast float* %{{.*}} to float addrspace(3)*
// OLD: call contract float @llvm.amdgcn.ds.fadd.f32(float addrspace(3)* %[[P]], float %{{.*}}, i32 0, i32 0, i1 false)
__device__ float from_generic(float *cell, float amount) {
  return __builtin_amdgcn_ds_atomic_fadd_f32(cell, amount);
}

// CHECK-LABEL: define {{.*}}@_Z8from_ldsPU3AS3ff(
// CHECK-NOT: addrspacecast {{.*}} to {{ptr|float}} addrspace(3){{\*?$}}
// NEW: atomicrmw fadd ptr addrspace(3)
// OLD: @llvm.amdgcn.ds.fadd.f32(
__device__ float from_lds(lds_float *cell, float amount) {
  return __builtin_amdgcn_ds_atomic_fadd_f32(cell, amount);
}

// ISA-COUNT-2: ds_add_rtn_f32
