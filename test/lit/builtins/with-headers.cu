// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -Werror -S -emit-llvm %s -o - | FileCheck %s --implicit-check-not=@erff

// CHECK-LABEL: define {{.*}}@kernel(
// CHECK: icmp ult i32 %{{.*}}, 64
// CHECK: call void @llvm.assume(i1 %
// CHECK: call void @llvm.assume(i1 %
// CHECK: alloca i8, i64 %{{.*}}, align 16
// CHECK: call i32 @vprintf(
// CHECK: call void @llvm.assume(i1 true) [ "align"(ptr %{{.*}}, i64 16) ]
// CHECK: call {{.*}}__gocc_erff(
extern "C" __global__ void kernel(float *p, int n) {
  __builtin_assume(threadIdx.x < 64);
  __builtin_assume(__isGlobal(p));
  printf("%p\n", __builtin_alloca(n));
  p = (float *)__builtin_assume_aligned(p, 16);
  *p = __builtin_erff(*p);
}
