// Where denormals are flushed, two floats still become a pair by one instruction. Packed afterwards, the halves would be
// shifted together between the wgmma that read them.
// REQUIRES: opt, llc
// RUN: %gocc -arch=sm_80 --use_fast_math -ptx %s -o - | FileCheck %s
#include <cuda_bf16.h>
#include <cuda_fp16.h>

// CHECK-DAG: cvt.rn.f16x2.f32
// CHECK-DAG: cvt.rn.bf16x2.f32
__global__ void pack(float2 both, half2 *halves, __nv_bfloat162 *brains) {
  *halves = __float22half2_rn(both);
  *brains = __float22bfloat162_rn(both);
}
