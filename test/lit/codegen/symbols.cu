// Linkage, visibility, memory spaces and launch bounds.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -maxrregcount=40 | FileCheck %s --check-prefixes=CHECK,NV
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - -mcode-object-version=5 | FileCheck %s --check-prefixes=CHECK,AMD
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -maxrregcount=40 --llvm-version=14 | FileCheck %s --check-prefix=OLD
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -fgpu-rdc | FileCheck %s --check-prefix=RDC
// NV-DAG:    @global = dso_local addrspace(1) externally_initialized global i32 0, align 4
// AMD-DAG:   @global = protected addrspace(1) externally_initialized global i32 0, align 4
// CHECK-DAG: @fixed = {{.*}} addrspace(4) externally_initialized constant i32 2
// CHECK-DAG: @_ZL6hidden = internal addrspace(1) global i32 1
// CHECK-DAG: @_ZL5table = internal addrspace(1) constant [2 x i32] [i32 3, i32 4]
// CHECK-DAG: @_ZL6cached = internal addrspace(1) global %struct.Cache
// CHECK-DAG: @elsewhere = external {{.*}}addrspace(1) global i32
// CHECK-DAG: @dynamic = external {{.*}}addrspace(3) global [0 x i32]
// NV-DAG:    @_ZZ7boundedPPKiE4tile = internal addrspace(3) global [4 x i32] undef, align 4
// AMD-DAG:   @_ZZ7boundedPPKiE4tile = internal addrspace(3) global [4 x i32] undef, align 16
// CHECK-DAG: @_ZZ4nextvE1n = linkonce_odr {{.*}}addrspace(1) global i32 0
// CHECK-DAG: @optional = weak {{.*}}addrspace(1)
struct Cache { mutable int hits; };
__device__ int global;
__constant__ int fixed = 2;
static __device__ int hidden = 1;
__device__ const int table[2] = {3, 4};
__device__ const Cache cached = {1};
extern __device__ int elsewhere;
extern __shared__ int dynamic[];
__attribute__((weak)) __device__ int optional;

// CHECK-DAG: define linkonce_odr {{.*}} @_Z4nextv()
// CHECK-DAG: define internal i32 @_ZL5localv()
inline __device__ int next() { static int n; return n++; }
static __device__ int local() { return next(); }
// NV-DAG:  define dso_local ptx_kernel void @_Z7boundedPPKi({{.*}}) [[BOUNDED:#[0-9]+]]
// AMD-DAG: define protected amdgpu_kernel void @_Z7boundedPPKi({{.*}}) [[BOUNDED:#[0-9]+]]
__global__ void __launch_bounds__(128, 2) bounded(const int **p) {
  __shared__ int tile[4];
  const int *all[] = {&hidden, table, &cached.hits, &elsewhere, dynamic, tile};
  *p = all[local()];
}
// CHECK-DAG: define {{dso_local ptx|protected amdgpu}}_kernel void @_Z8instanceIiEvT_({{.*}}) [[FREE:#[0-9]+]]
// RDC:       define dso_local ptx_kernel void @_Z7boundedPPKi
// RDC:       define weak_odr dso_local ptx_kernel void @_Z8instanceIiEvT_
template <class T> __global__ void instance(T) {}
template __global__ void instance(int);

// NV-DAG:  attributes [[BOUNDED]] = { {{.*}}nounwind "nvvm.maxntid"="128" "nvvm.minctasm"="2"
// NV-DAG:  attributes [[FREE]] = { {{.*}}"nvvm.maxnreg"="40"
// AMD-DAG: attributes [[BOUNDED]] = { {{.*}}"amdgpu-flat-work-group-size"="1,128" "amdgpu-waves-per-eu"="2"
// AMD-DAG: attributes [[FREE]] = { {{.*}}"amdgpu-flat-work-group-size"="1,1024"
// AMD:     !"amdhsa_code_object_version", i32 500}
// OLD:     @_Z7boundedPPKi, !"kernel", i32 1}
// OLD:     @_Z7boundedPPKi, !"maxntidx", i32 128}
// OLD:     @_Z7boundedPPKi, !"minctasm", i32 2}
// OLD:     @_Z8instanceIiEvT_, !"maxnreg", i32 40}
