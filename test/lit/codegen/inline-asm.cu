// Operands, constraints and clobbers of GNU asm.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,NV
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,AMD
template <int N> __device__ void wait() { asm volatile("wait %0;" ::"n"(N + 1)); }
extern "C" __device__ void operands(int a, long b, float f, volatile int *p) {
#ifdef __NVPTX__
  // NV: call i32 asm "add.s32 $0, $1, $1;", "=r,r"(i32 %{{.*}}) [[PURE:#[0-9]+]]
  asm("add.s32 %0, %1, %1;" : "=r"(a) : "r"(a));
  // NV: call { i64, float } asm sideeffect "op $1, $0, $2, %tid.x; L${:uid}:", "=l,=&f,h,0,~{memory}"(i16 %{{.*}}, i64 %{{.*}}) [[EFFECTS:#[0-9]+]]
  __asm__ __volatile__("op %[out], %[both], %2, %%tid.x; L%=:" : [both] "+l"(b), [out] "=&f"(f) : "h"((short)a) : "memory");
#else
  // AMD: call i32 asm "v_add_u32 $0, $1, $2", "=v,s,v"(i32 %{{.*}}, i32 %{{.*}}) [[PURE:#[0-9]+]]
  __asm("v_add_u32 %0, %1, %2" : "=v"(a) : "s"(a), "v"(a));
  // AMD: call float asm sideeffect "op $0", "=v,0,~{vcc},~{memory}"(float %{{.*}}) [[EFFECTS:#[0-9]+]]
  asm volatile("op %0" : "+v"(f) : : "vcc", "memory");
#endif
  // A statement without outputs is volatile.
  // CHECK: call void asm sideeffect "nop", ""()
  asm("nop");
  // CHECK: load volatile i32
  // CHECK: store volatile i32
  *p += 1;
  // CHECK: call void asm sideeffect "wait $0;", "n"(i32 3)
  wait<2>();
}
// CHECK-DAG: attributes [[PURE]] = { convergent nounwind memory(none) }
// CHECK-DAG: attributes [[EFFECTS]] = { convergent nounwind }
