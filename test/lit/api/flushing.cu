// RUN: %gocc run --offload-arch=sm_80 --use_fast_math %s | FileCheck --match-full-lines --check-prefix=FLUSHED %s
// RUN: %gocc run --offload-arch=sm_80 %s | FileCheck --match-full-lines --check-prefix=KEPT %s
// REQUIRES: llc, opt
//
// The intrinsics flush denormals with the rest of the program, but for those named ieee.
// Widening a float for printf would flush it too.
// FLUSHED: 0 0 22d84
// KEPT: 22d84 1 22d84
__global__ void kernel(float tiny) {
  printf("%x %d %x\n", __float_as_uint(__fadd_rn(tiny, tiny)), __float2int_ru(tiny),
         __float_as_uint(__fmaf_ieee_rn(tiny, 1, tiny)));
}

int main() {
  kernel<<<1, 1>>>(1e-40f);
  cudaDeviceSynchronize();
}
