// Stubs and registration, under both vendors' names.
// RUN: printf code > %t.image
// RUN: %gocc --cuda-host-only -S -emit-llvm -Xclang -fcuda-include-gpubinary -Xclang %t.image %s -o - | FileCheck %s --check-prefixes=CHECK,CUDA -DRT=cuda
// RUN: %gocc -x hip --offload-arch=gfx90a --cuda-host-only -S -emit-llvm -Xclang -fcuda-include-gpubinary -Xclang %t.image %s -o - | FileCheck %s --check-prefixes=CHECK,HIP -DRT=hip
// RUN: %gocc --cuda-host-only -S -emit-llvm %s -o - | FileCheck %s --check-prefix=ALONE
// RUN: %gocc --cuda-host-only --llvm-version=14 -S -emit-llvm -Xclang -fcuda-include-gpubinary -Xclang %t.image %s -o - | opt-14 -passes=verify -disable-output
// REQUIRES: opt-14

// ALONE-NOT: RegisterFatBinary
// CHECK: target triple = "x86_64-{{.*}}linux-gnu"
// CHECK-DAG: @counter = internal global i32
// HIP-DAG: @_Z4fillIfEvPT_S0_ = linkonce_odr constant ptr @_Z19__device_stub__fillIfEvPT_S0_
// CUDA-DAG: c"code", section ".nv_fatbin"
// HIP-DAG: c"code", section ".hip_fatbin", align 4096
// CHECK-DAG: c"_Z4fillIfEvPT_S0_\00"
// CHECK-DAG: c"weights\00"
// CHECK-DAG: @llvm.global_ctors = {{.*}} @__[[RT]]_module_ctor
__device__ int counter;
__constant__ float weights[4];
__device__ int onlyOnDevice() { return counter; }

template <class T> __global__ void fill(T *out, T value) { *out = value * weights[onlyOnDevice()]; }

// CHECK-LABEL: define {{.*}} @_Z3runPf(
// CHECK: call {{.*}} @__[[RT]]PushCallConfiguration(i64 %{{.*}}, i32 %{{.*}}, i64 %{{.*}}, i32 %{{.*}}, i64 {{.*}}16, ptr {{.*}}null)
// CHECK: call void @_Z19__device_stub__fillIfEvPT_S0_(ptr {{.*}}, float {{.*}}2.0
void run(float *out) { fill<<<2, 32, 16>>>(out, 2.f); }

// CHECK-LABEL: define {{.*}} @_Z19__device_stub__fillIfEvPT_S0_(
// CHECK: call i32 @__[[RT]]PopCallConfiguration(
// CUDA: call i32 @cudaLaunchKernel(ptr @_Z19__device_stub__fillIfEvPT_S0_,
// HIP: call i32 @hipLaunchKernel(ptr @_Z4fillIfEvPT_S0_,

// CHECK-LABEL: define {{.*}} @__{{cuda|hip}}_register_globals(
// CHECK: @__[[RT]]RegisterFunction(
// CHECK: @__[[RT]]RegisterVar(ptr %{{.*}}, ptr @counter, {{.*}}, i64 4, i32 0, i32 0)
// CHECK: @__[[RT]]RegisterVar(ptr %{{.*}}, ptr @weights, {{.*}}, i64 16, i32 1, i32 0)
// CHECK-NOT: onlyOnDevice
