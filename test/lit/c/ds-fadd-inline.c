// REQUIRES: llc-14
// DEFINE: %{cc1} = %gocc -cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -x hip -fcuda-is-device -emit-llvm -o -
// RUN: %{cc1} -std=gnu11 --llvm-version=14 %s | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %{cc1} -std=gnu11 --llvm-version=14 -munsafe-fp-atomics %s | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %{cc1} -std=gnu++17 --llvm-version=14 %s | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %{cc1} -std=gnu11 %s | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %{cc1} -std=gnu11 --llvm-version=14 %s | llc-14 -mcpu=gfx90a | FileCheck %s --check-prefix=ISA

// As HIP in C, an inline wrapper is mangled and emitted, and its generic pointer is cast for the builtin.

// CHECK-LABEL: define linkonce_odr {{.*}}@_Z10accumulatePff(
// OLD-SAME: float* %cell, float %amount
// OLD: %[[SLOT:.*]] = alloca float*, align 8, addrspace(5)
// OLD: %[[FLAT:.*]] = addrspacecast float* addrspace(5)* %[[SLOT]] to float**
// OLD: %[[CELL:.*]] = load float*, float** %[[FLAT]], align 8
// OLD: %[[LOCAL:.*]] = addrspacecast float* %[[CELL]] to float addrspace(3)*
// OLD: call contract float @llvm.amdgcn.ds.fadd.f32(float addrspace(3)* %[[LOCAL]]
// NEW: %[[LOCAL:.*]] = addrspacecast ptr %{{.*}} to ptr addrspace(3)
// NEW: atomicrmw fadd ptr addrspace(3) %[[LOCAL]]
// ISA: ds_add_rtn_f32
__attribute__((device)) inline float accumulate(float *cell, float amount) {
  return __builtin_amdgcn_ds_atomic_fadd_f32(cell, amount);
}

__attribute__((global)) void total(float *cell, float *before) { *before = accumulate(cell, 1.0); }
