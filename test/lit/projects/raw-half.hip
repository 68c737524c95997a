// HIP's raw halves also show their bits as _Float16.
// REQUIRES: opt
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -S -emit-llvm %s -o - | opt -O2 -S | FileCheck %s
#include <hip/hip_fp16.h>

// CHECK-LABEL: @bits(
// CHECK: ret i32 15360
extern "C" __device__ int bits() { return __half_as_ushort(__half_raw{_Float16(1)}); }

// CHECK-LABEL: @lanes(
// CHECK: ret float 3.21{{0*}}e+02
extern "C" __device__ float lanes() {
  __half2 pair = _Float16_2{1, 2};
  __half2_raw raw = pair;
  _Float16_2 native = __hadd2(pair, pair);
  return raw.x.data + 10 * raw.data.y + 75 * (float)native.y;
}
