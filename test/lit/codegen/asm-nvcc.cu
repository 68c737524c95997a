// The forms of asm that nvcc takes beyond GNU's, and what it leaves unmerged.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_90 -nogpulib -O3 -S %s -o - | FileCheck %s
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_90 -nogpulib -O3 -S --backend=llvm %s -o - | FileCheck %s
// RUN: %gocc -x cuda --cuda-host-only -S -emit-llvm %s -o /dev/null
// RUN: not %gocc -x cuda --cuda-device-only --offload-arch=sm_90 -fsyntax-only -DWRONG %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=WRONG
// REQUIRES: opt, llc
#define KERNEL extern "C" __global__ void

// CHECK-LABEL: .entry percent(
// CHECK: mov.u32 %r{{[0-9]+}}, %laneid;
// CHECK: { .reg .b32 %r_own; mov.u32 %r_own, %envreg3; mov.u32 %r{{[0-9]+}}, %r_own; }
// CHECK: mov.u32 %r1, %tid.x;
KERNEL percent(int *p) {
  asm volatile("mov.u32 %0, %laneid;" : "=r"(p[0]));
  asm volatile("{ .reg .b32 %r_own; mov.u32 %r_own, %envreg3; mov.u32 %0, %%r_own; }" : "=r"(p[1]));
  asm volatile("mov.u32 %r1, %tid.x;" ::: "memory");
}

constexpr char up[] = ".rp", down[] = ".rm", unended[] = {'.', 'f', '3', '2'};
__device__ const char verbatim[] = "%0 $1\0hidden";
constexpr __host__ __device__ const char *rounding(bool isUp) { return isUp ? up : down; }
// CHECK-LABEL: .entry pasted(
// CHECK: add.rm.f32 %{{[rf][0-9]+}}, %{{[rf][0-9]+}}, 7; // %0 $1{{$}}
KERNEL pasted(float *p) {
  asm("add%1%2 %0, %0, %3; // %4" : "+f"(*p) : "C"(rounding(false)), "C"(unended), "n"(7), "C"(verbatim));
}

// CHECK-LABEL: .entry outputs(
// CHECK: setp.ne.u32 p, 1, 0;
// CHECK-COUNT-2: st.global
KERNEL outputs(const int *written, int *cast) {
  asm volatile("setp.ne.u32 p, %2, 0; two %0, %1;" : "=r"(*written), "=r"((unsigned)*cast) : "n"(true));
}

// CHECK-LABEL: .entry clocks(
// CHECK-COUNT-2: %clock;
KERNEL clocks(int *p) {
  int start, end;
  asm("mov.u32 %0, %%clock;" : "=r"(start));
  asm("mov.u32 %0, %%clock;" : "=r"(end));
  *p = end - start;
}

// CHECK-LABEL: .entry loads(
// CHECK: ld.u32
// CHECK: st.global
// CHECK: ld.u32
KERNEL loads(int *p) {
  int before, after;
  asm("ld.u32 %0, [%1];" : "=r"(before) : "l"(p));
  *p = 4;
  asm("ld.u32 %0, [%1];" : "=r"(after) : "l"(p));
  p[1] = after - before;
}

// CHECK-LABEL: .entry atomics(
// CHECK-COUNT-2: atom.add
KERNEL atomics(int *p) {
  int first, second;
  asm("atom.add.u32 %0, [%1], 1;" : "=r"(first) : "l"(p));
  asm("atom.add.u32 %0, [%1], 1;" : "=r"(second) : "l"(p));
  p[1] = second - first;
}

// CHECK-LABEL: .entry carries(
// CHECK: add.cc
// CHECK: addc
// CHECK: add.cc
// CHECK: addc
KERNEL carries(unsigned *p, unsigned a, unsigned b, unsigned c) {
  asm("add.cc.u32 %0, %1, %2;" : "=r"(p[0]) : "r"(a), "r"(b));
  asm("addc.u32 %0, 0, 0;" : "=r"(p[1]));
  asm("add.cc.u32 %0, %1, %2;" : "=r"(p[2]) : "r"(a), "r"(c));
  asm("addc.u32 %0, 0, 0;" : "=r"(p[3]));
}

#ifdef WRONG
__device__ char changing[] = ".rn";
KERNEL wrong(long *p) {
  // WRONG: :[[@LINE+1]]:{{.*}} error: constraint 'C' expects a constant array of char
  asm("add%0;" ::"C"(changing));
  // WRONG: :[[@LINE+1]]:{{.*}} error: invalid operand modifier 'p'
  asm("selp.b64 %0, 1, 0, %p0;" : "=l"(*p));
  // WRONG: :[[@LINE+1]]:{{.*}} error: a value of type 'long' does not fit the asm constraint 'r'
  asm("mov.u32 %0, 1;" : "=r"(*p));
}
#endif
