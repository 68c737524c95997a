// From the registers that LLVM gives it, ptxas would convert the number, and not store its low bits.
// RUN: %gocc --backend=llvm -ptx -arch=sm_80 %s -o %t.ptx && FileCheck %s < %t.ptx && ptxas -arch=sm_80 %t.ptx -o %t.cubin
// REQUIRES: opt, llc, ptxas
#include <cuda_fp16.h>

// CHECK-LABEL: .entry word(
// CHECK: div.rn.f64 [[X:%rd[0-9]+]],
// CHECK: cvt.u32.u64 %low0, [[X]];
// CHECK-NEXT: st.global.b32 [{{.*}}], %low0;
extern "C" __global__ void word(int *out, double x) { *out = __double2loint(x / 3); }

// CHECK-LABEL: .entry chosen(
// CHECK: cvt.u16.u32 %low0,
extern "C" __global__ void chosen(short *out, float x, int n) {
  for (int i = 0; i < n; i++) x *= x;
  *out = __float_as_int(x);
}

// CHECK-LABEL: .entry byte(
// CHECK: cvt.u8.u16 %low0,
extern "C" __global__ void byte(char *out, half x) { *out = __half_as_short(x * x); }

// CHECK-LABEL: .entry integer(
// CHECK-NOT: %low
extern "C" __global__ void integer(char *out, long x, float *y) { *out = x * x, *y *= 3; }
