// The optimizer assumes no more of device code than nvcc does. Each expectation is what nvcc 12.9's PTX does.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -O3 -S %s -o - | FileCheck %s
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -O3 -S --backend=llvm %s -o - | FileCheck %s
// REQUIRES: opt, llc
#define KERNEL extern "C" __global__ void

// CHECK-LABEL: .entry types(
// CHECK: ld.global.{{[bsu]}}32
KERNEL types(int *i, float *f) {
  *i = 1;
  *f = 2;
  i[1] = *i;
}

// CHECK-LABEL: .entry waits(
// CHECK: ld.global
// CHECK: bra
KERNEL waits(int *p) {
  while (*p == 0) {}
  p[1] = 2;
}

// CHECK-LABEL: .entry halts(
// CHECK: bra
KERNEL halts(int *p) {
  if (*p) for (;;) {}
  p[1] = 2;
}

struct Node {
  int value;
  __device__ int valueOr(int other) { return this ? value : other; }
};
// CHECK-LABEL: .entry nullThis(
// CHECK: setp.{{eq|ne}}.{{[bsu]}}64
KERNEL nullThis(Node *node, int *p) { *p = node->valueOr(7); }

__device__ inline int pick(const int &x, bool valid) { return valid ? x : 0; }
// CHECK-LABEL: .entry unreadReference(
// CHECK-NOT: ld.global
// CHECK: bra
// CHECK: ld.global
KERNEL unreadReference(int *p, int i, int n) { *p = pick(p[i], i < n); }

// CHECK-LABEL: .entry testedLate(
// CHECK: setp.{{eq|ne}}.{{[bsu]}}64
KERNEL testedLate(int *p, int *optional) {
  int x = *optional;
  if (optional) p[0] = x;
  else p[1] = 1;
}

// An optional result still needs no memory.
__device__ inline void report(int *optional) {
  if (optional) *optional = 5;
}
// CHECK-LABEL: .entry optionalResult(
// CHECK-NOT: .local
// CHECK: st.global.{{[bsu]}}32 {{.*}}, 5;
KERNEL optionalResult(int *p) {
  int2 pair = {1, 2};
  report(&pair.y);
  *p = pair.y;
}

template <int N> __device__ inline unsigned lowBits() { return (1u << N) - 1; }
// CHECK-LABEL: .entry wideShifts(
// CHECK-DAG: st.global.{{[bsu]}}32 [{{%rd[0-9]+}}], -1;
// CHECK-DAG: st.global.{{[bsu]}}32 [{{.*}}+4], 0;
// CHECK-DAG: st.global.{{[bsu]}}32 [{{.*}}+8], -1;
KERNEL wideShifts(unsigned *p) {
  p[0] = lowBits<32>();
  p[1] = 0x80000000u >> 33;
  p[2] = -8 >> 33;
}

// CHECK-LABEL: .entry plainShift(
// CHECK-NOT: selp
// CHECK: ret;
KERNEL plainShift(unsigned *p, int n) { p[0] = p[1] << n; }

// CHECK-LABEL: .entry saturates(
// CHECK-DAG: st.global.{{[bsu]}}32 [{{%rd[0-9]+}}], 2147483647;
// CHECK-DAG: st.global.{{[bsu]}}32 [{{.*}}+4], 0;
// CHECK-DAG: st.global.{{[bsu]}}32 [{{.*}}+8], 44;
KERNEL saturates(int *p) {
  float infinity = __builtin_inff();
  p[0] = infinity;
  p[1] = (unsigned)-1.0f;
  p[2] = (unsigned char)300.0f;
}

// CHECK-LABEL: .entry narrows(
// CHECK: cvt.rzi.u32.f32
KERNEL narrows(unsigned short *p, float x) { *p = x; }

// CHECK-LABEL: .entry partElement(
// CHECK: st.global.{{[bsu]}}64 {{.*}}, 2;
KERNEL partElement(char *bytes, long *p) { *p = (float3 *)(bytes + 28) - (float3 *)bytes; }

// CHECK-LABEL: .entry anyByteIsTrue(
// CHECK-NOT: and.b
// CHECK: ret;
KERNEL anyByteIsTrue(bool *flag, int *p) {
  if (*flag) *p = 1;
}

// CHECK-LABEL: .entry zerosOfZero(
// CHECK: setp.eq
KERNEL zerosOfZero(int *p) { p[0] = __builtin_clz(p[1]) == 32; }

// CHECK-LABEL: .entry outlivesScope(
// CHECK: st.global
KERNEL outlivesScope(int *p, int i) {
  int *kept;
  {
    int pair[2] = {p[0], p[1]};
    kept = pair;
  }
  *p = kept[i];
}

__device__ inline void meet() { asm volatile("bar.sync 1;"); }
// CHECK-LABEL: .entry exchanges(
// CHECK-DAG: ld.global.nc
// CHECK-DAG: st.global
// CHECK: bar.sync
KERNEL exchanges(float *__restrict__ slots, float *__restrict__ in) {
  slots[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  float other = slots[threadIdx.x ^ 1];
  __syncthreads();
  slots[threadIdx.x] = other;
}

// CHECK-LABEL: .entry exchangesByAsm(
// CHECK: st.global
// CHECK: bar.sync
KERNEL exchangesByAsm(float *__restrict__ slots) {
  slots[threadIdx.x] = 1;
  meet();
  float other = slots[threadIdx.x ^ 1];
  meet();
  slots[threadIdx.x] = other;
}
