// Integers of 128 bits are divided and converted without a library, and exactly as on the host.
// RUN: %gocc -arch=sm_80 -ptx %s -o - | FileCheck %s --check-prefix=CODE
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -O2 -S %s -o - | FileCheck %s --check-prefix=CODE
// RUN: %gocc -arch=sm_80 --cuda-device-only --llvm-version=14 -S -emit-llvm %s -o - | llc-14 -mcpu=sm_80 \
// RUN:   | FileCheck %s --check-prefix=CODE
// RUN: %gocc run %s | FileCheck %s
// REQUIRES: opt, llc, llc-14
// CODE-NOT: {{__[a-z]+ti[23sd]|__fix}}
// CHECK: 0 of 4096 differ
#include <stdio.h>
#include <string.h>
typedef __int128 Signed;
typedef unsigned __int128 Unsigned;

struct Results {
  Unsigned quotient, fromFloat, fromDouble;
  Signed remainder, negativeFromFloat, negativeFromDouble;
  double doubles[2];
  float floats[4];
};

// The cases have ones at the top, at the place where a float or a double rounds, and at the bottom.
__host__ __device__ void compute(Results &r, int n) {
  int top = n % 128, rounding = top - (n & 128 ? 53 : 24);
  Unsigned u = Unsigned(1) << top | (n >> 8 & 1);
  if (rounding >= 0) u |= Unsigned(n >> 9) << rounding >> 1;
  Signed s = -Signed(u >> 1);
  r.quotient = u / (n + 1);
  r.remainder = s % (Signed(n + 1) << n % 70);
  r.doubles[0] = u, r.doubles[1] = s;
  r.floats[0] = u, r.floats[1] = s, r.floats[2] = -s, r.floats[3] = 0;
  r.fromFloat = r.floats[0] * 0.75f, r.fromDouble = r.doubles[0] * 0.75;
  r.negativeFromFloat = r.floats[1], r.negativeFromDouble = r.doubles[1] * 1.5;
}

__global__ void onDevice(Results *all) {
  int n = blockIdx.x * blockDim.x + threadIdx.x;
  compute(all[n], n);
}

#ifndef __HIP__
int main() {
  const int count = 4096;
  Results *got, expected;
  cudaMallocManaged(&got, count * sizeof expected);
  onDevice<<<count / 128, 128>>>(got);
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int n = 0; n < count; n++) {
    compute(expected, n);
    wrong += memcmp(&expected, got + n, sizeof expected) != 0;
  }
  printf("%d of %d differ\n", wrong, count);
}
#endif
