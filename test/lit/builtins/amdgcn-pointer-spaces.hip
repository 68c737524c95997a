// DEFINE: %{cc} = %gocc -cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -fcuda-is-device -x hip -emit-llvm -o - %s
// RUN: %{cc} -w | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %{cc} -w --llvm-version=14 | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %{cc} -w --llvm-version=14 -std=gnu11 | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %{cc} -verify > /dev/null

// A pointer is cast to the builtin's address space once, and only if it is in another.

#define __device__ __attribute__((device))
#define IN(n) __attribute__((address_space(n)))

// CHECK-LABEL: define {{.*}}from_generic
// NEW: [[P:%.*]] = addrspacecast ptr %{{[0-9]+}} to ptr addrspace(3)
// NEW-NEXT: atomicrmw fadd ptr addrspace(3) [[P]], float 1.0{{.*}} syncscope("agent") monotonic, align 4{{$}}
// OLD: [[P:%.*]] = addrspacecast float* %{{[0-9]+}} to float addrspace(3)*
// OLD-NEXT: call contract float @llvm.amdgcn.ds.fadd.f32(float addrspace(3)* [[P]], float 1.0{{.*}}, i32 0, i32 0, i1 false)
__device__ float from_generic(float *p) { return __builtin_amdgcn_ds_atomic_fadd_f32(p, 1); }

// CHECK-LABEL: define {{.*}}from_shared
// CHECK: [[P:%[0-9]+]] = load
// CHECK-NEXT: fadd{{.*}} [[P]], float 1.0
__device__ float from_shared(IN(3) float *p) { return __builtin_amdgcn_ds_atomic_fadd_f32(p, 1); }

// CHECK-LABEL: define {{.*}}from_global
// CHECK: addrspacecast {{.*}}addrspace(1){{.*}} to {{.*}}addrspace(3)
// CHECK-NEXT: fadd
__device__ float from_global(IN(1) float *p) {
  return __builtin_amdgcn_ds_atomic_fadd_f32(p, 1); // expected-warning {{'__builtin_amdgcn_ds_atomic_fadd_f32' works in address space 3}}
}

// CHECK-LABEL: define {{.*}}to_global
// CHECK: addrspacecast {{.*}} to {{.*}}addrspace(1)
// NEW-NEXT: atomicrmw fadd {{.*}}, !amdgpu.no.fine.grained.memory !{{[0-9]+}}, !amdgpu.ignore.denormal.mode
// OLD-NEXT: @llvm.amdgcn.global.atomic.fadd.f32.p1f32.f32(
__device__ float to_global(float *p) { return __builtin_amdgcn_global_atomic_fadd_f32(p, 1); }
