// What optimized builds tell the optimizer, judged by what it then does.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -O2 -fstrict-aliasing | FileCheck %s
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - -O2 -fstrict-aliasing | FileCheck %s
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - -O3 -Xclang -disable-llvm-passes | FileCheck %s --check-prefix=RAW
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -O3 -Xclang -disable-llvm-passes --llvm-version=14 | opt-14 -passes=verify -disable-output
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - -O3 -Xclang -disable-llvm-passes --llvm-version=14 | opt-14 -passes=verify -disable-output
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm -O3 -Xclang -disable-llvm-passes -fwrapv %s -o - \
// RUN:   | FileCheck %s --check-prefix=LAX --implicit-check-not=tbaa --implicit-check-not=nsw
// LAX: @noOverflow(
// REQUIRES: opt, opt-14
struct A { int x, y; };
struct B { char c; A a; int z; };
union U { int i; float f; };
typedef short __attribute__((may_alias)) Anything;
extern "C" {
// CHECK-LABEL: @types(
// CHECK: ret i32 1
__device__ int types(int *i, float *f) { *i = 1; *f = 2; return *i; }
// CHECK-LABEL: @members(
// CHECK: ret i32 1
__device__ int members(A *a, B *b) { a->x = 1; b->a.y = 2; b->z = 3; return a->x; }
// CHECK-LABEL: @nested(
// CHECK: load i32
__device__ int nested(A *a, B *b) { a->y = 1; b->a.y = 2; return a->y; }
// CHECK-LABEL: @bytes(
// CHECK: load i32
__device__ int bytes(int *i, char *c) { *i = 1; *c = 2; return *i; }
// CHECK-LABEL: @unions(
// CHECK: load i32
__device__ int unions(int *i, U *u) { *i = 1; u->f = 2; return *i; }
// CHECK-LABEL: @attribute(
// CHECK: load i32
__device__ int attribute(int *i, Anything *s) { *i = 1; *s = 2; return *i; }
// CHECK-LABEL: @casts(
// CHECK: load i32
__device__ int casts(int *i, int *j, int n) { *i = 1; reinterpret_cast<float *>(j)[n] = 2; return *i; }
// CHECK-LABEL: @sameSize(
// CHECK: load i64
__device__ long sameSize(long *a, unsigned long long *b) { *a = 1; *b = 2; return *a; }
// CHECK-LABEL: @restricted(
// CHECK: ret i32 1
__device__ int restricted(int *__restrict__ a, int *__restrict__ b) { *a = 1; *b = 2; return *a; }
// CHECK-LABEL: @noOverflow(
// CHECK: ret i1 true
__device__ bool noOverflow(int a) { return a + 1 > a; }

__device__ void use(int *);
inline __device__ void hinted() { use(0); }
// RAW-LABEL: @scopes(
// RAW:     call void @llvm.lifetime.start.p5(ptr addrspace(5) %first)
// RAW:     call i1 @llvm.expect.i1(i1 %{{.*}}, i1 false)
// RAW:     call void @llvm.lifetime.end.p5(ptr addrspace(5) %first)
// RAW:     br label %return
// RAW:     call void @llvm.lifetime.end.p5(ptr addrspace(5) %first)
// RAW-NOT: llvm.lifetime
// RAW:     load i8
// RAW:     ret void
__device__ void scopes(int n, bool *b) {
  { int first[8]; use(first); if (n == 9) [[unlikely]] return; }
  switch (n) { int skipped[8]; case 1: use(skipped); }
  if (*b) hinted();
}
}
// RAW: attributes #{{.*}} = { convergent inlinehint nounwind
