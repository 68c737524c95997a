// RUN: %gocc run --offload-arch=sm_80 --use_fast_math %s | FileCheck --match-full-lines --check-prefix=FLUSHED %s
// RUN: %gocc run --offload-arch=sm_80 %s | FileCheck --match-full-lines --check-prefix=KEPT %s
// REQUIRES: llc, opt
//
// The intrinsics flush denormals with the rest of the program, but for those named ieee.
// FLUSHED: 0 0 2e-40
// KEPT: 2e-40 1 2e-40
__global__ void kernel(float tiny) {
  printf("%.1g %d %.1g\n", __fadd_rn(tiny, tiny), __float2int_ru(tiny), __fmaf_ieee_rn(tiny, 1, tiny));
}

int main() {
  kernel<<<1, 1>>>(1e-40f);
  cudaDeviceSynchronize();
}
