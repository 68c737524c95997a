// DEFINE: %{cuda} = %gocc -x cuda --cuda-device-only --offload-arch=sm_70 -nogpuinc -nogpulib -S -emit-llvm -o -
// RUN: %{cuda} --cuda-feature=+ptx70 %s | llc -mcpu=sm_70 -mattr=+ptx70 | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %{cuda} --cuda-feature=+ptx70 --llvm-version=14 %s | llc-14 -mcpu=sm_70 | FileCheck %s --check-prefixes=CHECK,OLD
// REQUIRES: llc, llc-14

// LLVM 14's NVPTX back end cannot select a fence instruction, so in that dialect a
// fence becomes the barrier of its scope: the system, unless another is named.

#define __device__ __attribute__((device))

namespace sync {
enum class Order : int { relaxed = __ATOMIC_RELAXED, strict = __ATOMIC_SEQ_CST };
__device__ inline void fence(Order order) { __atomic_thread_fence(int(order)); }
} // namespace sync

// CHECK-LABEL: {{^}}.visible .func constant_order(
// NEW: fence.sc.sys;
// OLD: membar.sys;
extern "C" __device__ void constant_order() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

// CHECK-LABEL: {{^}}.visible .func barriers(
// CHECK: membar.cta;
// CHECK: membar.gl;
// CHECK: membar.sys;
extern "C" __device__ void barriers() {
  __nvvm_membar_cta();
  __nvvm_membar_gl();
  __nvvm_membar_sys();
}

extern "C" __device__ void runtime_order(sync::Order order) { sync::fence(order); }
