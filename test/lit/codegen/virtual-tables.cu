// Virtual tables, thunks and VTTs are laid out and named by the Itanium ABI. Each line is what Clang writes, in one array.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - \
// RUN:   | sed -E 's/ptr inttoptr \(i64 (-?[0-9]+) to ptr\)/\1/g; s/ptr null/0/g; s/ptr @//g' \
// RUN:   | sed -E 's/ptr getelementptr \(i8, ptr addrspacecast \(ptr addrspace\(1\) @([A-Za-z0-9_]+) to ptr\), i64 ([0-9]+)\)/\1+\2/g' \
// RUN:   | FileCheck %s
struct A { int a; __device__ virtual void f() {} };
struct B { int b; __device__ virtual B *g() { return this; } __device__ virtual void pure() = 0; };
// CHECK-DAG: @_ZTV1M = linkonce_odr {{.*}} [0, 0, _ZN1A1fEv, _ZN1M1gEv, _ZN1M4pureEv, -16, 0, _ZTchn16_h16_N1M1gEv, _ZThn16_N1M4pureEv]
struct M : A, B { __device__ M *g() override { return this; } __device__ void pure() override {} };
// CHECK-DAG: @_ZTC1D0_1V = {{.*}} [16, 0, 0, _ZN1V1fEv, -16, -16, 0, _ZTv0_n24_N1V1fEv]
struct V : virtual A { __device__ void f() override {} };
// CHECK-DAG: @_ZTV1D = {{.*}} [16, 0, 0, _ZN1D1fEv, -16, -16, 0, _ZTv0_n24_N1D1fEv]
// CHECK-DAG: @_ZTT1D = {{.*}} [_ZTV1D+24, _ZTC1D0_1V+24, _ZTC1D0_1V+56, _ZTV1D+56]
struct D : V { long d; __device__ void f() override {} };
__device__ void build() { M m; D d; }
