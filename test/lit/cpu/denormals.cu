// With -ftz a kernel's floats have no denormals. Its doubles keep theirs, and so does the host.
// REQUIRES: llc, opt
// RUN: %gocc run -fgpu-flush-denormals-to-zero %s | FileCheck --match-full-lines --check-prefix=FLUSHED %s
// RUN: %gocc run -fgpu-flush-denormals-to-zero --offload-arch=gfx90a %s \
// RUN:   | FileCheck --match-full-lines --check-prefix=FLUSHED %s
// RUN: %gocc run %s | FileCheck --match-full-lines --check-prefix=KEPT %s
//
// FLUSHED-COUNT-2: 0 -0 0 0 0 -inf 0 1e-40
// FLUSHED-NEXT: 2e-310 2e-40
// KEPT-COUNT-2: 2e-40 -1e-40 1 1e-20 1 -9e+01 4e-44 1e-40
// KEPT-NEXT: 2e-310 2e-40
#include <stdio.h>

__managed__ float out[8];
__managed__ double wide = 1e-310;

// Each kernel has its own, since one that they shared would be flushed by code for both.
template <int> __device__ void compute(float tiny, float small) {
  out[0] = tiny + tiny;
  out[1] = small * -small;
  out[2] = tiny > 0;
  out[3] = sqrtf(tiny);
  out[4] = ceilf(tiny);
  out[5] = logf(tiny);
  out[6] = expf(-100 + tiny);
  out[7] = tiny;
}

__global__ void floats(float tiny, float small) { compute<0>(tiny, small); }
__global__ void mixed(float tiny, float small) {
  compute<1>(tiny, small);
  wide += wide;
}

void show() {
  cudaDeviceSynchronize();
  for (int i = 0; i < 8; i++) printf(i < 7 ? "%.1g " : "%.1g\n", out[i]);
}

int main() {
  volatile float tiny = 1e-40f;
  floats<<<1, 1>>>(tiny, 1e-20f);
  show();
  mixed<<<1, 1>>>(tiny, 1e-20f);
  show();
  printf("%.1g %.1g\n", wide, tiny + tiny);
}
