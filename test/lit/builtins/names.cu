// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -S -emit-llvm %s -o - | FileCheck %s
// A builtin is a global function, whose name may be qualified, in parentheses, or hidden.
#define DEVICE __attribute__((device))

namespace wrapper {
// CHECK-LABEL: define {{.*}}@_ZN7wrapper13__syncthreadsEv(
// CHECK: call void @llvm.nvvm.barrier
DEVICE void __syncthreads() { ::__syncthreads(); }

// CHECK-LABEL: define {{.*}}@_ZN7wrapper3useEi(
// CHECK: call void @_ZN7wrapper13__syncthreadsEv()
// CHECK: call i32 @llvm.abs.i32(
DEVICE int use(int n) {
  (__syncthreads)();
  return (__builtin_abs)(n);
}
} // namespace wrapper
