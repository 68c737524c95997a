// A builtin that the runtime has no function for is read as its instruction.
// REQUIRES: llc, opt
// RUN: %gocc run --offload-arch=sm_90 %s | FileCheck %s
#include <stdio.h>

typedef __fp16 Pair __attribute__((ext_vector_type(2)));

__global__ void builtins(float x) {
  int all_same;
  const unsigned lanes = __nvvm_match_all_sync_i32p(3, 7, &all_same);
  if (threadIdx.x > 0) return;
  // CHECK: 3 1
  printf("%u %d\n", lanes, all_same);
  // CHECK-NEXT: 1 -2 -4 1
  printf("%g %g %g %d\n", __nvvm_add_rn_sat_f(x, x), __nvvm_ceil_d(-x), __nvvm_fmax_xorsign_abs_f(x, -4),
         __builtin_isnan(__nvvm_fmin_nan_f(x, __builtin_nanf(""))));
  const Pair pair = __nvvm_ff2f16x2_rn_relu(x, -x);
  // CHECK-NEXT: 41000000 4200 40040000
  printf("%x %x %x\n", __builtin_bit_cast(unsigned, pair), __nvvm_f16x2_to_e4m3x2_rn(pair), __nvvm_d2i_hi(x));
}

int main() {
  builtins<<<1, 2>>>(2.5f);
  return cudaDeviceSynchronize();
}
